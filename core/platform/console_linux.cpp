#include "core/platform/console.h"

namespace headframe {

// A terminal's encoding is its owner's to choose, and is UTF-8.
void useUtf8Console() {}

} // namespace headframe
