#pragma once

#include "app/cli/command.h"
#include "app/cli/live_screen.h"
#include "core/types/utilities/log_entry.h"

namespace headframe::cli {

/// What `mine` prints: JSON if asked, a live table in a terminal, and otherwise plain lines. While nobody
/// reads it, it keeps what fits, and then leaves lines out.
class MineOutput {
public:
    explicit MineOutput(const Invocation& invocation);

    void log(const LogEntry& entry);
    /// For every snapshot. Without a table, it prints one now and then.
    void observe(const Snapshot& snapshot);
    void printSummary(const Snapshot& last);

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
