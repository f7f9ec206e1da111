#include "core/service/parts/standard_parts.h"

#include "core/service/parts/book_keeper.h"
#include "core/service/parts/speed_meter.h"

namespace headframe {

void addStandardParts(LocalMiner& miner) {
    miner.addPart<SpeedMeter>();
    if (miner.state().face == Face::Window)
        miner.addPart<BookKeeper>();
}

} // namespace headframe
