#include "core/console/command_line.h"

#include <algorithm>

namespace headframe {

// The kernel lists the memory that `argv` points to, and a forked child gets a copy of it.
QStringList takeCommandLine(int argc, char** argv, const Censor& censor) {
    QStringList words;
    // A character for each byte, so that the result fits exactly.
    QStringList bytes;
    for (int i = 0; i < argc; ++i) {
        words << QString::fromLocal8Bit(argv[i]);
        bytes << QString::fromLatin1(argv[i]);
    }
    const QStringList listed = censor(bytes);
    for (int i = 0; i < argc; ++i)
        std::ranges::copy(listed.at(i).toLatin1().left(bytes[i].size()), argv[i]);
    return words;
}

} // namespace headframe
