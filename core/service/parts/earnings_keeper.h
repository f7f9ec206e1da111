#pragma once

#include "core/earnings/mining_speeds.h"
#include "core/service/parts/earnings_requests.h"
#include "core/service/parts/price_watch.h"

namespace headframe {

class BookKeeper;

/// Publishes `WhatPays`, from the feeds' prices and from speeds that were measured or mined at. It gives the ledger the
/// day's prices and estimates, and "Find the best power" each profile's income.
class EarningsKeeper : public QObject {
public:
    /// `patience` is for each request to a feed.
    explicit EarningsKeeper(LocalMiner& miner, BookKeeper* books = nullptr,
                            std::chrono::milliseconds patience = std::chrono::seconds(10));

private:
    void takeMeasurements();
    void takeMining(const Snapshot& snapshot);
    void takeJobs(const Snapshot& snapshot);
    void remember(const std::vector<DeviceSpeed>& speeds);
    std::vector<ProfitDevice> devices(const Settings& settings) const;
    void publish();
    void book(const ProfitBasis& basis, const QDateTime& now);
    void tellPowerSearch(const ProfitBasis& basis, const QDateTime& now);

    LocalMiner& m_miner;
    BookKeeper* m_books;
    PriceWatch m_watch;
    MiningSpeeds m_miningSpeeds;
    /// How many of the present measurement's speeds have been taken.
    size_t m_measured = 0;
    /// What of the snapshot the last topic was made with.
    std::tuple<bool, bool, int, size_t> m_seen;
    std::map<QString, double> m_incomePerHash;
    std::vector<Answer<WhatPays>> m_waiting;
};

} // namespace headframe
