#pragma once

#include "core/service/local_miner.h"
#include "core/service/parts/book_keeper_requests.h"
#include "core/status/bookings.h"
#include "core/status/recorder.h"
#include "core/storage/disk_thread.h"

#include <QTimer>

namespace headframe {

class HistoryStore;

/// Keeps the miner's samples and ledger on disk. Other parts book through it, and read with `request::ReadLedger`.
class BookKeeper : public QObject {
public:
    /// A kill may lose 10 s, and a day may write 100 MB. This leaves room on both sides.
    static constexpr std::chrono::milliseconds savingInterval{9000};

    explicit BookKeeper(LocalMiner& miner);
    ~BookKeeper() override;
    Q_DISABLE_COPY_MOVE(BookKeeper)

    /// From now on, each hash that this profile's GPUs compute is booked as so many coins of estimated income.
    void setCoinsPerHash(const QString& profile, std::optional<double> coins);
    /// Replaces the settings' flat price of a kilowatt-hour. It is asked at each snapshot.
    void setElectricityPrice(std::function<std::optional<Amount>(const QDateTime&)> priceAt) {
        m_electricityPrice = std::move(priceAt);
    }
    /// The last one noted for a day and coin holds. Repeating one costs nothing.
    void notePrice(const DayPrice& price);
    void notePayout(const Payout& payout);

    /// Begins to write all that has been noted.
    void save();

private:
    void note(const Snapshot& before, const Snapshot& now);
    void noteSettings(const Settings& settings);
    void handOver();
    void readLedger(const LedgerQuery& query, const Answer<LedgerPart>& answer);

    LocalMiner& m_miner;
    Rates m_rates;
    std::function<std::optional<Amount>(const QDateTime&)> m_electricityPrice;
    std::optional<Amount> m_flatPrice;
    std::map<QString, DayPrice> m_lastPrices;
    /// Since the last hand-over, with one sample for each series.
    Bookings m_bookings;
    std::map<SeriesId, SeriesSample> m_samples;
    QList<Mark> m_marks;
    bool m_hasBooked = false;
    int m_idleRounds = 0;
    QTimer m_timer;
    /// Used on `m_disk` only.
    std::unique_ptr<HistoryStore> m_store;
    DiskThread m_disk;
};

} // namespace headframe
