#include "app/cli/mine_output.h"

#include "app/cli/command_miner.h"
#include "app/cli/status_text.h"
#include "core/api/snapshot_json.h"
#include "core/console/output_queue.h"
#include "core/service/parts/switcher_requests.h"
#include "core/system/service_manager.h"
#include "core/types/utilities/units.h"

namespace headframe::cli {
namespace {

constexpr Seconds kStatusInterval{10};
constexpr Seconds kJournalStatusInterval{60};
/// Behind more bytes than this, a table would be out of date when it is shown.
constexpr qsizetype kMostBeforeTable = 4096;

void printEvent(const QString& kind, QJsonObject json) {
    json.insert("event", kind);
    printJson(json);
}

QString toJournalLine(const LogEntry& entry) {
    constexpr std::array syslogLevels{"<7>", "<6>", "<4>", "<3>"};
    return syslogLevels.at(static_cast<size_t>(entry.level)) + withSource(entry).translated();
}

} // namespace

QJsonObject statusJson(const Snapshot& snapshot, const Miner& miner) {
    QJsonObject status = toJson(snapshot);
    if (const auto decisions = miner.topic<Decisions>(); !decisions.devices.empty())
        status.insert("decisions", toWire(decisions.devices));
    return status;
}

MineOutput::MineOutput(const Invocation& invocation)
    : m_json(invocation.json), m_journal(!m_json && invocation.arguments.isSet("service") && printsToJournal()),
      m_statusInterval(m_journal ? kJournalStatusInterval : kStatusInterval), m_nextStatus(m_statusInterval) {
    if (m_json || invocation.arguments.isSet("plain"))
        return;
    if (auto terminal = openTerminal()) {
        m_screen.emplace(std::move(terminal), qEnvironmentVariableIsEmpty("NO_COLOR"),
                         [](const QByteArray& bytes) { queueOutput(Stream::Output, bytes); });
    }
}

void MineOutput::log(const LogEntry& entry) {
    if (isBacklogged(Stream::Output)) {
        ++m_linesLeftOut;
        return;
    }
    tellOfGap();
    print(entry);
}

void MineOutput::tellOfGap() {
    if (const qint64 count = std::exchange(m_linesLeftOut, 0); count > 0) {
        print({QDateTime::currentDateTime(),
               LogLevel::Warning,
               {},
               Text::tr("%n lines were left out, because the output was not being read.",
                        "%n line was left out, because the output was not being read.", count)});
    }
}

void MineOutput::print(const LogEntry& entry) {
    if (m_json)
        printEvent("log", toJson(entry));
    else if (m_screen)
        m_screen->print(toLine(entry).translated());
    else
        printLine(m_journal ? toJournalLine(entry) : toLine(entry).translated());
}

void MineOutput::observe(const Miner& miner) {
    const Snapshot& snapshot = miner.snapshot();
    if (isBacklogged(Stream::Output))
        return;
    tellOfGap();
    if (std::exchange(m_starts, snapshot.starts) != snapshot.starts)
        m_nextStatus = m_statusInterval;
    if (m_screen && (snapshot.running || snapshot.starts > 0) && unwrittenBytes(Stream::Output) < kMostBeforeTable)
        m_screen->show(snapshot);
    if (snapshot.runningFor < m_nextStatus)
        return;
    m_nextStatus = snapshot.runningFor + m_statusInterval - Seconds(0.1);
    if (m_json)
        printEvent("status", statusJson(snapshot, miner));
    else if (!m_screen || !m_screen->canDraw())
        printStatus(snapshot);
}

void MineOutput::printStatus(const Snapshot& snapshot) {
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (!device.enabled)
            continue;
        Texts parts{device.hashrate ? formatHashrate(*device.hashrate) : stateText(device)};
        if (device.sensors.coreCelsius)
            parts.push_back(Text::verbatim(QString("%1 °C").arg(qRound(*device.sensors.coreCelsius))));
        if (device.sensors.powerWatts)
            parts.push_back(Text::verbatim(QString("%1 W").arg(qRound(*device.sensors.powerWatts))));
        parts.push_back(sharesText(device.shares));
        log({snapshot.time, LogLevel::Info, labelOf(device.facts),
             Text::join({withPracticeRemark(Text::join(parts, ", "), snapshot), device.reason}, ". ")});
    }
}

void MineOutput::printSummary(const Snapshot& last, const Miner& miner) {
    tellOfGap();
    m_screen.reset();
    if (m_json)
        printEvent("summary", statusJson(last, miner));
    else
        printLine(Text::tr("In %1 s: %2.")
                      .arg(qRound(last.runningFor.count()))
                      .arg(withPracticeRemark(sharesText(last.shares()), last)));
}

} // namespace headframe::cli
