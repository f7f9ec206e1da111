#pragma once

#include "core/types/utilities/text.h"

#include <QString>
#include <tl/expected.hpp>

namespace headframe {

/// An ordinary failure, worded for the owner: the cause, then the remedy.
struct Error {
    Text message;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Text message) {
    return tl::unexpected(Error{std::move(message)});
}

} // namespace headframe
