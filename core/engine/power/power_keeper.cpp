#include "core/engine/power/power_keeper.h"

#include "core/controls/installation.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

constexpr int kMostRestarts = 3;
/// A helper that has not answered by now is waiting for a password.
constexpr Seconds kPromptTime{5};

QString ownName(const Registry& registry, const QString& algorithm) {
    return registry.find(algorithm).map([](const AlgorithmPtr& found) { return found->traits().name; }).value_or("");
}

std::optional<PowerPrices> pricesOf(const Settings& settings, const ProfileSettings& profile) {
    const auto income = settings.incomePerHash.find(profile.name);
    if (income == settings.incomePerHash.end() || !settings.pricePerKilowattHour)
        return std::nullopt;
    return PowerPrices{income->second, *settings.pricePerKilowattHour};
}

} // namespace

PowerKeeper::PowerKeeper(const EngineOptions& options, Hooks hooks) : m_options(options), m_hooks(std::move(hooks)) {
    allowHelper();
}

void PowerKeeper::follow(const Settings& settings, Snapshot& snapshot) {
    noteSettings(settings);
    if (std::exchange(m_starts, snapshot.starts) != snapshot.starts) {
        allowHelper();
        setAgain();
    }
    for (DeviceSnapshot& device : snapshot.devices)
        followDevice(settings, device);
}

void PowerKeeper::noteSettings(const Settings& settings) {
    decltype(m_configured) configured;
    for (const auto& [id, device] : settings.devices) {
        if (!device.power.empty())
            configured[id] = device.power;
    }
    if (std::exchange(m_configured, configured) == configured)
        return;
    allowHelper();
    for (const auto& [id, byAlgorithm] : configured) {
        for (const auto& [name, limits] : byAlgorithm) {
            if (const auto known = m_options.registry.find(name); !known)
                log(LogLevel::Warning, {},
                    Text::tr("A power setting of %1 has no effect. %2").arg(printable(id), known.error().message));
        }
    }
}

void PowerKeeper::followDevice(const Settings& settings, DeviceSnapshot& device) {
    Gpu& gpu = m_gpus[device.facts.id];
    gpu.facts = device.facts;
    if (!gpu.power) {
        gpu.power =
            std::make_unique<GpuPower>(m_options.powerSearchTimes, [this, &gpu](LogLevel level, const Text& text) {
                log(level, labelOf(gpu.facts), text);
            });
    }
    const auto profile = std::ranges::find(settings.profiles, device.profile, &ProfileSettings::name);
    const QString algorithm =
        profile == settings.profiles.end() ? QString() : ownName(m_options.registry, profile->algorithm);
    PowerLimits configured;
    for (const auto& [name, limits] : settings.device(device.facts.id).power) {
        if (name == algorithm || (configured.isEmpty() && ownName(m_options.registry, name) == algorithm))
            configured = limits;
    }

    const Text unavailable =
        device.facts.type == DeviceType::Cpu ? Text::tr("Only a GPU has a power limit and a core clock.")
        : device.facts.pciAddress.isEmpty()
            ? Text::tr("Its driver tells no PCI address, so its power limit and clock cannot be set.")
            : m_notInstalled;
    const Text failure = unavailable.isEmpty() ? m_failure : unavailable;
    const bool isPrompting = m_link && !m_link->isReady() && steadyNow() - m_askedAt > kPromptTime;
    if (!failure.isEmpty())
        gpu.power->endSearch(failure);
    const std::optional<int> throttleWatts = gpu.power->throttleWatts();
    gpu.power->follow(device, algorithm, configured,
                      failure.isEmpty() && isPrompting ? Text::tr("The power helper is waiting to be authorised.")
                                                       : failure);

    if (failure.isEmpty() && !m_link && gpu.power->needsHelper())
        startHelper();
    if (failure.isEmpty() && m_link && m_link->isReady()) {
        if (const std::optional<PowerLimits> request = gpu.power->takeRequest())
            m_link->send({device.facts.pciAddress, *request});
    }
    device.power = gpu.power->status();
    device.power.unavailableBecause = unavailable;
    if (algorithm == device.power.search.algorithm && !algorithm.isEmpty())
        device.power.search.prices = pricesOf(settings, *profile);
    if (gpu.power->throttleWatts() != throttleWatts)
        m_hooks.replan();
}

std::optional<int> PowerKeeper::wattTarget(const QString& deviceId, std::optional<int> ownTarget) const {
    const auto gpu = m_gpus.find(deviceId);
    const std::optional<int> limit = gpu == m_gpus.end() ? std::nullopt : gpu->second.power->throttleWatts();
    return limit && (!ownTarget || limit < ownTarget) ? limit : ownTarget;
}

void PowerKeeper::findBestPower(const QString& deviceId) {
    allowHelper();
    if (const auto gpu = m_gpus.find(deviceId); gpu != m_gpus.end())
        gpu->second.power->startSearch();
    m_hooks.changed();
}

void PowerKeeper::cancelSearch(const QString& deviceId) {
    if (const auto gpu = m_gpus.find(deviceId); gpu != m_gpus.end())
        gpu->second.power->endSearch(Text::tr("The search was cancelled."));
    m_hooks.changed();
}

void PowerKeeper::setAgain() {
    for (const auto& [id, gpu] : m_gpus)
        gpu.power->tryAgain();
}

void PowerKeeper::allowHelper() {
    const Result<> installed = m_options.startPowerHelper ? Result<>() : checkPowerHelperInstalled();
    m_notInstalled = installed ? Text() : installed.error().message;
    m_failure = {};
    m_restarts = 0;
}

void PowerKeeper::startHelper() {
    const auto ready = [this](const Text& remark) {
        if (!remark.isEmpty())
            log(LogLevel::Warning, {}, remark);
        m_hooks.changed();
    };
    const auto answered = [this](const PowerRequest& request, const PowerReply& reply) {
        const auto asked = std::ranges::find_if(m_gpus, [&](const auto& entry) {
            return entry.second.facts.pciAddress == request.gpu && entry.second.power->awaitsAnswer();
        });
        if (asked != m_gpus.end())
            asked->second.power->answered(request.limits, reply);
        m_hooks.changed();
    };
    m_askedAt = steadyNow();
    m_link = std::make_unique<HelperLink>(
        m_options.startPowerHelper ? m_options.startPowerHelper : startPowerHelper,
        HelperLink::Hooks{ready, answered, [this](const Error& error) { helperEnded(error); }});
}

void PowerKeeper::helperEnded(const Error& error) {
    const bool wasReady = m_link->isReady();
    m_link.release()->deleteLater();
    for (const auto& [id, gpu] : m_gpus)
        gpu.power->helperEnded();
    // Its successor first restores what it left. An owner who has refused is not asked again.
    if (wasReady && ++m_restarts <= kMostRestarts)
        log(LogLevel::Warning, {}, error.message);
    else
        m_failure = error.message;
    m_hooks.changed();
}

void PowerKeeper::log(LogLevel level, const QString& source, const Text& text) const {
    m_hooks.log({QDateTime::currentDateTime(), level, source, text});
}

} // namespace headframe
