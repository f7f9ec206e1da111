#include "core/service/last_stop.h"

#include "core/service/local_miner.h"
#include "core/supervision/supervision.h"

#include <QEventLoop>

namespace headframe {

void stopForQuit(LocalMiner& miner) {
    supervision::noteQuit();
    miner.holdOutsideRequests(true);
    miner.command(request::Stop());
    QEventLoop loop;
    QObject::connect(&miner, &Miner::snapshotChanged, &loop, [&] {
        if (!miner.snapshot().running)
            loop.quit();
    });
    loop.exec();
}

} // namespace headframe
