#include "core/import/choosing.h"

#include "core/coins/login.h"
#include "core/coins/secrets.h"
#include "core/import/algorithm_names.h"
#include "core/import/reading.h"

#include <QRegularExpression>

#include <algorithm>

namespace headframe {
namespace {

using enum OptionRole;

struct Candidate {
    const MinerSetup* setup = nullptr;
    ChosenSetup read;
    bool isWanted = false;
};

Candidate candidateFrom(const MinerSetup& setup, const QStringList& wanted) {
    ChosenSetup read{.program = setup.program, .drafts = draftPools(setup), .leftOut = setup.leftOut};
    // A list of pools can mix algorithms. Those that name none are for the first that is named.
    QString first;
    for (const PoolDraft& draft : read.drafts.pools.empty() ? std::vector{read.drafts.shared} : read.drafts.pools) {
        const QString algorithm = statedAlgorithm(draft);
        first = first.isEmpty() ? algorithm : first;
        if (read.naming.isEmpty() || (read.algorithm.isEmpty() && !algorithm.isEmpty()) ||
            (wanted.contains(algorithm) && !wanted.contains(read.algorithm))) {
            read.algorithm = algorithm;
            read.naming = draft;
        }
    }
    for (PoolDraft& draft : read.drafts.pools) {
        if (first != read.algorithm && statedAlgorithm(draft).isEmpty())
            draft[Algorithm] = first;
    }
    return {&setup, read, read.algorithm.isEmpty() || wanted.contains(read.algorithm)};
}

/// What two values have in common, so that a wallet stays where only the worker's name behind it differs.
QString agreed(const QString& one, const QString& other, QChar mark) {
    if (one == other)
        return one;
    const QString padded = one + u'.';
    qsizetype same = std::ranges::mismatch(padded, QString(other + u'.')).in1 - padded.begin();
    while (same > 0 && !QStringView(u"./+").contains(padded[same - 1]))
        --same;
    return padded.left(same) + mark;
}

/// Only running the script would tell whether `rival` is started in place of `chosen`, or just as well.
bool isRival(const Candidate& rival, const Candidate& chosen) {
    if (rival.setup->turn == Turn::Later && chosen.setup->turn != Turn::Later)
        return false;
    if (rival.setup->command == chosen.setup->command)
        return rival.setup->part == chosen.setup->part;
    if (rival.setup->turn == Turn::Later)
        return false;
    const bool isSameWork = rival.read.algorithm == chosen.read.algorithm;
    return isSameWork || (rival.setup->turn == Turn::First && chosen.setup->turn == Turn::First &&
                          rival.setup->part == chosen.setup->part);
}

/// Each of two commands is a set-up that the owner could mean, so there only the wallet is in doubt.
void markDoubts(ChosenSetup& chosen, const Drafts& rival, bool isSameCommand) {
    for (size_t i = 0; i < chosen.drafts.pools.size() && !rival.pools.empty(); ++i) {
        PoolDraft& pool = chosen.drafts.pools[i];
        const PoolDraft& other = rival.pools[std::min(i, rival.pools.size() - 1)];
        for (const OptionRole role : {User, PayoutAddress})
            pool[role] = agreed(pool.value(role), other.value(role), isSameCommand ? kUnknown : kConflicting);
        for (const OptionRole role : {Url, Password, Worker, Proxy}) {
            if (isSameCommand && i < rival.pools.size() && pool.value(role) != other.value(role))
                pool[role] = kUnknown;
        }
    }
}

void noteOthers(ChosenSetup& result, const std::vector<Candidate>& candidates, const Candidate& chosen,
                const QStringList& algorithms) {
    QStringList notMined;
    bool hasMore = false;
    bool hasOptionalBackup = false;
    for (const Candidate& other : candidates) {
        if (const QString& algorithm = other.read.algorithm; !algorithm.isEmpty() && algorithm != result.algorithm)
            (algorithms.contains(algorithm) ? result.otherAlgorithms : notMined) += quotable(algorithm);
        else if (other.setup->command != chosen.setup->command || other.setup->part != chosen.setup->part)
            hasMore = hasMore || other.read.drafts.pools != chosen.read.drafts.pools;
        else if (other.read.drafts.pools.size() > chosen.read.drafts.pools.size())
            hasOptionalBackup = true;
    }
    notMined.removeDuplicates();
    result.otherAlgorithms.removeDuplicates();
    if (!notMined.isEmpty())
        result.leftOut.push_back(
            Text::tr("The set-up for %1, which Headframe does not mine.").arg(notMined.mid(0, 10).join(", ")));
    if (!result.otherAlgorithms.isEmpty())
        result.leftOut.push_back(
            Text::tr("The set-up for %1. Choose that algorithm to import it.").arg(result.otherAlgorithms.join(", ")));
    if (hasOptionalBackup)
        result.leftOut.push_back(Text::tr("Backup pools that the script adds only under some conditions."));
    if (hasMore)
        result.leftOut.push_back(
            Text::tr("Later commands or sections with other pools or logins. Only the first was read."));
}

/// The owner is told the names of options that are not known, so none may be a piece of a key or the start of a phrase.
void hideSecretNames(std::vector<ReadOption>& options) {
    static const QRegularExpression pieceOfKey(R"((?=[A-Za-z]{0,19}\d)[A-Za-z\d]{20})");
    for (auto& [role, option, poolNumber] : options) {
        const QString whole = (QStringList{option.name, option.value} + option.moreValues).join(u' ').left(300);
        const bool startsSecret = role == Other && holdsWalletSecret(whole) && !holdsWalletSecret(option.value);
        if (startsSecret || option.name.contains(pieceOfKey))
            option.name = "…";
    }
}

/// Its coin is a ticker that two coins share, and nothing else tells which is meant.
bool hasAmbiguousCoin(const ChosenSetup& setup, const QStringList& algorithms) {
    const AlgorithmClues clues{.program = setup.program, .coin = setup.naming[OptionRole::Coin]};
    return setup.algorithm.isEmpty() && isSharedTicker(clues.coin) &&
           guessAlgorithm({.url = setup.naming[Url], .user = setup.naming[User]}, clues, algorithms).isEmpty();
}

} // namespace

QString statedAlgorithm(const PoolDraft& draft) {
    // Names are compared in lower case, in which a key would no longer be recognised.
    const auto safe = [&](OptionRole role) {
        return draft[role].contains(kUnknown) ? QString() : quotable(draft[role], 100).replace(kSecret, u'…');
    };
    return statedAlgorithm(safe(Algorithm), safe(OptionRole::Coin));
}

Result<ChosenSetup> chooseSetup(const MinerSetups& setups, const QStringList& algorithms,
                                const QString& chosenAlgorithm) {
    const bool ownerChoseAlgorithm = !chosenAlgorithm.isEmpty();
    const QStringList wanted = ownerChoseAlgorithm ? QStringList{chosenAlgorithm} : algorithms;
    std::vector<Candidate> candidates;
    for (const MinerSetup& setup : setups) {
        candidates.push_back(candidateFrom(setup, wanted));
        if (candidates.back().read.drafts.pools.size() > kMostPools)
            return tooLargeToImport();
    }
    const Candidate& chosen = *std::ranges::min_element(candidates, {}, [](const Candidate& candidate) {
        return std::pair(!candidate.isWanted, candidate.isWanted && candidate.read.drafts.pools.empty());
    });
    ChosenSetup result = chosen.read;
    if (!ownerChoseAlgorithm && hasAmbiguousCoin(result, algorithms))
        return tl::unexpected(requireCoin(result.naming[OptionRole::Coin]).error());
    hideSecretNames(result.drafts.options);
    noteOthers(result, candidates, chosen, algorithms);
    for (const Candidate& other : candidates) {
        if (!isRival(other, chosen) || (ownerChoseAlgorithm && !other.isWanted))
            continue;
        const bool isSameCommand = other.setup->command == chosen.setup->command;
        if (isSameCommand && other.read.algorithm != chosen.read.algorithm && !ownerChoseAlgorithm)
            return fail(Text::tr("What the script mines cannot be known without running it. Choose the algorithm, or "
                                 "import the miner's command with its values filled in."));
        markDoubts(result, other.read.drafts, isSameCommand);
    }
    return result;
}

} // namespace headframe
