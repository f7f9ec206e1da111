#pragma once

#include "core/types/result.h"

#include <QStringList>

#include <vector>

namespace headframe {

/// A command line's option or a configuration's key.
struct MinerOption {
    /// As written, with its dashes.
    QString name;
    /// Empty for a bare switch.
    QString value;

    bool operator==(const MinerOption&) const = default;
};
using MinerOptions = std::vector<MinerOption>;

/// How another miner was set up, in its own terms.
struct MinerSetup {
    /// What stands before the options of a command line, in lower case, or the miner that a file is clearly for.
    QString program;
    MinerOptions options;
    /// Where the format lists each pool's options together.
    std::vector<MinerOptions> pools;
    /// Sentences on the parts of the text that were passed over.
    QStringList leftOut;
};

bool isJsonConfig(const QString& text);
Result<MinerSetup> readJsonConfig(const QString& text);

/// The commands of a .bat or .sh script with its variables filled in, and last its assignments, which are all that a
/// `key=value` configuration has.
Result<std::vector<MinerSetup>> readScript(const QString& text);

} // namespace headframe
