#pragma once

#include <QSize>

#include <memory>

namespace headframe {

/// Standard output, where it is a terminal that obeys cursor movements.
class Terminal {
public:
    virtual ~Terminal() = default;

    /// In columns and rows. Empty while the program is a job in the shell's background, and must not draw.
    virtual QSize size() const = 0;
};

/// Null for a pipe, a file or `TERM=dumb`. Whatever it had to change in the terminal is undone when it is gone.
std::unique_ptr<Terminal> openTerminal();

} // namespace headframe
