#include "core/service/fleet/fleet_order.h"

#include "core/service/parts/control_requests.h"
#include "core/settings/settings_json.h"

#include <QRegularExpression>

namespace headframe {
namespace {

bool useSameDevices(const QString& algorithm, const QString& other, const Registry& registry) {
    const auto runtimeOf = [&](const QString& name) {
        return registry.find(name).map([](const AlgorithmPtr& found) { return found->traits().runtime; });
    };
    return runtimeOf(algorithm).value_or(Runtime::OpenCl) == runtimeOf(other).value_or(Runtime::OpenCl);
}

QString workerNameOf(const Settings& settings, const QString& hostName) {
    for (const ProfileSettings& profile : settings.profiles) {
        for (const PoolSettings& pool : profile.pools) {
            if (!pool.worker.isEmpty())
                return pool.worker;
        }
    }
    return hostName.section(u'.', 0, 0).remove(QRegularExpression("[^A-Za-z0-9_-]")).left(32);
}

ProfileSummary summaryOf(const ProfileSettings& profile) {
    return {profile.name, profile.coin, profile.algorithm, profile.practice, {}, walletsOf(profile)};
}

Settings settingsAfter(const FleetOrder& order, const Miner& miner, const Registry& registry) {
    return order.kind == FleetOrder::Kind::ApplyProfile
               ? withProfile(miner.settings(), order.profile, miner.state().hostName, registry)
               : miner.settings();
}

} // namespace

Settings withProfile(Settings settings, ProfileSettings profile, const QString& hostName, const Registry& registry) {
    const QString worker = workerNameOf(settings, hostName);
    for (PoolSettings& pool : profile.pools) {
        if (!pool.worker.isEmpty())
            pool.worker = worker;
    }
    const auto named = [&](const QString& name) {
        return std::ranges::find(settings.profiles, name, &ProfileSettings::name);
    };
    const auto isRival = [&](const QString& name) {
        return named(name) != settings.profiles.end() &&
               useSameDevices(named(name)->algorithm, profile.algorithm, registry);
    };
    // A profile for GPUs does not take the place of one for the processor.
    while (named(profile.name) != settings.profiles.end() && !isRival(profile.name))
        profile.name += u' ' + profile.algorithm;
    for (auto& [id, device] : settings.devices) {
        if (isRival(device.profile))
            device.profile = profile.name;
    }
    std::erase_if(settings.profiles, [&](const ProfileSettings& old) { return old.name == profile.name; });
    settings.profiles.insert(settings.profiles.begin(), profile);
    return settings;
}

OrderPreview previewOrder(const FleetOrder& order, const FleetMember& member, const Registry& registry) {
    const bool appliesProfile = order.kind == FleetOrder::Kind::ApplyProfile;
    const bool mayMine = appliesProfile || order.kind == FleetOrder::Kind::Start;
    // Whoever stops a slow rig need not know whom it pays.
    if (mayMine ? !member.isLive() : !member.link().isUp())
        return {.obstacle = Text::tr("It does not answer, so it is left as it is.")};

    const Settings after = settingsAfter(order, member.miner(), registry);
    const RigSummary summary = member.summary();
    // Then there is no telling which of its profiles the devices will take.
    const bool mayMineAny = (mayMine && after.switching.switchToBest) || summary.profiles.empty() ||
                            summary.activity == RigActivity::Measuring;
    OrderPreview preview;
    for (const ProfileSettings& profile : after.profiles) {
        const bool isMined = std::ranges::count(summary.profiles, profile.name, &ProfileSummary::name) > 0;
        const bool isApplied = appliesProfile && &profile == &after.profiles.front();
        const bool isReplaced = appliesProfile && useSameDevices(profile.algorithm, order.profile.algorithm, registry);
        if (isApplied || mayMineAny || (isMined && !isReplaced))
            preview.profiles.push_back(summaryOf(profile));
    }
    const std::vector<ProfileSettings>& before = member.miner().settings().profiles;
    preview.replacesProfile = appliesProfile && before.size() == after.profiles.size() &&
                              std::ranges::count(before, after.profiles.front()) == 0;
    return preview;
}

void sendOrder(const FleetOrder& order, const FleetMember& member, const Registry& registry, const OrderPreview& shown,
               QObject* context, const Answer<Done>& answer) {
    const OrderPreview now = previewOrder(order, member, registry);
    if (!shown.obstacle.isEmpty() || !now.obstacle.isEmpty())
        return answer(fail(shown.obstacle.isEmpty() ? now.obstacle : shown.obstacle));
    Miner& miner = member.miner();
    if (order.kind == FleetOrder::Kind::Stop)
        return miner.ask(request::Stop(), context, answer);
    if (order.kind == FleetOrder::Kind::Pause)
        return miner.ask(request::Pause(), context, answer);
    if (now != shown)
        return answer(fail(Text::tr("Its profiles have changed since they were shown, so it is left as it is.")));
    if (order.kind == FleetOrder::Kind::Start)
        return miner.ask(request::Start(), context, answer);
    const Settings wanted = settingsAfter(order, miner, registry);
    if (member.remote())
        return miner.ask(request::EditSettings{toJson(miner.settings()), toJson(wanted)}, context, answer);
    miner.edit([&](Settings& settings) { settings = wanted; });
    answer(Done());
}

} // namespace headframe
