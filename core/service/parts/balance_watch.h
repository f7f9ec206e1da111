#pragma once

#include "core/earnings/balances/balance_query.h"
#include "core/service/local_miner.h"
#include "core/service/parts/balance_watch_requests.h"
#include "core/storage/disk_thread.h"

namespace headframe {

class BookKeeper;

/// Asks the pools in use for the wallet's balance, where the owner has agreed to that, and books their payouts.
class BalanceWatch : public QObject {
public:
    BalanceWatch(
        LocalMiner& miner, BookKeeper& books,
        std::function<QDateTime()> clock = [] { return QDateTime::currentDateTime(); });
    ~BalanceWatch() override;
    Q_DISABLE_COPY_MOVE(BalanceWatch)

private:
    /// A profile that has a device.
    struct Use {
        QString profile;
        Result<BalanceSource> source;
        /// Its pool supplies the jobs now. Only then is it asked unprompted.
        bool isConnected = false;
        /// Of what the pool pays, after its fee.
        std::optional<double> coinsPerHash;
    };
    /// What this run knows of a wallet beyond the file.
    struct Query {
        BalanceSource source;
        /// Lives while a request is under way.
        QPointer<QObject> request;
        bool isSaving = false;
        QDateTime askedAt;
        int failures = 0;
        Text problem;
        Mining mining;
    };

    void followSnapshot();
    void followSettings();
    void findUses();
    void tally(const Snapshot& before, const Snapshot& now);
    void askThoseDue();
    void ask(const BalanceSource& source);
    void take(const BalanceSource& source, const BalanceAnswer& answer);
    void book(const BalanceSource& source, const Result<Wallets>& wallets, const Result<double>& payout, QDate day);
    void noteProblem(const BalanceSource& source, const Text& problem);
    PoolBalance balanceOf(const Use& use) const;
    void publish();

    LocalMiner& m_miner;
    BookKeeper& m_books;
    const std::function<QDateTime()> m_clock;
    const QString m_path;
    Wallets m_wallets;
    Settings m_settings;
    /// The label of the connected pool, or nothing, by profile in use.
    std::map<QString, QString> m_connections;
    bool m_wasRunning = false;
    std::vector<Use> m_uses;
    /// By `BalanceSource::key`.
    std::map<QString, Query> m_queries;
    std::vector<Answer<Balances>> m_waiting;
    DiskThread m_disk;
};

} // namespace headframe
