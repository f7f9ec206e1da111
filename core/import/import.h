#pragma once

#include "core/settings/settings.h"
#include "core/types/devices/device_facts.h"
#include "core/types/utilities/result.h"

#include <QStringList>

namespace headframe {

constexpr qsizetype kLargestImport = 256 * 1024;

/// Another miner's heat limits, which are the same for all GPUs, and its choice of GPUs.
struct ImportedGpuSettings {
    std::optional<int> targetCelsius;
    std::optional<int> cutoffCelsius;
    std::optional<int> memoryCutoffCelsius;
    QList<Vendor> unusedVendors;
    /// The GPUs to use, counted from 0 in the order of their PCI addresses. Empty for all.
    QList<int> placesOnBus;
    /// Empty until the owner has accepted `Import::proposedPower`.
    PowerLimits power;

    bool operator==(const ImportedGpuSettings&) const = default;
};

/// What another miner's configuration comes to. The sentences are plain text and hold no password, and nothing here
/// holds a wallet secret.
struct Import {
    /// With at least one pool. Its algorithm is empty if the text does not tell, and then the owner must choose one.
    ProfileSettings profile;
    /// The text has set-ups for these too, which importing it again with one of them chosen gives.
    QStringList otherAlgorithms;
    ImportedGpuSettings gpus;
    /// They were chosen for someone's particular GPUs, so they count only once they are copied to `gpus`.
    PowerLimits proposedPower;
    /// What was not taken over, clocks and fans first.
    Texts leftOut;
    /// What the owner must fix before a pool can work, such as a placeholder where the wallet belongs.
    Texts problems;
};

/// Reads a miner's configuration, a .bat or .sh script, or a command line. Nothing in it is run. It fails if there is
/// no pool, or if the algorithm is not among `algorithms`. Show the owner the wallets before keeping the result: the
/// scripts that come with miners hold their authors'. `chosenAlgorithm` is the owner's answer where the text names
/// none, or several.
Result<Import> importText(const QString& text, const QStringList& algorithms, const QString& chosenAlgorithm = {});
Result<Import> importFile(const QString& path, const QStringList& algorithms, const QString& chosenAlgorithm = {});
Result<Import> importStandardInput(const QStringList& algorithms, const QString& chosenAlgorithm = {});

/// Adds a profile that has an algorithm, removing none of the owner's pools, and says in a sentence where it went.
Text addImportedProfile(Settings& settings, const ProfileSettings& imported);
/// After `addImportedProfile`. Changes nothing that the owner has set, and says what it did. Empty if there is nothing.
Text applyGpuSettings(Settings& settings, const Import& import, std::vector<DeviceFacts> devices);
/// Such as `GPU temp cut-off 80 °C; no AMD GPUs`, or empty.
Text describe(const ImportedGpuSettings& gpus);

} // namespace headframe
