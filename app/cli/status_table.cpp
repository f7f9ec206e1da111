#include "app/cli/status_table.h"

#include "app/cli/status_text.h"
#include "core/status/pool_notice.h"
#include "core/types/utilities/columns.h"
#include "core/types/utilities/units.h"

#include <QRegularExpression>

#include <numeric>

namespace headframe::cli {
namespace {

/// The values are ANSI's codes.
enum class Style { Plain = 0, Bold = 1, Bad = 31, Good = 32, Wary = 33 };

struct Cell {
    QString text;
    Style style = Style::Plain;
};

struct Column {
    Text title;
    /// The lowest goes first when room is short.
    int need;
    Qt::AlignmentFlag alignment;
    Cell (*cellOf)(const DeviceSnapshot&);
};

constexpr int kGap = 2;
constexpr int kLongestName = 22;
constexpr int kShortestNote = 12;

Cell reading(std::optional<double> value, const char* unit, std::optional<int> limit = {}) {
    if (!value)
        return {};
    return {QString::number(qRound(*value)) + unit, limit && *value >= *limit ? Style::Wary : Style::Plain};
}

Cell faults(quint64 count, Style style) {
    return {QString::number(count), count > 0 ? style : Style::Plain};
}

Cell stateOf(const DeviceSnapshot& device) {
    const bool failed = device.state == DeviceState::Recovering || device.state == DeviceState::AwaitingRetry;
    return {stateText(device).translated(),
            failed ? Style::Bad : (device.state == DeviceState::Mining ? Style::Good : Style::Wary)};
}

Cell shortNameOf(const DeviceSnapshot& device) {
    static const QRegularExpression brand(R"(^(NVIDIA|AMD|Intel(\(R\))?) (GeForce |Radeon (?=RX))?)");
    return {shortened(printable(device.facts.name).remove(brand), kLongestName)};
}

QString noteOf(const DeviceSnapshot& device) {
    if (!device.progress || device.state == DeviceState::Mining)
        return printable(device.reason.translated());
    const auto fraction = device.progress->fraction;
    return (fraction ? QString("%1% ").arg(static_cast<int>(*fraction * 100)) : QString()) +
           printable(device.progress->activity.translated());
}

using Device = const DeviceSnapshot&;
const Column kColumns[] = {
    {Text::tr("Device"), 11, Qt::AlignLeft, [](Device d) { return Cell{labelOf(d.facts)}; }},
    {Text::tr("Name"), 3, Qt::AlignLeft, shortNameOf},
    {Text::tr("State"), 9, Qt::AlignLeft, stateOf},
    {Text::tr("Hashrate"), 10, Qt::AlignRight,
     [](Device d) { return Cell{d.hashrate ? formatHashrate(*d.hashrate).translated() : "-"}; }},
    {Text::tr("GPU temp"), 8, Qt::AlignRight,
     [](Device d) { return reading(d.sensors.coreCelsius, "°C", d.targetCelsius); }},
    {Text::tr("VRAM temp"), 2, Qt::AlignRight,
     [](Device d) { return reading(d.sensors.memoryCelsius, "°C", d.memoryCutoffCelsius); }},
    {Text::tr("Fan"), 4, Qt::AlignRight, [](Device d) { return reading(d.sensors.fanPercent, "%"); }},
    {Text::tr("Power"), 6, Qt::AlignRight, [](Device d) { return reading(d.sensors.powerWatts, " W"); }},
    //: Short for accepted shares.
    {Text::tr("Acc"), 7, Qt::AlignRight, [](Device d) { return Cell{QString::number(d.shares.accepted)}; }},
    //: Short for rejected shares.
    {Text::tr("Rej"), 5, Qt::AlignRight, [](Device d) { return faults(d.shares.rejected, Style::Wary); }},
    {Text::tr("Stale"), 0, Qt::AlignRight, [](Device d) { return faults(d.shares.stale, Style::Plain); }},
    //: Short for hardware errors.
    {Text::tr("HW"), 1, Qt::AlignRight, [](Device d) { return faults(d.shares.hardwareErrors, Style::Bad); }},
};

struct FilledColumn {
    const Column* column;
    /// The title first.
    std::vector<Cell> cells;
    qsizetype width = 0;
};

/// Those that any device has something for, and that fit.
std::vector<FilledColumn> fillColumns(const std::vector<const DeviceSnapshot*>& devices, int width) {
    std::vector<FilledColumn> filled;
    for (const Column& column : kColumns) {
        FilledColumn next{&column, {{column.title.translated(), Style::Bold}}};
        for (const DeviceSnapshot* device : devices)
            next.width = std::max(next.width, displayWidth(next.cells.emplace_back(column.cellOf(*device)).text));
        if (next.width == 0)
            continue;
        next.width = std::max(next.width, displayWidth(next.cells.front().text));
        filled.push_back(std::move(next));
    }
    const auto widen = [](qsizetype sum, const FilledColumn& each) { return sum + kGap + each.width; };
    while (filled.size() > 1 && std::accumulate(filled.begin(), filled.end(), qsizetype(-kGap), widen) > width)
        filled.erase(std::ranges::min_element(filled, {}, [](const FilledColumn& each) { return each.column->need; }));
    return filled;
}

class LineWriter {
public:
    LineWriter(int width, bool colour) : m_left(width), m_colour(colour) {}

    qsizetype left() const { return m_left - (m_line.isEmpty() ? 0 : kGap); }
    const QString& line() const { return m_line; }

    LineWriter& operator<<(const Cell& cell) {
        if (cell.text.isEmpty() || left() < 1)
            return *this;
        const QString text = QString(m_left - left(), u' ') + shortened(cell.text, left());
        m_left -= displayWidth(text);
        const bool styled = m_colour && cell.style != Style::Plain;
        m_line += styled ? QString("\033[%1m").arg(static_cast<int>(cell.style)) + text + "\033[m" : text;
        return *this;
    }

private:
    qsizetype m_left;
    bool m_colour;
    QString m_line;
};

QString clockText(Seconds time) {
    const auto seconds = static_cast<qint64>(time.count());
    const QString clock = QTime(0, 0).addSecs(static_cast<int>(seconds % 86'400)).toString("H:mm:ss");
    //: Days, and then hours, minutes and seconds.
    return seconds < 86'400 ? clock : Text::tr("%1d %2").arg(seconds / 86'400).arg(clock).translated();
}

QString totalsLine(const Snapshot& snapshot, LineWriter line) {
    std::optional<double> watts;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.enabled && device.sensors.powerWatts)
            watts = watts.value_or(0) + *device.sensors.powerWatts;
    }
    const QString rates = hashratesText(snapshot).translated();
    line << Cell{rates.isEmpty() ? Text::tr("Not hashing").translated() : rates, Style::Bold} << reading(watts, " W")
         << Cell{clockText(snapshot.runningFor)};
    const ShareCounts shares = snapshot.shares();
    for (const QString& text : {sharesText(shares).translated(), briefSharesText(shares).translated()}) {
        if (displayWidth(text) <= line.left())
            return (line << Cell{text}).line();
    }
    return line.line();
}

QString poolLine(const ProfileSnapshot& profile, bool named, LineWriter line) {
    const auto rank = [](const PoolSnapshot& pool) {
        return std::tuple(pool.status.state != PoolState::Active, !pool.status.awaitsWork,
                          pool.status.state == PoolState::Standby);
    };
    const PoolStatus& pool = std::ranges::min_element(profile.pools, {}, rank)->status;
    const bool active = pool.state == PoolState::Active;
    line << Cell{named ? printable(profile.name, 20) + u':' : QString()}
         << Cell{printable(nameOfSource(pool.label).translated())}
         << Cell{nameOf(pool.state).translated(), active ? Style::Good : Style::Bad};
    if (!active)
        return (line << Cell{printable(pool.detail.translated())}).line();
    if (poolNotice(profile))
        line << Cell{Text::tr("backup pool").translated(), Style::Wary};
    for (const QString& text :
         {pool.latency ? QString("%1 ms").arg(pool.latency->count()) : QString(),
          profile.height ? Text::tr("block %1").arg(*profile.height).translated() : QString(),
          profile.difficulty ? Text::tr("difficulty %1").arg(formatWithPrefix(*profile.difficulty)).translated()
                             : QString()}) {
        if (displayWidth(text) <= line.left())
            line << Cell{text};
    }
    return line.line();
}

QStringList deviceLines(std::vector<const DeviceSnapshot*> devices, QSize room, const LineWriter& blank) {
    if (devices.empty() || room.height() < 3)
        return {};
    const qsizetype hidden = std::ssize(devices) < room.height() ? 0 : std::ssize(devices) - (room.height() - 2);
    if (hidden > 0) {
        std::ranges::sort(devices, {}, [](const DeviceSnapshot* device) {
            return std::pair(device->state == DeviceState::Mining, device->facts.index);
        });
        devices.resize(devices.size() - hidden);
        std::ranges::sort(devices, {}, [](const DeviceSnapshot* device) { return device->facts.index; });
    }
    const std::vector<FilledColumn> columns = fillColumns(devices, room.width());
    QStringList lines;
    for (size_t row = 0; row <= devices.size(); ++row) {
        LineWriter line = blank;
        for (const auto& [column, cells, width] : columns) {
            const auto& [text, style] = cells[row];
            line << Cell{padded(text, width, column->alignment), style};
        }
        if (row > 0 && line.left() >= kShortestNote)
            line << Cell{noteOf(*devices[row - 1])};
        lines << line.line();
    }
    if (hidden > 0)
        lines << (LineWriter(blank) << Cell{Text::tr("and %n more", "and %n more", hidden).translated()}).line();
    return lines;
}

} // namespace

QStringList statusTable(const Snapshot& snapshot, QSize room, bool colour) {
    const LineWriter blank(room.width(), colour);
    QStringList footer{totalsLine(snapshot, blank)};
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        if (!profile.pools.empty())
            footer << poolLine(profile, snapshot.profiles.size() > 1, blank);
    }
    std::vector<const DeviceSnapshot*> devices;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (device.enabled)
            devices.push_back(&device);
    }
    const QSize roomForDevices(room.width(), room.height() - static_cast<int>(footer.size()));
    return (deviceLines(devices, roomForDevices, blank) + footer).mid(0, std::max(room.height(), 0));
}

} // namespace headframe::cli
