#include "core/engine/workloads.h"

#include "core/doctor/algorithm_fit.h"

namespace headframe {
namespace {

/// Well over the time that a hashrate is averaged over.
constexpr Seconds kSteadyAfter{20};

} // namespace

std::optional<Workload> expectedWorkload(const DevicePlan& plan, const Settings& settings,
                                         std::optional<quint64> idleFreeBytes) {
    if (!plan.enabled || !plan.algorithm || !plan.storeDag)
        return std::nullopt;
    const auto profile = std::ranges::find(settings.profiles, plan.profile, &ProfileSettings::name);
    const ChainPoint point = pointOn(QDate::currentDate(), *plan.algorithm, findCoin(profile->coin));
    if (!plan.algorithm->check(point))
        return std::nullopt;
    return Workload{plan.algorithm, point, idleFreeBytes};
}

void SteadyRate::observe(const DeviceSnapshot& device, const DevicePlan& plan, Instant now) {
    const int intensity = plan.settings.intensityPercent;
    if (m_algorithm != plan.algorithm || m_tuning != device.kernel.values || m_intensityPercent != intensity) {
        m_algorithm = plan.algorithm;
        m_tuning = device.kernel.values;
        m_intensityPercent = intensity;
        m_hinderedAt = now;
        m_best = 0;
    }
    if (!device.hashrate || !device.reason.isEmpty())
        m_hinderedAt = now;
    m_rate.reset();
    if (now - m_hinderedAt > kSteadyAfter)
        m_rate = *device.hashrate * 100 / intensity;
    m_best = std::max(m_best, m_rate.value_or(0));
}

void SteadyRate::describe(Workload& work) const {
    work.hashrate = m_rate;
    work.bestHashrate = m_best;
}

} // namespace headframe
