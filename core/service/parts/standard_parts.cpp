#include "core/service/parts/standard_parts.h"

#include "core/service/parts/alerter.h"
#include "core/service/parts/balance_watch.h"
#include "core/service/parts/book_keeper.h"
#include "core/service/parts/connection_tester.h"
#include "core/service/parts/control_socket.h"
#include "core/service/parts/earnings_keeper.h"
#include "core/service/parts/preset_keeper.h"
#include "core/service/parts/speed_meter.h"
#include "core/service/parts/switcher.h"

namespace headframe {

void addStandardParts(LocalMiner& miner) {
    // First, so that it outlasts the parts that book through it.
    auto& books = miner.addPart<BookKeeper>();
    miner.addPart<Alerter>();
    miner.addPart<PresetKeeper>();
    miner.addPart<ConnectionTester>();
    miner.addPart<SpeedMeter>();
    // Before the next two, so that it sees an edit while the switches that the edit undoes still stand.
    miner.addPart<BalanceWatch>(books);
    miner.addPart<EarningsKeeper>(&books);
    miner.addPart<Switcher>(books);
    // Last, so that it ends first, and no request reaches a part that is gone.
    miner.addPart<ControlSocket>();
}

} // namespace headframe
