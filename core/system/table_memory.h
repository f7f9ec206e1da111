#pragma once

#include <memory>

namespace headframe {

/// For a large table that is read at random: it begins on a page, and lies in huge pages where the system gives them
/// to anyone who asks. Throws `std::bad_alloc`.
std::shared_ptr<void> allocateTableMemory(size_t bytes);

} // namespace headframe
