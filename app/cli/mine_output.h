#pragma once

#include "app/cli/command.h"
#include "app/cli/live_screen.h"
#include "core/service/miner.h"

namespace headframe::cli {

/// The object of `mine --json` and `status --json`, without its `event`.
QJsonObject statusJson(const Snapshot& snapshot, const Miner& miner);

/// What `mine` prints: JSON if asked, a live table in a terminal, and otherwise plain lines. While nobody
/// reads it, it keeps what fits, and then leaves lines out.
class MineOutput {
public:
    explicit MineOutput(const Invocation& invocation);

    void log(const LogEntry& entry);
    /// For every snapshot. Without a table, it prints one now and then.
    void observe(const Miner& miner);
    void printSummary(const Snapshot& last, const Miner& miner);

private:
    void print(const LogEntry& entry);
    void tellOfGap();
    void printStatus(const Snapshot& snapshot);

    const bool m_json;
    const bool m_journal;
    const Seconds m_statusInterval;
    /// Counted from the latest start.
    Seconds m_nextStatus;
    int m_starts = 0;
    qint64 m_linesLeftOut = 0;
    std::optional<LiveScreen> m_screen;
};

} // namespace headframe::cli
