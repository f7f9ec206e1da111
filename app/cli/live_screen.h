#pragma once

#include "core/console/terminal.h"
#include "core/status/snapshot.h"

namespace headframe::cli {

/// The status table at the foot of a terminal, with lines scrolling above it.
///
/// Between two drawings the cursor rests on an empty line above the table, and no mode is left changed. So the place
/// survives a resize, a driver's own messages get a line, and even a killed miner leaves a working terminal.
class LiveScreen {
public:
    LiveScreen(std::unique_ptr<Terminal> terminal, bool colour, std::function<void(const QByteArray&)> write);
    /// Takes the table away.
    ~LiveScreen();
    Q_DISABLE_COPY_MOVE(LiveScreen)

    /// False while the program is in the shell's background, where it only prints lines.
    bool canDraw() const { return !m_terminal->size().isEmpty(); }
    void print(const QString& line);
    void show(const Snapshot& snapshot);

private:
    QString drawing() const;

    std::unique_ptr<Terminal> m_terminal;
    bool m_colour;
    std::function<void(const QByteArray&)> m_write;
    QStringList m_table;
    QSize m_size;
};

} // namespace headframe::cli
