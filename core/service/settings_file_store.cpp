#include "core/service/settings_file_store.h"

#include "core/service/settings_in_force.h"
#include "core/settings/settings_file.h"
#include "core/settings/settings_json.h"
#include "core/settings/settings_secrets.h"

#include <QFileInfo>

namespace headframe {

SettingsFileStore::SettingsFileStore(QString path) : m_path(std::move(path)) {
    m_retry.setInterval(std::chrono::seconds(5));
    m_retry.callOnTimeout(this, [this] { m_disk.run([this] { saveUnsaved(); }); });
    connect(this, &SettingsStore::settled, this,
            [this](const Text& problem) { problem.isEmpty() ? m_retry.stop() : m_retry.start(); });
}

SettingsFileStore::~SettingsFileStore() {
    m_disk.wait();
    const QSignalBlocker nobodyListens(this);
    saveUnsaved();
}

SettingsStore::Opened SettingsFileStore::open() {
    Texts warnings;
    const auto settings = read(warnings);
    if (settings)
        return {settings->value_or(Settings()), Text::sentences(warnings), !settings->has_value()};
    if (const std::optional<SettingsInForce> kept = keptForRestart())
        return {kept->settings,
                Text::tr("%1 The earlier settings hold until it is fixed.").arg(settings.error().message)};
    return {{}, Text::tr("%1 The defaults are in use until it is fixed.").arg(settings.error().message)};
}

Result<std::optional<Settings>> SettingsFileStore::read(Texts& warnings) {
    m_onDisk.reset();
    if (!QFileInfo::exists(m_path))
        return std::nullopt;
    return loadSettings(m_path, &warnings).map([this](const Settings& loaded) { return m_onDisk = loaded; });
}

void SettingsFileStore::save(const Settings& settings) {
    m_disk.run([this, settings] {
        m_unsaved = settings;
        saveUnsaved();
    });
}

void SettingsFileStore::saveUnsaved() {
    std::optional<Settings> settings = std::exchange(m_unsaved, std::nullopt);
    if (!settings)
        return;
    // A disabled or unused pool is not checked before it gets here.
    const Texts removed = removeWalletSecrets(*settings);
    if (!removed.empty())
        emit reloaded(*settings);
    bool changedOutside = false;
    const Result<> saved = updateSettings(m_path, [&](const std::optional<Settings>& stored) {
        changedOutside = stored && stored != m_onDisk;
        return changedOutside ? fail({}) : Result<Settings>(*settings);
    });
    if (changedOutside) {
        emit settled(Text::tr("The settings file was changed by another program, so your last change is in "
                              "use but not saved. Load the file, then make the change again."));
        return;
    }
    // As it will load, which trims text. The file itself may already hold someone else's next change.
    if (saved)
        m_onDisk = *settingsFromJson(toJson(*settings));
    // One that does not load is left to the owner's editor.
    else if (QFileInfo(m_path).size() == 0 || loadSettings(m_path))
        m_unsaved = settings;
    emit settled(saved ? Text::sentences(removed) : saved.error().message);
}

void SettingsFileStore::reload() {
    m_disk.run([this] {
        Texts warnings;
        const auto settings = read(warnings);
        if (settings && *settings) {
            m_unsaved.reset();
            emit reloaded(**settings);
        }
        emit settled(settings ? Text::sentences(warnings) : settings.error().message);
    });
}

} // namespace headframe
