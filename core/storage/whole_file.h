#pragma once

#include "core/types/result.h"

namespace headframe {

enum class Readers { Anyone, OwnerOnly };

/// Replaces the file in one step with `parts` joined, and makes its folder. After a failure or a crash the old file is
/// whole. The error is a sentence with the path, the cause and a remedy.
Result<> writeWholeFile(const QString& path, std::initializer_list<QByteArrayView> parts,
                        Readers readers = Readers::Anyone);

inline Result<> writeWholeFile(const QString& path, QByteArrayView bytes) {
    return writeWholeFile(path, {bytes}, Readers::Anyone);
}

} // namespace headframe
