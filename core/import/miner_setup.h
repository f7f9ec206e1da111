#pragma once

#include "core/types/utilities/result.h"
#include "core/types/utilities/text.h"

#include <QStringList>

#include <vector>

namespace headframe {

// Unicode's noncharacters mark the part of a value that cannot be taken.
/// It depends on the environment, on input or on what another program does.
constexpr QChar kUnknown(0xfdd0);
/// The text gives more than one.
constexpr QChar kConflicting(0xfdd1);
/// A private key or recovery phrase stood here.
constexpr QChar kSecret(0xfdd2);

/// A command line's option or a configuration's key.
struct MinerOption {
    /// As written, with its dashes.
    QString name;
    /// Empty for a bare switch.
    QString value;
    /// The words between the value and the next option, as in `--devices 0 2 4`.
    QStringList moreValues;

    /// Without dashes in front, and in one spelling. Single letters keep their case, which tells `-P` from `-p`.
    QString key() const;
    bool operator==(const MinerOption&) const = default;
};
using MinerOptions = std::vector<MinerOption>;

/// When a script starts a miner. A miner runs until it is stopped, so what follows it seldom runs at all.
enum class Turn {
    First,
    /// After miners that were sent to the background or given a time limit.
    Alongside,
    Later,
};

/// How another miner was set up, in its own terms.
struct MinerSetup {
    /// What stands before the options of a command line, in lower case, or the miner that a file is clearly for.
    QString program;
    MinerOptions options;
    /// Where the format lists each pool's options together.
    std::vector<MinerOptions> pools;
    /// Sentences on the parts of the text that were passed over.
    Texts leftOut;
    /// Which command of the text it comes from, or 0. A script's command can give another set-up on each way to it.
    size_t command = 0;
    /// Which of the coins of that command or file.
    size_t part = 0;
    Turn turn = Turn::First;
};
using MinerSetups = std::vector<MinerSetup>;

/// The miners whose options need rules of their own.
enum class MinerBrand {
    Other,
    BzMiner,
    Cgminer,
    GMiner,
    LolMiner,
    Nanominer,
    NbMiner,
    Phoenix,
    Rigel,
    SrbMiner,
    TeamBlack,
    TRex,
    Xmrig
};
/// By the program's name or, since people rename it, by options that no other has.
MinerBrand minerOf(const MinerSetup& setup);

/// False for `0`, `off` and the like. A bare switch is on.
bool isOn(const QString& value);
/// Fit to repeat in a message: short, on one line, and without a wallet secret.
QString quotable(const QString& text, qsizetype longest = 40);
/// For text outside a script: the computer's name where a variable asks for it, and `kUnknown` for other variables.
QString withVariablesFilledIn(QString text);

} // namespace headframe
