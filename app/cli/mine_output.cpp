#include "app/cli/mine_output.h"

#include "app/cli/session.h"
#include "app/cli/status_text.h"
#include "core/api/snapshot_json.h"
#include "core/platform/service_manager.h"
#include "core/types/units.h"

#include <cstdio>

namespace headframe::cli {
namespace {

constexpr Seconds kStatusInterval{10};
constexpr Seconds kJournalStatusInterval{60};

void printEvent(const QString& kind, QJsonObject json) {
    json.insert("event", kind);
    printJson(json);
}

QString toJournalLine(const LogEntry& entry) {
    constexpr std::array syslogLevels{"<7>", "<6>", "<4>", "<3>"};
    return syslogLevels.at(static_cast<size_t>(entry.level)) + (entry.source.isEmpty() ? "" : entry.source + ": ") +
           entry.text;
}

void writeAtOnce(const QByteArray& bytes) {
    std::fputs(bytes.constData(), stdout);
    std::fflush(stdout);
}

} // namespace

MineOutput::MineOutput(const Invocation& invocation)
    : m_json(invocation.json), m_journal(!m_json && invocation.arguments.isSet("service") && printsToJournal()),
      m_statusInterval(m_journal ? kJournalStatusInterval : kStatusInterval), m_nextStatus(m_statusInterval) {
    if (m_json || invocation.arguments.isSet("plain"))
        return;
    if (auto terminal = openTerminal()) {
        // A terminal's stream would send each line of a drawing apart.
        static std::array<char, 1 << 16> buffer;
        std::setvbuf(stdout, buffer.data(), _IOFBF, buffer.size());
        m_screen.emplace(std::move(terminal), qEnvironmentVariableIsEmpty("NO_COLOR"), writeAtOnce);
    }
}

void MineOutput::log(const LogEntry& entry) {
    if (m_json)
        printEvent("log", toJson(entry));
    else if (m_screen)
        m_screen->print(toLine(entry));
    else
        printLine(m_journal ? toJournalLine(entry) : toLine(entry));
}

void MineOutput::observe(const Snapshot& snapshot) {
    if (m_screen && snapshot.running)
        m_screen->show(snapshot);
    if (snapshot.runningFor < m_nextStatus)
        return;
    m_nextStatus = snapshot.runningFor + m_statusInterval - Seconds(0.1);
    if (m_json)
        printEvent("status", toJson(snapshot));
    else if (!m_screen || !m_screen->canDraw())
        printStatus(snapshot);
}

void MineOutput::printStatus(const Snapshot& snapshot) {
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (!device.enabled)
            continue;
        QStringList parts{device.hashrate ? formatHashrate(*device.hashrate) : toString(device.state)};
        if (device.sensors.coreCelsius)
            parts << QString("%1 °C").arg(qRound(*device.sensors.coreCelsius));
        if (device.sensors.powerWatts)
            parts << QString("%1 W").arg(qRound(*device.sensors.powerWatts));
        parts << sharesText(device.shares) + practiceRemark(snapshot);
        log({snapshot.time, LogLevel::Info, labelOf(device.facts),
             (parts.join(", ") + ". " + device.reason).trimmed()});
    }
}

void MineOutput::printSummary(const Snapshot& last) {
    m_screen.reset();
    if (m_json)
        printEvent("summary", toJson(last));
    else
        printLine(QString("In %1 s: %2%3.")
                      .arg(QString::number(qRound(last.runningFor.count())), sharesText(last.shares()),
                           practiceRemark(last)));
}

} // namespace headframe::cli
