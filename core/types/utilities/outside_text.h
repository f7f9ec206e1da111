#pragma once

#include "core/types/utilities/text.h"

// For a Text that quotes a pool or a driver, or that came from a file or from another computer.

namespace headframe {

/// What `printable` is for a string, applied to every part, the sources too. One that has to be cut stays English.
Text oneLine(const Text& text, qsizetype longest = 300);
/// With `filter` applied to the verbatim parts. If it would change more of the whole, such as a secret that spans two
/// parts, the result is the filtered English.
Text filtered(const Text& text, const std::function<QString(const QString&)>& filter);

} // namespace headframe
