#include "core/rules/rulebook.h"

#include "core/desktop/desktop.h"
#include "core/rules/schedule.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

QString shown(const QString& program) {
    return printable(program, 60);
}

/// Its argument is the time of day.
Text hoursBeginOn(Weekday day) {
    switch (day) {
    case Weekday::Monday:
        return Text::tr("It is outside the scheduled hours, which begin on Monday at %1.");
    case Weekday::Tuesday:
        return Text::tr("It is outside the scheduled hours, which begin on Tuesday at %1.");
    case Weekday::Wednesday:
        return Text::tr("It is outside the scheduled hours, which begin on Wednesday at %1.");
    case Weekday::Thursday:
        return Text::tr("It is outside the scheduled hours, which begin on Thursday at %1.");
    case Weekday::Friday:
        return Text::tr("It is outside the scheduled hours, which begin on Friday at %1.");
    case Weekday::Saturday:
        return Text::tr("It is outside the scheduled hours, which begin on Saturday at %1.");
    case Weekday::Sunday:
        break;
    }
    return Text::tr("It is outside the scheduled hours, which begin on Sunday at %1.");
}

Text whyOutsideSchedule(const RuleSettings& rules, const QDateTime& now) {
    if (scheduleIncludes(rules.schedule, now))
        return {};
    const auto next = nextOpening(rules.schedule, now);
    if (!next)
        return Text::tr("The schedule has no day chosen; choose one, or remove its hours.");
    return hoursBeginOn(next->day).arg(next->time.toString("HH:mm"));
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
    return {0, pause.until ? Text::tr("You paused mining until %1.").arg(pause.until->toString("HH:mm"))
                           : Text::tr("You paused mining.")};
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

Text Rulebook::whyInUse(const RuleSettings& rules) const {
    const Result<Seconds>& idleFor = m_circumstances.idleFor;
    if (!idleFor)
        return Text::sentences(
            {Text::tr("Headframe cannot tell whether the computer is in use."), idleFor.error().message});
    if (*idleFor >= std::chrono::minutes(rules.idleMinutes))
        return {};
    return Text::tr("The computer is in use, until it has been left alone for %1 min.").arg(rules.idleMinutes);
}

Throttle Rulebook::judge(const RuleSettings& rules, const QString& deviceId, const QDateTime& now) const {
    const auto found = m_gpus.find(deviceId);
    const Gpu gpu = found == m_gpus.end() ? Gpu() : found->second;
    const auto sighted = [&](const Sighting& sighting, const Text& sentence) {
        if (!(rules.everyGpu || gpu.drivesDisplay) || !sighting.lingers(now))
            return Text();
        return Text::sentences(
            {sentence.arg(shown(sighting.program)),
             Text::tr("Auto-pause lasts until %1 s after that ends.").arg(QString::number(lingerTime.count()))});
    };
    const Text fullScreen = m_fullScreen.program == kUnnamedProgram ? Text::tr("A program is full screen.")
                                                                    : Text::tr("\"%1\" is full screen.");
    const QString& listed = m_circumstances.listedProgram;
    // What lasts longest comes first, so that the reason shown is the one worth waiting for.
    const std::pair<Reaction, Text> causes[] = {
        {rules.outsideSchedule, whyOutsideSchedule(rules, now)},
        {rules.onBattery, m_circumstances.onBattery ? Text::tr("The computer is on battery.") : Text()},
        {rules.whileProgramRuns, listed.isEmpty() ? Text() : Text::tr("\"%1\" is running.").arg(shown(listed))},
        {rules.whileFullScreen, sighted(m_fullScreen, fullScreen)},
        {rules.whileGpuLoaded, sighted(gpu.load, Text::tr("\"%1\" is using this GPU."))},
        {rules.whileInUse, whyInUse(rules)}};

    Throttle throttle;
    for (const auto& [reaction, cause] : causes) {
        if (reaction == Reaction::Pause && !cause.isEmpty())
            return {0, cause};
        if (reaction == Reaction::Slow && !cause.isEmpty() && throttle.reason.isEmpty())
            throttle = {rules.slowPercent / 100.0,
                        Text::sentences({Text::tr("Slowed to %1%.").arg(rules.slowPercent), cause})};
    }
    return throttle;
}

} // namespace headframe
