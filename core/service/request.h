#pragma once

// A request is a struct that `toWire` can write, with:
//   static constexpr auto name      what it is called on the socket
//   static constexpr Effect effect
//   using Reply                     what its answer holds
//   Text logText(const Text& who)   unless it only reads: a sentence for the log, such as "anna paused mining."

#include "core/types/utilities/result.h"
#include "core/types/utilities/wire.h"

#include <functional>

namespace headframe {

enum class Effect {
    Reads,
    /// It is logged, and a window takes it from another computer only if its user allows that.
    Changes,
    /// It could also end a pause, so it is refused to other computers during one that was made at the window.
    MayResume,
};

/// The reply of a request that only succeeds or fails.
struct Done {};

/// Is called once.
template <class Reply>
using Answer = std::function<void(const Result<Reply>&)>;

struct Caller {
    enum class Origin { OwnProgram, ThisComputer, OtherComputer };

    Origin origin = Origin::OwnProgram;
    /// For the log, such as `anna from 192.0.2.7`.
    Text name;
};

} // namespace headframe
