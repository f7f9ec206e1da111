#pragma once

// Internal to core/supervision on Windows.

namespace headframe {

/// Turns Windows' ways of asking a program to end into SIGTERM, which the programs handle as they do on Linux: logging
/// out, shutting down, closing the console, Ctrl+Break, `taskkill` without /F, and the installer.
void passOnEndRequests();

} // namespace headframe
