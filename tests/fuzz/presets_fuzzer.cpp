#include "core/settings/pool_presets.h"
#include "tests/fuzz/fit_to_show.h"

#include <QTemporaryFile>

using namespace headframe;

// The owner's presets file.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    QTemporaryFile file;
    if (!file.open() || file.write(data, static_cast<qint64>(size)) < 0 || !file.flush())
        return 0;
    const OwnPresets own = OwnPresets::read(file.fileName());
    for (const auto& problem : own.problems)
        test::requireFitToShow(problem, 2000);
    const PoolPresets presets(own);
    for (const PoolPreset& preset : own.presets) {
        const PoolSettings pool = withLoginForm({.url = preset.servers.at(0).url, .user = "wallet"}, preset);
        const std::optional<PoolSettings> backup = presets.backupFor(preset.coin, pool);
        if (!pool.user.endsWith("wallet") || (backup && !backup->user.endsWith("wallet")))
            qFatal("A preset pays someone else.");
    }
    return 0;
}
