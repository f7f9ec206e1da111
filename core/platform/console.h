#pragma once

namespace headframe {

/// Has the console read what this process prints as UTF-8, until the process ends. Call it once, from `main()`.
void useUtf8Console();

} // namespace headframe
