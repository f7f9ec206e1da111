#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "app/cli/running_miner.h"
#include "core/service/balance_wording.h"
#include "core/service/parts/balance_watch.h"
#include "core/service/parts/book_keeper.h"
#include "core/service/parts/control_requests.h"
#include "core/service/parts/earnings_keeper.h"
#include "core/service/parts/preset_keeper.h"
#include "core/service/remote/local_sockets.h"
#include "core/settings/settings_file.h"
#include "core/settings/settings_json.h"
#include "core/types/utilities/units.h"

#include <QFileInfo>

namespace headframe::cli {
namespace {

/// Names the file, beside which the owner's presets are.
class ReadSettings : public SettingsStore {
public:
    explicit ReadSettings(const Invocation& invocation)
        : SettingsStore(ownerSettings(invocation)), m_file(invocation.settingsFile()) {}
    QString file() const override { return m_file; }

private:
    QString m_file;
};

QStringList hostsOf(const Settings& settings, const PoolPresets& presets) {
    QStringList hosts;
    for (const ProfileSettings& profile : settings.profiles) {
        for (const PoolSettings& pool : profile.pools) {
            if (const auto source = balanceSourceOf(profile, pool, presets); source && !hosts.contains(source->host()))
                hosts << source->host();
        }
    }
    return hosts;
}

/// The hosts that `--agree` and `--withdraw` name.
struct ConsentChange {
    explicit ConsentChange(const QCommandLineParser& arguments) {
        for (const QString& host : arguments.values("agree"))
            agreed << host.trimmed().toLower();
        for (const QString& host : arguments.values("withdraw"))
            withdrawn << host.trimmed().toLower();
        if (!agreed.isEmpty() && !withdrawn.isEmpty())
            throw CommandError(kBadUsage, Text::tr("Give either --agree or --withdraw."));
    }

    bool isEmpty() const { return agreed.isEmpty() && withdrawn.isEmpty(); }

    /// A slip of the pen must not look like consent that was given, or withdrawn.
    void check(const Settings& settings, const PoolPresets& presets) const {
        const QStringList known = hostsOf(settings, presets);
        for (const QString& host : agreed + withdrawn) {
            if (known.contains(host) || settings.balanceHosts.contains(host, Qt::CaseInsensitive) ||
                withdrawn.contains("all"))
                continue;
            throw CommandError(kBadUsage,
                               (known.isEmpty()
                                    ? Text::tr("No saved pool tells its balance, at \"%1\" or elsewhere.")
                                    : Text::tr("No saved pool tells its balance at \"%1\". The hosts that do: %2."))
                                   .arg(printable(host, 100), known.join(", ")));
        }
    }

    Settings appliedTo(Settings settings) const {
        settings.balanceHosts.removeIf([this](const QString& host) {
            return withdrawn.contains("all") || (agreed + withdrawn).contains(host, Qt::CaseInsensitive);
        });
        settings.balanceHosts += agreed;
        return settings;
    }

    void report() const {
        for (const QString& host : agreed)
            printToStderr(Text::tr("You have agreed. %1").arg(describeBalanceConsent(host)));
        for (const QString& host : withdrawn)
            printToStderr(host == "all" ? Text::tr("No pool is asked any more.")
                                        : Text::tr("%1 is not asked any more.").arg(printable(host)));
    }

    QStringList agreed;
    QStringList withdrawn;
};

void save(const ConsentChange& change, const QString& path) {
    if (!change.isEmpty() && QFileInfo::exists(path))
        require(updateSettings(path, [&](const auto& stored) { return change.appliedTo(stored.value_or(Settings())); }),
                kFailure);
}

Balances askRunningMiner(const Invocation& invocation, const ConsentChange& change, bool isNamed) {
    RunningMiner running(invocation, Watch::Everything);
    const Settings settings = running.miner().settings();
    change.check(settings, presetsOf(running.miner()));
    if (const Settings wanted = change.appliedTo(settings); wanted != settings) {
        running.ask(request::EditSettings{toJson(settings), toJson(wanted)});
        if (const Text& remark = running.miner().state().settingsRemark; !remark.isEmpty())
            printToStderr(remark);
    }
    if (!isNamed && running.miner().state().paths.settingsFile != invocation.paths.settingsFile)
        save(change, invocation.paths.settingsFile);
    change.report();
    return running.ask(request::RefreshBalances());
}

template <class Request>
typename Request::Reply replyTo(const Request& request, LocalMiner& miner) {
    std::optional<Result<typename Request::Reply>> reply;
    miner.ask(request, &miner, [&](const Result<typename Request::Reply>& answer) { reply = answer; });
    while (!reply)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return require(*reply, kFailure);
}

double totalBooked(const Balances& balances) {
    double sum = 0;
    for (const PoolBalance& pool : balances.pools)
        sum += pool.wallet.account.bookedTotal.value_or(0);
    return sum;
}

Balances askPools(const Invocation& invocation, const ConsentChange& change) {
    if (!change.isEmpty()) {
        const QString path = invocation.settingsFile();
        change.check(ownerSettings(invocation), PoolPresets(OwnPresets::read(OwnPresets::fileBeside(path))));
        save(change, path);
        change.report();
    }
    LocalMiner miner(Face::Command, invocation.paths, invocation.registry, std::make_unique<ReadSettings>(invocation));
    auto& books = miner.addPart<BookKeeper>();
    miner.addPart<PresetKeeper>();
    miner.addPart<BalanceWatch>(books);
    std::ranges::for_each(miner.topic<OwnPresetsTopic>().own.problems, printToStderr);
    const double paidBefore = totalBooked(miner.topic<Balances>());
    Balances balances = replyTo(request::RefreshBalances(), miner);
    if (totalBooked(balances) != paidBefore) {
        // The ledger values a payout at that day's price, which needs no device.
        miner.addPart<EarningsKeeper>(&books);
        miner.takeSnapshot({.time = QDateTime::currentDateTime(), .devicesKnown = true});
        replyTo(request::RefreshPrices(), miner);
    }
    return balances;
}

QJsonObject jsonOf(const PoolBalance& pool) {
    const auto& [source, account] = pool.wallet;
    const auto ifRead = [&](double amount) { return pool.wallet.account.balance ? QJsonValue(amount) : QJsonValue(); };
    const Balance balance = account.balance.value_or(Balance());
    return {{"profile", source.profile},
            {"pool", source.pool},
            {"coin", source.payoutCoin},
            {"wallet", source.wallet},
            {"inUse", pool.isInUse},
            {"host", pool.host},
            {"agreed", pool.isAgreed},
            {"readAt", account.balance ? QJsonValue(account.readAt.toUTC().toString(Qt::ISODate)) : QJsonValue()},
            {"unpaid", ifRead(balance.unpaid)},
            {"immature", ifRead(balance.immature)},
            {"totalPaid", toWire(balance.totalPaid)},
            {"minimumPayout", toWire(pool.wallet.minimumPayout())},
            {"progress", toWire(progressToPayout(pool))},
            {"expectedPayout", pool.expectedPayout.isValid() ? toWire(pool.expectedPayout) : QJsonValue()},
            {"credited", ifRead(account.week().credited)},
            {"estimated", ifRead(account.week().estimated)},
            {"warnings", toWire(english(warningLines(pool)))}};
}

void printAsText(const PoolBalance& pool, const QString& command) {
    printLine(titleOf(pool));
    QStringList lines =
        QStringList{unpaidLine(pool).translated()} + translated(detailLines(pool)) + translated(warningLines(pool));
    if (pool.isInUse && !pool.host.isEmpty() && !pool.isAgreed) {
        lines << Text::tr("The pool is not asked until you agree to this: %1")
                     .arg(describeBalanceConsent(pool.host))
                     .translated()
              << Text::tr("To agree, run: %1 --agree %2").arg(command, printable(pool.host)).translated();
    }
    lines.removeAll(QString());
    for (const QString& line : std::as_const(lines))
        printLine("  " + line);
}

int showBalances(const Invocation& invocation) {
    const QCommandLineParser& arguments = invocation.arguments;
    const bool namesMiner = arguments.isSet("rig") || arguments.isSet("pid");
    if (namesMiner && arguments.isSet("config"))
        throw CommandError(kBadUsage, Text::tr("A running miner has its own settings, so leave out --config."));
    const ConsentChange change(arguments);
    const bool isRunning =
        namesMiner || (!arguments.isSet("config") &&
                       std::ranges::count(findMiners(invocation.paths.stateFolder), false, &FoundMiner::isDenied) > 0);
    const Balances balances =
        isRunning ? askRunningMiner(invocation, change, namesMiner) : askPools(invocation, change);
    if (invocation.json) {
        QJsonArray pools;
        std::ranges::transform(balances.pools, std::back_inserter(pools), jsonOf);
        printJson({{"pools", pools}});
    } else {
        for (const PoolBalance& pool : balances.pools)
            printAsText(pool, commandAgain("balance", invocation));
    }
    return kSuccess;
}

} // namespace

Command balanceCommand() {
    const QList<Option> own{
        configOption(),
        {"agree", Text::tr("Agree that the wallet's address is sent to this host, to ask for its balance."), "HOST"},
        {"withdraw", Text::tr("Withdraw that consent for this host; \"all\" stands for every host."), "HOST"}};
    return {"balance", Text::tr("Show what the pools in use owe and have paid, and when the next payout is expected."),
            own + runningMinerOptions(), showBalances};
}

} // namespace headframe::cli
