#include "core/settings/settings_file.h"

#include "core/settings/settings_json.h"
#include "core/settings/settings_secrets.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/units.h"

#include <QDir>
#include <QJsonDocument>

namespace headframe {
namespace {

Result<> write(Settings settings, const QString& path) {
    removeWalletSecrets(settings);
    const QJsonObject document = toJson(settings);
    if (const auto checked = settingsFromJson(document); !checked)
        return fail(checked.error().sentence());
    const QByteArray bytes = QJsonDocument(document).toJson();
    if (bytes.size() > kLargestJsonFile)
        return fail(Text::tr("They are over %1. Remove some pools.").arg(formatBytes(kLargestJsonFile)));
    return writeWholeFile(path, {bytes}, Readers::OwnerOnly);
}

} // namespace

Result<Settings> loadSettings(const QString& path, Texts* warnings) {
    const Result<JsonFile> file = JsonFile::read(path);
    if (!file)
        return tl::unexpected(file.error());
    auto settings = settingsFromJson(file->object);
    if (!settings)
        return tl::unexpected(file->describe(settings.error()));
    if (const Texts removed = removeWalletSecrets(*settings); warnings && !removed.empty()) {
        warnings->insert(warnings->end(), removed.begin(), removed.end());
        warnings->push_back(Text::tr("Saving the settings removes the secret from %1. If it was ever sent to a pool, "
                                     "move your coins to a new wallet.")
                                .arg(printable(QDir::toNativeSeparators(path))));
    }
    return *settings;
}

Result<> saveSettings(const Settings& settings, const QString& path) {
    return updateSettings(path, [&](const std::optional<Settings>& /*stored*/) { return settings; });
}

Result<> updateSettings(const QString& path, const std::function<Result<Settings>(std::optional<Settings>)>& change,
                        Texts* warnings) {
    const Result<> saved = whileLocked(path, [&]() -> Result<> {
        std::optional<Settings> stored;
        if (QFileInfo(path).size() > 0) {
            const Result<Settings> loaded = loadSettings(path, warnings);
            if (!loaded)
                return tl::unexpected(loaded.error());
            stored = *loaded;
        }
        return change(stored).and_then([&](const Settings& settings) { return write(settings, path); });
    });
    return saved ? saved : fail(Text::sentences({Text::tr("The settings were not saved."), saved.error().message}));
}

} // namespace headframe
