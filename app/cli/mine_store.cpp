#include "app/cli/mine_store.h"

#include "app/cli/mine_settings.h"
#include "core/service/settings_changes.h"
#include "core/settings/settings_file.h"
#include "core/settings/settings_json.h"

#include <QDir>

namespace headframe::cli {
namespace {

bool namesPools(const QCommandLineParser& arguments) {
    return arguments.isSet("practice") || arguments.isSet("o");
}

} // namespace

QString ownersFileOf(const Invocation& invocation) {
    return QFileInfo(invocation.settingsFile()).absoluteFilePath();
}

MineStore::MineStore(const Invocation& invocation, Hooks hooks, std::optional<Settings> kept)
    : m_invocation(invocation), m_hooks(std::move(hooks)), m_isService(invocation.arguments.isSet("service")),
      m_edits(namesPools(invocation.arguments) ? Edits::Unsaved : (m_isService ? Edits::InCopy : Edits::InOwnersFile)),
      m_ownersFile(ownersFileOf(invocation)), m_copyFile(invocation.paths.stateFolder + "/edited-settings.json"),
      m_originalFile(invocation.paths.stateFolder + "/settings-before-edits.json") {
    m_usesCopy = m_edits == Edits::InCopy && QFileInfo::exists(m_copyFile);
    m_saved = kept ? *std::move(kept) : read(true);
}

Settings MineStore::read(bool isFirst) {
    const auto checked = [&](const Settings& stored) {
        Settings settings = withMonitoringOptions(m_invocation, stored);
        if (m_isService || !isFirst)
            requireValidPools(settings, m_invocation.registry);
        if (!isFirst)
            m_hooks.checkDevices(settings);
        return settings;
    };
    const Settings owners = settingsWithPools(m_invocation, m_hooks.warn);
    Settings settings = checked(owners);
    if (m_edits != Edits::InCopy || !QFileInfo::exists(m_copyFile)) {
        m_usesCopy = false;
        return settings;
    }
    Text why;
    try {
        const Settings copy = require(loadSettings(m_copyFile), kFailure);
        const Settings original = require(loadSettings(m_originalFile), kFailure);
        if (original == owners) {
            settings = checked(copy);
            m_usesCopy = true;
            return settings;
        }
        why = Text::tr("%1 has been changed. It undoes the edits to these settings: %2.")
                  .arg(m_ownersFile, namesOfChanges(original, copy));
    } catch (const CommandError& error) {
        why = Text::tr("The edited settings cannot be used, so %1 is in force. %2").arg(m_ownersFile, error.message);
    }
    const QString aside = m_copyFile + ".replaced";
    QFile::remove(aside);
    const bool isKept = QFile::rename(m_copyFile, aside);
    m_hooks.warn(isKept ? Text::sentences({why, Text::tr("The edits are kept in %1.").arg(aside)}) : why);
    m_usesCopy = false;
    return settings;
}

void MineStore::readAgain(const Settings& inForce) {
    m_disk.wait();
    m_hasSaved = false;
    Settings settings = read(false);
    const Settings before = std::exchange(m_saved, settings);
    if (m_edits == Edits::Unsaved) {
        if (const Result<Settings> both = mergeSettings(toJson(before), toJson(inForce), settings))
            settings = *both;
        else
            m_hooks.warn(Text::tr("The settings file undoes the edits to these settings: %1.")
                             .arg(namesOfChanges(before, inForce)));
    }
    emit reloaded(settings);
}

QString MineStore::file() const {
    if (m_edits == Edits::Unsaved)
        return {};
    return QDir::toNativeSeparators(m_usesCopy ? m_copyFile : m_ownersFile);
}

Text MineStore::remark() const {
    Texts sentences;
    if (m_edits == Edits::Unsaved)
        sentences.push_back(
            Text::tr("Its pools came from its command line, so edits hold until it ends, and are not saved."));
    else if (m_usesCopy)
        sentences.push_back(Text::tr("They were edited, and hold until %1 is changed.").arg(m_ownersFile));
    else if (m_edits == Edits::InCopy)
        sentences.push_back(
            Text::tr("Edits go to %1, which then holds until %2 is changed.").arg(m_copyFile, m_ownersFile));
    for (const char* option : {"device", "set"}) {
        if (m_invocation.arguments.isSet(option))
            sentences.push_back(Text::tr("Its option --%1 wins over the settings.").arg(option));
    }
    return Text::sentences(sentences);
}

Result<> MineStore::check(const Settings& before, const Settings& after) const {
    // First, since the other checks open those files. The service's group may not read all that the service can.
    if (const Result<> allowed = m_isService ? checkNoNewFiles(before, after) : Result<>(); !allowed)
        return allowed;
    try {
        if (after.monitoring != before.monitoring) {
            if (const Settings overruled = withMonitoringOptions(m_invocation, after); overruled != after)
                return fail(Text::tr("The miner's command line fixes these settings: %1.")
                                .arg(namesOfChanges(after, overruled)));
        }
        // A file's faulty backup, which `mine` tolerates at its start, must not block other edits.
        if (after.profiles != before.profiles)
            requireValidPools(after, m_invocation.registry);
        m_hooks.checkDevices(after);
        return {};
    } catch (const CommandError& error) {
        return fail(error.message);
    }
}

void MineStore::save(const Settings& settings) {
    if (m_edits == Edits::Unsaved)
        return emit settled({});
    m_hasSaved = true;
    m_disk.run([this, settings] {
        const Result<> saved = write(settings);
        emit settled(saved ? Text()
                           : Text::tr("The change is in use until the miner ends. %1").arg(saved.error().message));
    });
}

Result<> MineStore::write(const Settings& settings) {
    const bool toCopy = m_edits == Edits::InCopy;
    std::optional<Settings> original;
    if (toCopy && !QFileInfo::exists(m_copyFile)) {
        QFile::remove(m_originalFile);
        const Result<> noted = loadSettings(m_ownersFile).and_then([&](const Settings& owners) {
            return saveSettings(original.emplace(owners), m_originalFile);
        });
        if (!noted)
            return noted;
    }
    // Merged, so that what was typed into the file meanwhile stays.
    return updateSettings(toCopy ? m_copyFile : m_ownersFile,
                          [&](const std::optional<Settings>& stored) -> Result<Settings> {
                              if (!stored && !original)
                                  return fail(Text::tr("Their file is gone."));
                              return mergeSettings(toJson(m_saved), toJson(settings), stored ? *stored : *original);
                          })
        .map([&] {
            m_saved = settings;
            m_usesCopy = toCopy;
        });
}

} // namespace headframe::cli
