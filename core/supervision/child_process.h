#pragma once

namespace headframe {

/// For a child that calls drivers: it is not to outlive the thread that started it, nor to report a crash to the owner
/// by the system's own means, where the system allows either.
void becomeDisposableChild();

} // namespace headframe
