#include "app/cli/mine_settings.h"

#include "app/cli/command_miner.h"
#include "app/cli/pool_options.h"
#include "core/api/monitoring_plan.h"
#include "core/coins/login.h"
#include "core/engine/profile_runner.h"
#include "core/pools/nodes/node_protocol.h"
#include "core/pools/profile_pools.h"
#include "core/types/utilities/units.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace headframe::cli {
namespace {

/// A node where solo mining is not offered. That is no slip of the owner's, and must not stop the other pools.
bool isUnusableNode(const PoolSettings& pool, const ProfileSettings& profile, const AlgorithmTraits& algorithm) {
    return pool.enabled && isNode(pool) && !checkSoloMining(profile, algorithm);
}

/// There is no option for the token itself, which any user could read in the list of processes.
void applyMonitoringOptions(const QCommandLineParser& arguments, MonitoringSettings& monitoring) {
    if (arguments.isSet("http"))
        monitoring.http = arguments.value("http");
    if (arguments.isSet("token-file")) {
        monitoring.token.clear();
        monitoring.tokenFile = arguments.value("token-file");
    }
    if (arguments.isSet("cgminer"))
        monitoring.cgminer = arguments.value("cgminer");
    if (arguments.isSet("cgminer-allow")) {
        monitoring.cgminerAllow =
            arguments.values("cgminer-allow").join(u',').split(QRegularExpression("[,\\s]+"), Qt::SkipEmptyParts);
    }
}

} // namespace

QList<Option> miningOptions() {
    const QList<Option> work{
        {{"a", "algo"}, Text::tr("The algorithm, such as kawpow."), "NAME"},
        {"coin", Text::tr("The coin, so that wallet addresses are checked. It stands in for --algo."), "NAME"},
        {"practice", Text::tr("Mine on the built-in pool, which needs no wallet and earns nothing.")},
        {"height", Text::tr("With --practice: the block height to start at."), "N"}};
    const QList<Option> monitoring{
        {"http", Text::tr("Serve Prometheus metrics and a JSON status on a loopback PORT, or on IP:PORT."), "ADDRESS"},
        {"token-file", Text::tr("Holds the token that HTTP requests must bear. Needed beyond loopback."), "FILE"},
        {"cgminer", Text::tr("Answer cgminer's read-only API on a loopback PORT, or on IP:PORT."), "ADDRESS"},
        {"cgminer-allow", Text::tr("The addresses and networks that may ask it. Needed beyond loopback."), "LIST"}};
    return work + poolOptions() + monitoring;
}

Settings settingsWithPools(const Invocation& invocation, const Warn& warn) {
    const QCommandLineParser& arguments = invocation.arguments;
    ProfileSettings profile{
        .coin = arguments.value("coin"), .practice = arguments.isSet("practice"), .pools = poolsOf(arguments)};
    if (!profile.coin.isEmpty())
        profile.algorithm = require(requireCoin(profile.coin), kBadUsage)->algorithm;
    if (profile.practice && !profile.pools.empty())
        throw CommandError(kBadUsage, Text::tr("--practice and -o name different pools; leave one of them out."));
    if (!profile.practice && arguments.isSet("height"))
        throw CommandError(kBadUsage, Text::tr("--height is for --practice only, since a real pool sets the height."));
    if (!profile.practice && profile.pools.empty()) {
        const bool hasSettings = arguments.isSet("config") || QFileInfo::exists(invocation.paths.settingsFile);
        if (!hasSettings || arguments.isSet("algo") || arguments.isSet("coin"))
            throw CommandError(kBadUsage,
                               Text::tr("No pool is given; name one with -o URL -u WALLET, or try --practice."));
        return ownerSettings(invocation, warn);
    }

    const AlgorithmPtr algorithm = (profile.practice || !profile.coin.isEmpty()) && !arguments.isSet("algo")
                                       ? require(invocation.registry.find(profile.algorithm), kFailure)
                                       : invocation.algorithm();
    profile.algorithm = algorithm->traits().name;
    if (const auto height = invocation.wholeNumber("height"))
        require(algorithm->check(algorithm->pointAt(*height)), kBadUsage);
    for (const PoolSettings& pool : profile.pools) {
        if (!isUnusableNode(pool, profile, algorithm->traits()))
            require(checkPool(pool, profile, algorithm->traits()), kBadUsage);
    }
    require(checkProfile(profile, invocation.registry), kBadUsage);
    return withOnlyProfile(ownerSettings(invocation, warn), profile);
}

Settings withMonitoringOptions(const Invocation& invocation, Settings settings) {
    const MonitoringSettings saved = settings.monitoring;
    applyMonitoringOptions(invocation.arguments, settings.monitoring);
    require(api::checkMonitoring(settings.monitoring), settings.monitoring == saved ? kFailure : kBadUsage);
    return settings;
}

Settings settingsToMine(const Invocation& invocation) {
    return withMonitoringOptions(invocation, settingsWithPools(invocation, printToStderr));
}

Texts requireValidPools(const Settings& settings, const Registry& registry) {
    const bool anyWorks = std::ranges::any_of(
        settings.profiles, [&](const ProfileSettings& profile) { return checkProfile(profile, registry).has_value(); });
    Texts remarks;
    for (const ProfileSettings& profile : settings.profiles) {
        const QString name = printable(profile.name, 40);
        const Result<AlgorithmPtr> algorithm = registry.find(profile.algorithm);
        const size_t remarksBefore = remarks.size();
        for (size_t i = 0; algorithm && !profile.practice && i < profile.pools.size(); ++i) {
            const Result<> usable = checkPool(profile.pools[i], profile, (*algorithm)->traits());
            if (!profile.pools[i].enabled || usable)
                continue;
            remarks.push_back(Text::tr("Profile \"%1\", pool %2: %3").arg(name).arg(i + 1).arg(usable.error().message));
            if (!anyWorks || !isUnusableNode(profile.pools[i], profile, (*algorithm)->traits()))
                throw CommandError(kFailure, remarks.back());
        }
        if (const auto usable = checkProfile(profile, registry); !usable && remarks.size() == remarksBefore)
            throw CommandError(kFailure, Text::tr("Profile \"%1\": %2").arg(name, usable.error().message));
    }
    return remarks;
}

Texts remarksOnMissingDevices(const Settings& settings, const std::vector<DeviceFacts>& devices) {
    Texts remarks;
    for (const auto& [id, device] : settings.devices) {
        if (device.enabled != false && std::ranges::count(devices, id, &DeviceFacts::id) == 0) {
            remarks.push_back(
                Text::tr("The settings name the device \"%1\", which is not here; headframe-cli settings lists "
                         "those that are.")
                    .arg(printable(id, 100)));
        }
    }
    return remarks;
}

} // namespace headframe::cli
