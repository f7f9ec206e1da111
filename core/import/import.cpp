#include "core/import/import.h"

#include "core/coins/login.h"
#include "core/coins/secrets.h"
#include "core/import/algorithm_names.h"
#include "core/import/choosing.h"
#include "core/import/gpu_settings.h"
#include "core/import/payout_coin.h"
#include "core/import/pool_checks.h"
#include "core/import/reading.h"
#include "core/pools/endpoint.h"
#include "core/types/utilities/units.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace headframe {
namespace {

using Role = OptionRole;

/// Names alone, because any value may be a password.
Texts describeLeftOut(const std::vector<ReadOption>& options) {
    static const std::map<Role, Text> sentences{
        {Role::Clocks, Text::tr("Clock, voltage, power and fan settings (%1). Miners count these in ways of their own, "
                                "so set them anew.")},
        {Role::Heat,
         Text::tr("Temperature settings that do not carry over with certainty (%1). Set the limits under Devices.")},
        {Role::Devices,
         Text::tr("The choice of GPUs (%1), which other miners number differently. Choose them under Devices.")},
        {Role::Fee, Text::tr("The developer's fee (%1). Headframe has none.")},
        {Role::Other, Text::tr("Other options (%1).")}};
    // getopt lets a value follow its letter directly, so `-pSECRET` may be a password.
    static const QRegularExpression mayHoldPassword("^-[pOu](?!l$|owlim$|roto$).");
    Texts leftOut;
    for (const auto& [role, sentence] : sentences) {
        QStringList names;
        for (const ReadOption& read : options) {
            const QString& name = read.option.name;
            if (read.role == role && names.size() < 100)
                names += name.contains(mayHoldPassword) ? name.left(2) + u'…' : quotable(name);
        }
        names.removeDuplicates();
        if (!names.isEmpty())
            leftOut.push_back(sentence.arg(printable(names.join(", "), 1000)));
    }
    return leftOut;
}

tl::unexpected<Error> noPool(const QString& text) {
    if (text.contains(QChar::Null))
        return fail(
            Text::tr("No pool was found, and the file is not UTF-8 text. Save it as UTF-8 and import it again."));
    return fail(
        Text::tr("No pool was found. Import a miner's command line, start script or configuration file, with an option "
                 "such as -o stratum+tcp://host:port. Where a script only names a configuration file, import that."));
}

Result<> checkAlgorithm(const QString& algorithm, const QStringList& algorithms) {
    if (algorithm.isEmpty() || algorithms.contains(algorithm))
        return {};
    return fail(Text::tr("That set-up is for %1, which Headframe does not mine. It mines %2.")
                    .arg(quotable(algorithm), algorithms.join(", ")));
}

/// Those that cannot be used are named in `leftOut`. It fails if that is all of them.
Result<std::vector<CheckedPool>> checkPools(const std::vector<PoolDraft>& drafts, Import& import) {
    std::vector<CheckedPool> pools;
    Error firstError{Text::tr("That set-up names no pool, so nanominer would use its built-in one, Nanopool. Add the "
                              "pool from its help page as pool1 = HOST:PORT, and import it again.")};
    for (size_t i = 0, faults = 0; i < drafts.size(); ++i) {
        const QString algorithm = statedAlgorithm(drafts[i]);
        if (!algorithm.isEmpty() && algorithm != import.profile.algorithm) {
            import.leftOut.push_back(
                Text::tr("Pool %1 of the text. It is for another algorithm, %2.").arg(i + 1).arg(quotable(algorithm)));
        } else if (const auto pool = checkPool(drafts[i])) {
            pools.push_back(*pool);
        } else {
            firstError = faults++ == 0 ? pool.error() : firstError;
            import.leftOut.push_back(Text::tr("Pool %1 of the text. %2").arg(i + 1).arg(pool.error().message));
        }
    }
    if (pools.empty())
        return tl::unexpected(firstError);
    return pools;
}

/// What XMRig's options mean only for RandomX, or only there leave unsaid.
void applyRandomxHabits(CheckedPool& checked, const QString& algorithm) {
    static const QRegularExpression onThisComputer(R"(://(127\.0\.0\.1|localhost|\[::1\]):)");
    PoolSettings& pool = checked.pool;
    if (algorithm != "randomx")
        pool.dialect.clear();
    // P2Pool and proxies pay their own wallet, so their guides give no user, and XMRig then sends this one.
    else if (pool.user.isEmpty() && !checked.droppedWallet && !isNode(pool) && pool.url.contains(onThisComputer))
        pool.user = "x";
}

void addPool(Import& import, CheckedPool checked) {
    applyRandomxHabits(checked, import.profile.algorithm);
    checked.pool.payoutCoin = payoutCoinOf(checked.pool, import.profile);
    const PoolSettings& pool = checked.pool;
    if (!checked.droppedWallet && isNode(pool) && pool.coinbaseAddress.isEmpty())
        checked.problems.push_back(
            Text::tr("An http:// URL is taken as your own node. If it is a pool, use its stratum+tcp:// one."));
    if (const auto login = checkLogin(pool.user, import.profile.coinPaidBy(pool));
        !checked.droppedWallet && !isNode(pool) && !login)
        checked.problems.push_back(login.error().message);
    import.profile.pools.push_back(pool);
    for (const Text& problem : std::as_const(checked.problems))
        import.problems.push_back(Text::tr("Pool %1: %2").arg(import.profile.pools.size()).arg(problem));
}

Result<Import> importSetup(ChosenSetup setup, const QStringList& algorithms, const QString& chosenAlgorithm) {
    if (!chosenAlgorithm.isEmpty() && !setup.algorithm.isEmpty() && setup.algorithm != chosenAlgorithm)
        return fail(Text::tr("That set-up is for %1, not %2. Import it without choosing an algorithm.")
                        .arg(quotable(setup.algorithm), chosenAlgorithm));
    if (const auto mined = checkAlgorithm(setup.algorithm, algorithms); !mined)
        return tl::unexpected(mined.error());
    const MinerBrand miner = setup.drafts.miner;
    Import import{
        .profile = {.algorithm = setup.algorithm.isEmpty() ? chosenAlgorithm : setup.algorithm, .practice = false},
        .otherAlgorithms = setup.otherAlgorithms,
        .gpus = takeGpuSettings(setup.drafts.options, miner),
        .proposedPower = takePowerProposal(setup.drafts.options, miner)};
    import.leftOut = describeLeftOut(setup.drafts.options);
    std::ranges::copy(setup.leftOut, std::back_inserter(import.leftOut));
    const auto pools = checkPools(setup.drafts.pools, import);
    if (!pools)
        return tl::unexpected(pools.error());

    ProfileSettings& profile = import.profile;
    const PoolSettings& first = pools->front().pool;
    const AlgorithmClues clues{.program = setup.program,
                               .algorithm = setup.naming.value(Role::Algorithm),
                               .coin = setup.naming.value(Role::Coin),
                               .isGpuMiner = miner != MinerBrand::Other && miner != MinerBrand::Cgminer};
    if (profile.algorithm.isEmpty())
        profile.algorithm = guessAlgorithm(first, clues, algorithms);
    if (const auto mined = checkAlgorithm(profile.algorithm, algorithms); !mined)
        return tl::unexpected(mined.error());
    const Coin* coin = coinOf(first, clues, profile.algorithm);
    profile.coin = coin ? coin->id : QString();
    for (const CheckedPool& pool : *pools)
        addPool(import, pool);
    if (miner == MinerBrand::Nanominer && first.url.startsWith("stratum+ssl"))
        import.leftOut.push_back(
            Text::tr("nanominer's second attempt without TLS, which it tries first unless useSSL is false. If a pool's "
                     "port is not for TLS, change stratum+ssl:// in its URL to stratum+tcp://."));
    return import;
}

Result<Import> importAs(const QString& text, const QString& suffix, const QStringList& algorithms,
                        const QString& chosenAlgorithm) {
    const auto setups = readSetups(text, suffix);
    if (!setups || setups->empty())
        return setups ? noPool(text) : tl::unexpected(setups.error());
    return chooseSetup(*setups, algorithms, chosenAlgorithm).and_then([&](const ChosenSetup& setup) {
        return importSetup(setup, algorithms, chosenAlgorithm);
    });
}

/// Bytes that are not valid become U+FFFD, which is refused in any value that is taken.
Result<Import> importOpenFile(QFile& file, const QStringList& algorithms, const QString& chosenAlgorithm) {
    const QByteArray bytes = file.read(2 * kLargestImport + 4);
    if (bytes.size() > 2 * kLargestImport + 2)
        return tooLargeToImport();
    // With state, a decoder would hold back a faulty last byte.
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    return importAs(decode(bytes), QFileInfo(file).suffix(), algorithms, chosenAlgorithm);
}

} // namespace

Result<Import> importText(const QString& text, const QStringList& algorithms, const QString& chosenAlgorithm) {
    return importAs(text, {}, algorithms, chosenAlgorithm);
}

Result<Import> importFile(const QString& path, const QStringList& algorithms, const QString& chosenAlgorithm) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(pathHoldsWalletSecret(path)
                        ? Text::tr("The file cannot be read (%1). Check the path.").arg(file.errorString())
                        : Text::tr("%1 cannot be read (%2). Check the path.").arg(printable(path), file.errorString()));
    return importOpenFile(file, algorithms, chosenAlgorithm);
}

Result<Import> importStandardInput(const QStringList& algorithms, const QString& chosenAlgorithm) {
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return fail(Text::tr("Standard input cannot be read. Give the path of a file."));
    return importOpenFile(input, algorithms, chosenAlgorithm);
}

} // namespace headframe
