#pragma once

#include "core/coins/pool_preset.h"
#include "core/settings/settings.h"
#include "core/types/utilities/text.h"

namespace headframe {

/// What the owner's presets file adds and corrects.
struct OwnPresets {
    /// Where the file is, or would be.
    QString file;
    /// Each is whole: a correction has been laid over the built-in preset of its name.
    std::vector<PoolPreset> presets;
    /// A sentence for each entry that was left out, or one for the whole file.
    Texts problems;

    /// A missing file is no problem.
    static OwnPresets read(const QString& file);
    /// Beside the settings file, or in its usual folder if that is empty.
    static QString fileBeside(const QString& settingsFile);

    bool operator==(const OwnPresets&) const = default;
};

/// The presets of resources/pools.json, with the owner's laid over them. Pointers last as long as this does.
class PoolPresets {
public:
    explicit PoolPresets(const OwnPresets& own = {});

    const std::vector<PoolPreset>& all() const { return m_presets; }
    /// By any name that `findCoin` takes. The owner's additions come first, and then the best attested.
    std::vector<const PoolPreset*> ofCoin(const QString& coin) const;
    /// Where a newcomer is sent: the first that takes the coin's own wallet without an account, or null.
    const PoolPreset* recommended(const QString& coin) const;
    /// The preset with this pool's host and port, or null.
    const PoolPreset* find(const QString& coin, const PoolSettings& pool) const;

    /// `pool` at each other server of its preset, with TLS if it has that.
    std::vector<PoolSettings> otherRegions(const QString& coin, const PoolSettings& pool) const;
    /// A second entry that pays the same wallet as `pool`: another region of its preset, so that the balance stays in
    /// one place, or else another pool. Empty if there is none that is fit for it.
    std::optional<PoolSettings> backupFor(const QString& coin, const PoolSettings& pool) const;
    /// Replaces the first of `pools`. A second entry that is merely its backup follows it, to `backupUrl` if that is
    /// another region, and goes when the new first has none.
    void replaceFirst(const QString& coin, std::vector<PoolSettings>& pools, const PoolSettings& first,
                      const QString& backupUrl = {}) const;

private:
    std::vector<PoolPreset> m_presets;
};

/// The server of `preset` with that host and port, or null.
const PoolServer* serverOf(const PoolPreset& preset, const QString& url);

/// `pool` with its wallet and worker in the preset's form of login.
PoolSettings withLoginForm(PoolSettings pool, const PoolPreset& preset);
/// The reverse: `user` is the wallet as its owner would type it.
PoolSettings withoutLoginForm(PoolSettings pool, const PoolPreset& preset);

void describe(OwnPresets& own, auto& field) {
    field("file", own.file);
    field("presets", own.presets);
    field("problems", own.problems);
}

} // namespace headframe
