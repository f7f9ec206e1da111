#include "app/cli/live_screen.h"

#include "app/cli/status_table.h"

namespace headframe::cli {
namespace {

constexpr const char* kEraseLine = "\033[K";
constexpr const char* kEraseBelow = "\033[J";
constexpr const char* kWrapOff = "\033[?7l";
constexpr const char* kWrapOn = "\033[?7h";
/// The cursor's line, and the latest of the log.
constexpr int kRowsKeptFree = 3;

} // namespace

LiveScreen::LiveScreen(std::unique_ptr<Terminal> terminal, bool colour, std::function<void(const QByteArray&)> write)
    : m_terminal(std::move(terminal)), m_colour(colour), m_write(std::move(write)) {}

LiveScreen::~LiveScreen() {
    if (canDraw())
        m_write(QByteArray("\r") + kEraseBelow);
}

void LiveScreen::print(const QString& line) {
    if (m_terminal->size() != m_size)
        m_table.clear();
    m_write((canDraw() ? QString(u'\r' + QString(kEraseBelow) + line + u'\n' + drawing()) : line + u'\n').toUtf8());
}

void LiveScreen::show(const Snapshot& snapshot) {
    const QSize size = m_terminal->size();
    // The last column stays empty, since terminals differ in what writing to it does.
    const QStringList table =
        size.isEmpty() ? QStringList() : statusTable(snapshot, size - QSize(1, kRowsKeptFree), m_colour);
    if (table == m_table && size == m_size)
        return;
    m_table = table;
    m_size = size;
    if (!size.isEmpty())
        m_write((table.isEmpty() ? QString(kEraseBelow) : drawing()).toUtf8());
}

/// Lines are written over, and not erased first, which would flicker.
QString LiveScreen::drawing() const {
    if (m_table.isEmpty())
        return {};
    return QString(kWrapOff) + u'\r' + kEraseLine + u'\n' + m_table.join(QString(kEraseLine) + u'\n') + kEraseBelow +
           QString("\r\033[%1A").arg(m_table.size()) + kWrapOn;
}

} // namespace headframe::cli
