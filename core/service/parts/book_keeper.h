#pragma once

#include "core/service/local_miner.h"
#include "core/service/parts/book_keeper_requests.h"
#include "core/storage/disk_thread.h"

namespace headframe {

/// Keeps the miner's history on disk. Other parts book through it, and read with `request::ReadLedger`.
class BookKeeper : public QObject {
public:
    explicit BookKeeper(LocalMiner& miner);
    ~BookKeeper() override;
    Q_DISABLE_COPY_MOVE(BookKeeper)

    /// From now on, each hash that this profile's GPUs compute is booked as so many coins of estimated income.
    void setCoinsPerHash(const QString& profile, std::optional<double> coins) { m_coinsPerHash[profile] = coins; }
    /// Replaces the settings' flat price of a kilowatt-hour. It is asked at each snapshot.
    void setElectricityPrice(std::function<std::optional<Amount>(const QDateTime&)> priceAt) {
        m_electricityPrice = std::move(priceAt);
    }
    /// The last one noted for a day and coin holds. Repeating one costs nothing.
    void notePrice(const DayPrice& price);
    void notePayout(const Payout& payout) { m_payouts.push_back(payout); }

    void save();

private:
    LocalMiner& m_miner;
    QString m_path;
    std::map<QString, std::optional<double>> m_coinsPerHash;
    std::function<std::optional<Amount>(const QDateTime&)> m_electricityPrice;
    std::map<QString, DayPrice> m_prices;
    std::vector<Payout> m_payouts;
    DiskThread m_disk;
};

} // namespace headframe
