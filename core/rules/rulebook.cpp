#include "core/rules/rulebook.h"

#include "core/rules/schedule.h"
#include "core/types/utilities/units.h"

#include <QLocale>

namespace headframe {
namespace {

QString quoted(const QString& program) {
    return u'"' + printable(program, 60) + u'"';
}

QString whyOutsideSchedule(const RuleSettings& rules, const QDateTime& now) {
    if (scheduleIncludes(rules.schedule, now))
        return {};
    const auto next = nextOpening(rules.schedule, now);
    if (!next)
        return "The schedule has no day chosen; choose one, or remove its hours.";
    return QString("It is outside the scheduled hours, which begin on %1 at %2.")
        .arg(QLocale::c().dayName(static_cast<int>(next->day) + Qt::Monday), next->time.toString("HH:mm"));
}

} // namespace

Questions questionsFor(const RuleSettings& rules, std::vector<DeviceFacts> devices) {
    return {.battery = rules.onBattery != Reaction::Mine,
            .idleTime = rules.whileInUse != Reaction::Mine,
            .fullScreen = rules.whileFullScreen != Reaction::Mine,
            .gpuLoad = rules.whileGpuLoaded != Reaction::Mine,
            .everyGpu = rules.everyGpu,
            .programs = rules.whileProgramRuns != Reaction::Mine ? rules.programs : QStringList(),
            .devices = std::move(devices)};
}

Throttle throttleOf(const OwnerPause& pause) {
    return {0, pause.until ? QString("You paused mining until %1.").arg(pause.until->toString("HH:mm"))
                           : "You paused mining."};
}

bool Rulebook::Sighting::lingers(const QDateTime& now) const {
    // Either way, so that a clock which is set back does not prolong it.
    return time.isValid() && abs(now - time) < lingerTime;
}

void Rulebook::observe(Circumstances circumstances, const QDateTime& now) {
    m_circumstances = std::move(circumstances);
    if (const QString program = m_circumstances.fullScreenProgram.value_or(QString()); !program.isEmpty())
        m_fullScreen = {program, now};
    for (const auto& [id, use] : m_circumstances.gpus) {
        Gpu& gpu = m_gpus[id];
        gpu.drivesDisplay = use.drivesDisplay;
        gpu.loadedSince = use.percent >= loadPercent ? std::optional(gpu.loadedSince.value_or(now)) : std::nullopt;
        if (gpu.loadedSince && (gpu.load.lingers(now) || abs(now - *gpu.loadedSince) >= loadTime))
            gpu.load = {use.program, now};
    }
}

QString Rulebook::whyInUse(const RuleSettings& rules) const {
    const Result<Seconds>& idleFor = m_circumstances.idleFor;
    if (!idleFor)
        return "Headframe cannot tell whether the computer is in use. " + idleFor.error().message;
    if (*idleFor >= std::chrono::minutes(rules.idleMinutes))
        return {};
    return QString("The computer is in use, until it has been left alone for %1 min.").arg(rules.idleMinutes);
}

Throttle Rulebook::judge(const RuleSettings& rules, const QString& deviceId, const QDateTime& now) const {
    const auto found = m_gpus.find(deviceId);
    const Gpu gpu = found == m_gpus.end() ? Gpu() : found->second;
    const auto sighted = [&](const Sighting& sighting, const QString& doing) {
        if (!(rules.everyGpu || gpu.drivesDisplay) || !sighting.lingers(now))
            return QString();
        return QString("%1 is %2; mining gives way until %3 s after that ends.")
            .arg(quoted(sighting.program), doing, QString::number(lingerTime.count()));
    };
    const QString& listed = m_circumstances.listedProgram;
    // What lasts longest comes first, so that the reason shown is the one worth waiting for.
    const std::pair<Reaction, QString> causes[] = {
        {rules.outsideSchedule, whyOutsideSchedule(rules, now)},
        {rules.onBattery, m_circumstances.onBattery ? "The computer is on battery." : ""},
        {rules.whileProgramRuns, listed.isEmpty() ? QString() : quoted(listed) + " is running."},
        {rules.whileFullScreen, sighted(m_fullScreen, "full screen")},
        {rules.whileGpuLoaded, sighted(gpu.load, "using this GPU")},
        {rules.whileInUse, whyInUse(rules)}};

    Throttle throttle;
    for (const auto& [reaction, cause] : causes) {
        if (reaction == Reaction::Pause && !cause.isEmpty())
            return {0, cause};
        if (reaction == Reaction::Slow && !cause.isEmpty() && throttle.reason.isEmpty())
            throttle = {rules.slowPercent / 100.0, QString("Slowed to %1%. ").arg(rules.slowPercent) + cause};
    }
    return throttle;
}

} // namespace headframe
