#include "core/import/import.h"

#include "core/coins/login.h"
#include "core/import/pool_drafts.h"
#include "core/pools/endpoint.h"
#include "core/types/units.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace headframe {
namespace {

using Role = OptionRole;

constexpr size_t kMostPools = 64;
constexpr size_t kMostOptions = 2000;
constexpr auto kIgnoreCase = QRegularExpression::CaseInsensitiveOption;

tl::unexpected<Error> tooLarge() {
    return fail(QString("That is far more than a miner's configuration holds (the limits are %1 KiB, %2 options and %3 "
                        "pools). Choose the miner's configuration file or start script.")
                    .arg(kLargestImport / 1024)
                    .arg(kMostOptions)
                    .arg(kMostPools));
}

QString valueOf(const PoolDraft& draft, Role role) {
    const auto found = draft.find(role);
    return found == draft.end() ? QString() : found->second;
}

bool isOn(const PoolDraft& draft, Role role) {
    static const QStringList off{"0", "off", "false", "no", "disabled", "hidden"};
    return draft.contains(role) && !off.contains(draft.at(role).toLower());
}

/// Headframe's name for an algorithm or a coin's algorithm. Unknown names come back in lower case.
QString algorithmNamed(const QString& written) {
    static const std::map<QString, QString> aliases{{"autolykos", "autolykos2"},
                                                    {"autolykosv2", "autolykos2"},
                                                    {"daggerhashimoto", "ethash"},
                                                    {"eth", "ethash"},
                                                    {"sha256", "sha256d"},
                                                    {"raven", "kawpow"},
                                                    {"rx", "randomx"},
                                                    {"rx/0", "randomx"},
                                                    {"randomx/0", "randomx"},
                                                    {"randomxmonero", "randomx"},
                                                    {"zeph", "randomx"},
                                                    {"zephyr", "randomx"},
                                                    {"auto", ""}};
    // sgminer names its scrypt kernels after their authors, once for each card.
    static const QStringList scryptKernels{"alexkarnew", "alexkarold", "bufius", "ckolivas", "psw", "zuikkis"};
    const QString name = written.section(u'+', 0, 0).section(u',', 0, 0).trimmed().toLower();
    if (scryptKernels.contains(name))
        return "scrypt";
    if (const Coin* coin = findCoin(name))
        return coin->algorithm;
    return aliases.contains(name) ? aliases.at(name) : name;
}

/// What the options themselves say, or empty. A known coin wins, since miners take `ethash` for Ethereum Classic too.
QString statedAlgorithm(const PoolDraft& draft) {
    const QString coin = valueOf(draft, Role::Coin);
    const QString algorithm = valueOf(draft, Role::Algorithm);
    return algorithmNamed(findCoin(coin) || algorithm.isEmpty() ? coin : algorithm);
}

QString guessAlgorithm(const PoolSettings& pool, const QString& program, const QStringList& algorithms) {
    static const QRegularExpression punctuation("[-./:]");
    for (const QString& word : pool.url.split(punctuation)) {
        if (const QString algorithm = algorithmNamed(word); algorithms.contains(algorithm))
            return algorithm;
    }
    if (const Coin* coin = coinOfLogin(payeeOf(pool), {}))
        return coin->algorithm;
    for (const auto& [name, algorithm] : {std::pair("kawpowminer", "kawpow"),
                                          {"ethminer", "ethash"},
                                          {"cgminer", "sha256d"},
                                          {"bfgminer", "sha256d"},
                                          {"xmrig", "randomx"}}) {
        if (program.contains(name))
            return algorithm;
    }
    return {};
}

/// XMRig's solo mining, where the user is the address to pay.
bool isDaemon(const PoolDraft& draft) {
    return isOn(draft, Role::Daemon) || valueOf(draft, Role::Url).trimmed().startsWith("daemon+", Qt::CaseInsensitive);
}

QString urlOf(const PoolDraft& draft) {
    static const QRegularExpression hasPort(R"(:\d+(/[^@]*)?$)");
    static const QRegularExpression plainScheme(R"(^(stratum\+tcp://|(?!.*://)))", kIgnoreCase);
    static const QRegularExpression daemonMark(R"(^daemon\+)", kIgnoreCase);
    QString url = valueOf(draft, Role::Url).trimmed().remove(daemonMark);
    if (draft.contains(Role::Port) && !url.contains(hasPort))
        url += u':' + draft.at(Role::Port).trimmed();
    if (isDaemon(draft))
        return url.replace(plainScheme, isOn(draft, Role::Tls) ? "https://" : "http://");
    return url.replace(plainScheme, isOn(draft, Role::Tls) ? "stratum+ssl://" : "stratum+tcp://");
}

/// XMRig takes a bare port for a proxy on the same computer.
QString proxyOf(const PoolDraft& draft) {
    const QString proxy = valueOf(draft, Role::Proxy).trimmed();
    return proxy.toUShort() != 0 ? "127.0.0.1:" + proxy : proxy;
}

Result<PoolSettings> poolFrom(const PoolDraft& draft) {
    const QString login = valueOf(draft, Role::UserAndPassword);
    PoolSettings pool{.url = urlOf(draft),
                      .user = login.isEmpty() ? valueOf(draft, Role::User) : login.section(u':', 0, 0),
                      .password = login.isEmpty() ? valueOf(draft, Role::Password) : login.section(u':', 1),
                      .worker = valueOf(draft, Role::Worker).trimmed(),
                      .enabled = !draft.contains(Role::Enabled) || isOn(draft, Role::Enabled),
                      .dialect = isOn(draft, Role::Nicehash) ? "monero-nicehash" : "",
                      .proxy = proxyOf(draft),
                      .tlsFingerprint = valueOf(draft, Role::Fingerprint).trimmed(),
                      .coinbaseAddress = valueOf(draft, Role::PayoutAddress).trimmed()};
    if (isDaemon(draft)) {
        pool.coinbaseAddress = std::exchange(pool.user, {}).trimmed();
        pool.password = pool.worker = pool.dialect = QString();
    }
    const auto endpoint = parseEndpoint(pool);
    if (!endpoint)
        return tl::unexpected(endpoint.error());
    // A login inside the URL moves to its own fields, because URLs are shown and passwords are not.
    pool.url = pool.url.section("://", 0, 0) + "://" + endpoint->label() + endpoint->path;
    pool.user = endpoint->user;
    pool.password = endpoint->password;
    return pool;
}

/// Help pages print placeholders, and scripts use variables that are set elsewhere. Mining to either pays nobody.
QStringList clearPlaceholders(PoolSettings& pool) {
    static const QRegularExpression wallet(
        R"(^[^./]*(your|wallet|address|[$%`<{\[])|^(user(name)?|login|account|(0x)?(?<filler>\w)\k<filler>{3,})(?![^./]))",
        kIgnoreCase);
    static const QRegularExpression variable(R"([$`]|%\w+%)");
    static const QRegularExpression wholeVariable(R"(^(\$\{?[A-Z_]+\}?|%\w+%)$)");
    QStringList problems;
    if (QString& payee = isNode(pool) ? pool.coinbaseAddress : pool.user;
        payee.contains(wallet) && !coinOfLogin(payee, {})) {
        payee.clear();
        problems += "It has a placeholder where the wallet belongs. Enter your own address.";
    }
    if (pool.worker.contains(variable) || pool.user.contains(variable)) {
        pool.worker.clear();
        pool.user = pool.user.contains(variable) ? pool.user.section(u'.', 0, 0) : pool.user;
        problems += "Its worker name comes from a variable that the text does not set. Enter one if you want it.";
    }
    if (pool.password.contains(wholeVariable)) {
        pool.password.clear();
        problems += "Its password comes from a variable that the text does not set. Enter it.";
    }
    return problems;
}

QStringList describeLeftOut(const std::vector<ReadOption>& options) {
    static const std::map<Role, QString> sentences{
        {Role::Clocks, "Clock, voltage, power, fan and temperature settings (%1). Headframe changes none of these on "
                       "a card, so set them with the driver's tools, and its own temperature limits under Devices."},
        {Role::Devices, "The choice of cards (%1), which other miners number differently. Choose them under Devices."},
        {Role::Fee, "The developer's fee (%1). Headframe has none."},
        {Role::Other, "Other options (%1)."}};
    QStringList leftOut;
    for (const auto& [role, sentence] : sentences) {
        QStringList names;
        for (const ReadOption& read : options) {
            // getopt lets a value follow its letter directly, so `-pSECRET` may be a password.
            const QString& name = read.option.name;
            const bool mayHoldPassword = name.startsWith("-p") && name.size() > 2 && name != "-pl" && name != "-powlim";
            if (read.role == role)
                names += mayHoldPassword ? QString("-p…") : printable(name, 40);
        }
        names.removeDuplicates();
        if (!names.isEmpty())
            leftOut += sentence.arg(printable(names.join(", "), 1000));
    }
    return leftOut;
}

/// The first command that names a pool. Scripts often have several, for one card size or coin each.
Result<MinerSetup> chooseSetup(const QString& text) {
    const auto json = [](const MinerSetup& setup) { return std::vector{setup}; };
    auto setups = isJsonConfig(text) ? readJsonConfig(text).map(json) : readScript(text);
    if (!setups)
        return tl::unexpected(setups.error());
    std::optional<MinerSetup> chosen;
    std::vector<PoolDraft> chosenPools;
    for (const MinerSetup& setup : *setups) {
        if (setup.options.size() > kMostOptions || setup.pools.size() > kMostPools)
            return tooLarge();
        const auto pools = draftPools(setup).pools;
        const bool isAssignments = &setup == &setups->back();
        // `cmd -o file` is no miner, but a miner with a faulty address must still be reported.
        const auto isPool = [](const PoolDraft& pool) { return pool.size() > 1 || pool.at(Role::Url).contains(u':'); };
        static const QRegularExpression noMiner(R"(curl|wget|^@?echo )");
        if (std::ranges::none_of(pools, isPool) || setup.program.contains(noMiner))
            continue;
        if (!chosen) {
            chosen = setup;
            chosenPools = pools;
        } else if (pools != chosenPools && !isAssignments) {
            chosen->leftOut += "Later commands with other pools or logins. Only the first was read.";
            break;
        }
    }
    if (!chosen)
        return fail("No pool was found. Import a miner's command line, start script or configuration file, with an "
                    "option such as -o stratum+tcp://host:port.");
    return chosenPools.size() > kMostPools ? Result<MinerSetup>(tooLarge()) : *chosen;
}

/// What XMRig's options mean only for RandomX, or only there leave unsaid.
void applyRandomxHabits(GroupSettings& group) {
    static const QRegularExpression onThisComputer(R"(://(127\.0\.0\.1|localhost|\[::1\]):)");
    for (PoolSettings& pool : group.pools) {
        if (group.algorithm != "randomx")
            pool.dialect.clear();
        // P2Pool and proxies pay their own wallet, so their guides give no user, and XMRig then sends this one.
        else if (pool.user.isEmpty() && !isNode(pool) && pool.url.contains(onThisComputer))
            pool.user = "x";
    }
}

void checkLogins(Import& import) {
    for (size_t i = 0; i < import.group.pools.size(); ++i) {
        PoolSettings& pool = import.group.pools[i];
        QStringList problems = clearPlaceholders(pool);
        if (isNode(pool)) {
            if (pool.coinbaseAddress.isEmpty() && problems.isEmpty())
                problems +=
                    "An http:// address is taken as your own node. If it is a pool, use its stratum+tcp:// one.";
        } else if (const auto login = checkLogin(pool.user, import.group.coin);
                   !login && (problems.isEmpty() || !pool.user.isEmpty())) {
            problems += login.error().message;
        }
        for (const QString& problem : std::as_const(problems))
            import.problems += QString("Pool %1: %2").arg(i + 1).arg(problem);
    }
}

/// The wallet or account alone, or empty for a node that does not say.
QString walletOf(const PoolSettings& pool) {
    const auto login = checkLogin(payeeOf(pool), {});
    return isNode(pool) ? payeeOf(pool) : login ? login->wallet : QString();
}

/// A backup takes over unattended, so one that pays someone new waits until the owner has switched it on.
QString addAsBackups(GroupSettings& group, const std::vector<PoolSettings>& imported) {
    QStringList ownPayees;
    for (const PoolSettings& pool : group.pools) {
        if (pool.enabled && !walletOf(pool).isEmpty())
            ownPayees += walletOf(pool);
    }
    QString outcome = "The group \"%1\" has these pools already.";
    bool paysOthers = false;
    for (const PoolSettings& pool : imported) {
        PoolSettings backup = pool;
        backup.enabled = pool.enabled && ownPayees.contains(walletOf(pool));
        if (std::ranges::any_of(group.pools, [&](const auto& own) { return own == pool || own == backup; }))
            continue;
        group.pools.push_back(backup);
        outcome = "These now follow the pools that the group \"%1\" had, as backups.";
        paysOthers = paysOthers || backup.enabled != pool.enabled;
    }
    if (paysOthers)
        outcome += " Those that do not pay the group's wallet are disabled until you enable them.";
    return outcome.arg(printable(group.name));
}

} // namespace

Result<Import> importText(const QString& text, const QStringList& algorithms, const QString& chosenAlgorithm) {
    if (text.size() > kLargestImport)
        return tooLarge();
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression invisible(R"([\p{Cf}\x1a])");
    const auto setup = chooseSetup(QString(text).replace(lineEnd, "\n").remove(invisible));
    if (!setup)
        return tl::unexpected(setup.error());

    const Drafts drafts = draftPools(*setup);
    const auto states = [](const PoolDraft& draft) { return !statedAlgorithm(draft).isEmpty(); };
    const auto stating = std::ranges::find_if(drafts.pools, states);
    const PoolDraft& first = stating == drafts.pools.end() ? drafts.pools.front() : *stating;
    Import import{.group = {.algorithm = statedAlgorithm(first), .practice = false},
                  .leftOut = describeLeftOut(drafts.options) + setup->leftOut};
    GroupSettings& group = import.group;
    if (group.algorithm.isEmpty())
        group.algorithm = chosenAlgorithm;
    if (!chosenAlgorithm.isEmpty() && group.algorithm != chosenAlgorithm)
        return fail(QString("That set-up is for %1, not %2. Import it without choosing an algorithm.")
                        .arg(printable(group.algorithm, 40), chosenAlgorithm));
    std::optional<Error> firstError;
    for (size_t i = 0; i < drafts.pools.size(); ++i) {
        auto pool = poolFrom(drafts.pools[i]);
        const QString algorithm = statedAlgorithm(drafts.pools[i]);
        if (pool && !algorithm.isEmpty() && algorithm != group.algorithm)
            pool = fail(QString("It is for another algorithm, %1.").arg(printable(algorithm, 40)));
        if (pool) {
            group.pools.push_back(*pool);
            continue;
        }
        firstError = firstError.value_or(pool.error());
        import.leftOut += QString("Pool %1 of the text. %2").arg(i + 1).arg(pool.error().message);
    }
    if (group.pools.empty())
        return tl::unexpected(*firstError);

    if (group.algorithm.isEmpty())
        group.algorithm = guessAlgorithm(group.pools.front(), setup->program, algorithms);
    if (!group.algorithm.isEmpty() && !algorithms.contains(group.algorithm))
        return fail(QString("That set-up is for %1, which Headframe does not mine. It mines %2.")
                        .arg(printable(group.algorithm, 40), algorithms.join(", ")));
    const Coin* coin = findCoin(valueOf(first, Role::Coin));
    if (!coin && !group.algorithm.isEmpty())
        coin = coinOfLogin(payeeOf(group.pools.front()), group.algorithm);
    group.coin = coin ? coin->id : QString();
    applyRandomxHabits(group);
    checkLogins(import);
    return import;
}

Result<Import> importFile(const QString& path, const QStringList& algorithms, const QString& chosenAlgorithm) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(QString("%1 cannot be read (%2). Check the path.").arg(printable(path), file.errorString()));
    return importText(QTextStream(&file).read(kLargestImport + 1), algorithms, chosenAlgorithm);
}

QString addImportedGroup(Settings& settings, const GroupSettings& imported) {
    auto& groups = settings.groups;
    if (!groups.empty() && groups.front().pools.empty()) {
        const QString name = std::exchange(groups.front(), imported).name;
        groups.front().name = name;
        return "These are now the pools to mine on.";
    }
    const auto same = std::ranges::find_if(groups, [&](const GroupSettings& group) {
        return group.algorithm == imported.algorithm && group.coin == imported.coin;
    });
    if (same != groups.end())
        return addAsBackups(*same, imported.pools);
    QString name = imported.algorithm;
    for (int number = 2; std::ranges::count(groups, name, &GroupSettings::name) > 0; ++number)
        name = imported.algorithm + u'-' + QString::number(number);
    groups.push_back(imported);
    groups.back().name = name;
    return QString("These now form the new group \"%1\". Assign devices to it to mine there.").arg(name);
}

} // namespace headframe
