#include "core/service/parts/book_keeper.h"

#include "core/history/history_files.h"

#include <QTimer>

namespace headframe {

BookKeeper::BookKeeper(LocalMiner& miner) : m_miner(miner), m_path(miner.state().paths.stateFolder + "/history.dat") {
    if (const auto history = loadHistory(m_path))
        miner.samples() = *history;
    else
        miner.log(LogLevel::Warning, history.error().message);
    connect(&m_disk, &DiskThread::writeFailed, this,
            [&miner](const QString& message) { miner.log(LogLevel::Warning, message); });
    auto* timer = new QTimer(this);
    timer->callOnTimeout(this, &BookKeeper::save);
    timer->start(std::chrono::minutes(10));
}

BookKeeper::~BookKeeper() {
    save();
}

void BookKeeper::notePrice(const DayPrice& price) {
    m_prices[price.coin] = price;
}

void BookKeeper::save() {
    if (m_miner.state().face != Face::Window)
        return;
    m_disk.write([history = m_miner.history(), path = m_path] { return saveHistory(history, path); });
}

} // namespace headframe
