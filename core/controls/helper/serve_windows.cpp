#include "core/controls/helper/power_helper.h"
#include "core/system/windows_api.h"

namespace headframe {

// A program that UAC starts inherits no handles, so it calls back.
Result<MinerChannel> openMinerChannel(const QStringList& arguments) {
    const DWORD miner = arguments.size() == 1 ? arguments.front().toULong() : 0;
    if (miner == 0)
        return fail(Text::tr("Headframe starts this helper by itself. Its only option is --restore."));
    // Anonymous, so that the pipe's owner cannot act with the helper's rights.
    const std::shared_ptr<void> pipe =
        win::own(CreateFileW(win::wide(powerPipeName(miner)), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                             SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS, nullptr));
    ULONG owner = 0;
    if (!pipe || !GetNamedPipeServerProcessId(pipe.get(), &owner) || owner != miner)
        return fail(Text::tr("The program that started the helper is not waiting for it."));
    // At logout it ends after the miner, and so has the time to restore.
    SetProcessShutdownParameters(0x100, 0);

    const auto read = [pipe] {
        QByteArray bytes(kLongestPowerRequest, 0);
        DWORD count = 0;
        return ReadFile(pipe.get(), bytes.data(), DWORD(bytes.size()), &count, nullptr) ? bytes.first(count)
                                                                                        : QByteArray();
    };
    const auto write = [pipe](const QByteArray& bytes) {
        if (DWORD count = 0; !bytes.isEmpty())
            WriteFile(pipe.get(), bytes.data(), DWORD(bytes.size()), &count, nullptr);
    };
    return MinerChannel{read, write};
}

} // namespace headframe
