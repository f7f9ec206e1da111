#include "core/console/console.h"

#include <cerrno>
#include <cstdlib>

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizers choose these names.
/// Null unless the program is built with a leak checker, which would otherwise be one of the exit handlers.
extern "C" [[gnu::weak]] void __lsan_do_leak_check();
/// LLVM, inside some drivers, gives a thread a signal stack of its own, which AddressSanitizer would try to unmap.
extern "C" const char* __asan_default_options() {
    return "use_sigaltstack=0";
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace headframe {

// A terminal's encoding is its owner's to choose, and is UTF-8.
void useUtf8Console() {}

void writeAndWait(Stream stream, QByteArrayView bytes) {
    pollfd target{.fd = static_cast<int>(stream), .events = POLLOUT};
    while (!bytes.isEmpty()) {
        if (const ssize_t written = write(target.fd, bytes.data(), bytes.size()); written > 0)
            bytes = bytes.sliced(written);
        else if (errno == EAGAIN) // Another program that shares the stream has made it non-blocking.
            poll(&target, 1, -1);
        else if (errno != EINTR)
            return;
    }
}

bool streamsGoToOnePlace() {
    struct stat output{};
    struct stat errors{};
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 && output.st_dev == errors.st_dev &&
           output.st_ino == errors.st_ino;
}

void endProcess(int exitCode) {
    if (__lsan_do_leak_check != nullptr)
        __lsan_do_leak_check();
    std::_Exit(exitCode);
}

} // namespace headframe
