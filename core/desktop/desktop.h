#pragma once

#include "core/types/utilities/result.h"
#include "core/types/utilities/timing.h"

#include <memory>

namespace headframe {

/// Stands for the name of a full-screen program that gives none.
inline constexpr const char* kUnnamedProgram = "?";

/// Asks the owner's desktop, without linking a GUI library. Calls can block on it. An error says why it cannot tell.
class Desktop {
public:
    virtual ~Desktop() = default;
    /// Since the last key or movement of the mouse.
    virtual Result<Seconds> idleTime() = 0;
    /// The name of the other program whose window is in front and full screen, or empty.
    virtual Result<QString> fullScreenProgram() = 0;
};

std::unique_ptr<Desktop> openDesktop();

} // namespace headframe
