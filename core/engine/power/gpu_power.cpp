#include "core/engine/power/gpu_power.h"

namespace headframe {
namespace {

PowerLimits powerOf(const PowerLimits& limits) {
    return {limits.watts, limits.percent};
}

PowerLimits withCore(PowerLimits limits, std::optional<int> megahertz) {
    limits.coreMegahertz = megahertz;
    return limits;
}

Text messageOf(const Result<>& result) {
    return result ? Text() : result.error().message;
}

/// A GPU that is paused for a game has its own limits back. One that is cooling down keeps the lower ones.
bool isMining(const DeviceSnapshot& device) {
    using enum DeviceState;
    return device.state != Off && device.state != AwaitingRetry && (device.state != Paused || device.pausedByHeat);
}

} // namespace

void GpuPower::follow(const DeviceSnapshot& device, const QString& algorithm, const PowerLimits& configured,
                      const Text& obstacle) {
    if (std::exchange(m_configured, configured) != configured) {
        m_throttleWatts.reset();
        tryAgain();
    }
    if (std::exchange(m_status.algorithm, algorithm) != algorithm)
        endSearch(Text::tr("The algorithm changed before the search was done."));
    m_isMining = isMining(device);
    if (m_searchWanted)
        followSearch(device);
    explain(obstacle);
}

PowerLimits GpuPower::wanted() const {
    if (!m_isMining)
        return {};
    return m_search ? withCore(m_search->limits(), m_configured.coreMegahertz) : m_configured;
}

Text GpuPower::powerRefusal() const {
    if (powerOf(wanted()).isEmpty())
        return {};
    return m_powerRefusal.isEmpty() && m_status.ranges ? messageOf(m_status.ranges->checkPower(wanted()))
                                                       : m_powerRefusal;
}

Text GpuPower::coreRefusal() const {
    if (!wanted().coreMegahertz)
        return {};
    return m_coreRefusal.isEmpty() && m_status.ranges ? messageOf(m_status.ranges->checkCore(wanted())) : m_coreRefusal;
}

std::optional<PowerLimits> GpuPower::takeRequest() {
    if (m_awaitsAnswer || (!needsHelper() && m_status.inForce.isEmpty()))
        return std::nullopt;
    // At first it asks for what is in force, to learn the ranges. Then for one change at a time, so that a refusal of
    // the one does not cost the other.
    PowerLimits request = m_status.inForce;
    if (m_lastRequest && m_status.ranges) {
        const PowerLimits power = powerRefusal().isEmpty() ? powerOf(wanted()) : PowerLimits();
        if (power != powerOf(request))
            request = withCore(power, request.coreMegahertz);
        else
            request.coreMegahertz = coreRefusal().isEmpty() ? wanted().coreMegahertz : std::nullopt;
        if (wanted().isEmpty())
            request = {};
    }
    if (m_lastRequest && (request == m_lastRequest || request == m_status.inForce))
        return std::nullopt;
    m_awaitsAnswer = true;
    return m_lastRequest = request;
}

void GpuPower::answered(const PowerLimits& request, const PowerReply& reply) {
    m_awaitsAnswer = false;
    m_status.ranges = reply.ranges;
    const PowerLimits before = std::exchange(m_status.inForce, reply.inForce);
    if (!reply.ranges) {
        m_powerRefusal = m_coreRefusal = reply.error;
    } else if (reply.error.isEmpty()) {
        if (before != reply.inForce) {
            m_log(m_search ? LogLevel::Detail : LogLevel::Info,
                  reply.inForce.isEmpty() ? Text::tr("Its old power limit and clocks are back.")
                                          : Text::tr("Now held to: %1.").arg(describe(reply.inForce)));
        }
    } else if (request.isEmpty()) {
        m_log(LogLevel::Warning,
              Text::sentences({Text::tr("Its old power limit and clocks are not back."), reply.error}));
    } else if (powerOf(request) != powerOf(reply.inForce)) {
        m_powerRefusal = Text::sentences({Text::tr("The power limit was not set."), reply.error});
    } else {
        m_coreRefusal = Text::sentences({Text::tr("The core clock was not set."), reply.error});
    }
}

void GpuPower::helperEnded() {
    m_status.inForce = {};
    m_awaitsAnswer = false;
    tryAgain();
}

void GpuPower::tryAgain() {
    m_lastRequest.reset();
    m_powerRefusal = {};
    m_coreRefusal = {};
}

void GpuPower::explain(const Text& obstacle) {
    Texts sentences{obstacle.isEmpty() ? powerRefusal() : obstacle};
    if (obstacle.isEmpty() && coreRefusal() != sentences.front())
        sentences.push_back(coreRefusal());
    // It stays through a pause, or each pause would count as a change of settings.
    if (!powerOf(m_status.inForce).isEmpty()) {
        m_throttleWatts.reset();
    } else if (m_isMining && !sentences.front().isEmpty()) {
        const PowerRanges ranges = m_status.ranges.value_or(PowerRanges());
        const std::optional<int> watts = ranges.wattsOf(m_configured);
        m_throttleWatts = ranges.watts && watts > ranges.watts->highest ? std::nullopt : watts;
        if (m_throttleWatts)
            sentences.push_back(Text::tr("It throttles to %1 W instead.").arg(*m_throttleWatts));
    }
    const Text problem = needsHelper() ? Text::sentences(sentences) : Text();
    if (std::exchange(m_status.problem, problem) != problem && !problem.isEmpty())
        m_log(LogLevel::Warning, problem);
}

void GpuPower::startSearch() {
    if (std::exchange(m_searchWanted, true))
        return;
    m_status.search = {.progress = 0, .runs = m_status.search.runs, .algorithm = m_status.algorithm};
    m_noWattsSince.reset();
    tryAgain();
}

void GpuPower::endSearch(const Text& error) {
    if (!std::exchange(m_searchWanted, false))
        return;
    m_search.reset();
    m_status.search.progress.reset();
    m_status.search.error = error;
    ++m_status.search.runs;
    tryAgain();
}

void GpuPower::followSearch(const DeviceSnapshot& device) {
    if (device.state == DeviceState::Off || device.state == DeviceState::AwaitingRetry)
        return endSearch(Text::tr("The best power can be found only while the GPU mines."));
    if (!m_powerRefusal.isEmpty())
        return endSearch(Text(m_powerRefusal));
    if (!m_status.ranges)
        return;
    if (!m_status.ranges->percent)
        return endSearch(m_status.ranges->noPowerBecause);
    if (!m_search)
        m_search.emplace(*m_status.ranges, m_searchTimes);

    const bool isHashing = device.state == DeviceState::Mining && powerOf(m_status.inForce) == m_search->limits();
    const Seconds now = device.totals.countedAt;
    if (!isHashing) {
        m_search->observe(std::nullopt);
    } else if (device.sensors.powerWatts > 0.0) {
        m_noWattsSince.reset();
        m_search->observe(PowerSearch::Sample{device.totals.hashes, now, *device.sensors.powerWatts});
    } else {
        constexpr Seconds patience{20};
        m_noWattsSince = m_noWattsSince.value_or(now);
        if (now - *m_noWattsSince > patience)
            return endSearch(Text::tr("The GPU does not report its power, so there is nothing to compare."));
    }
    m_status.search.points = m_search->points();
    m_status.search.progress = m_search->fractionDone();
    if (m_search->isDone())
        endSearch({});
}

} // namespace headframe
