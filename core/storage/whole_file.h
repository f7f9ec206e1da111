#pragma once

#include "core/types/utilities/result.h"

#include <functional>

namespace headframe {

/// Who may read a new file.
enum class Readers { Anyone, OwnerOnly };

/// Replaces the file in one step with `parts` joined, and makes its folder. After a failure or a crash the old file is
/// whole. It keeps its owner, group and permissions, and a symbolic link to it stays one. The error is a sentence with
/// the path, the cause and a remedy.
Result<> writeWholeFile(const QString& path, std::initializer_list<QByteArrayView> parts,
                        Readers readers = Readers::Anyone);

inline Result<> writeWholeFile(const QString& path, QByteArrayView bytes) {
    return writeWholeFile(path, {bytes}, Readers::Anyone);
}

/// Runs `change`, which reads the file and writes it again, while no other thread or process runs one for that file.
/// Calls must not be nested.
Result<> whileLocked(const QString& path, const std::function<Result<>()>& change);

} // namespace headframe
