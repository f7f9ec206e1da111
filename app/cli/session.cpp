#include "app/cli/session.h"

#include "core/settings/settings_file.h"
#include "core/supervision/supervision.h"
#include "core/types/utilities/units.h"

#include <QFileInfo>

#include <csignal>

namespace headframe::cli {
namespace {

std::atomic<bool> interrupted = false;

void noteInterruption(int /*signal*/) {
    interrupted = true;
}

void catchInterruptions() {
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
}

} // namespace

QCommandLineOption configOption() {
    return {{"c", "config"}, "Use this settings file in place of the saved one.", "FILE"};
}

QList<QCommandLineOption> sessionOptions() {
    return {deviceOption(),
            configOption(),
            {"set", "Fix a kernel parameter, such as work-size=128. Repeatable.", "NAME=VALUE"},
            {"trace-opencl", "Log and synchronise every launch, for bug reports."},
            {{"v", "verbose"}, "Log details too."}};
}

EngineOptions engineOptions(const Invocation& invocation) {
    EngineOptions options{invocation.registry, invocation.paths.cacheFolder, invocation.paths.stateFolder};
    options.traceOpenCl = invocation.arguments.isSet("trace-opencl");
    options.practiceHeight = invocation.wholeNumber("height");
    return options;
}

Settings ownerSettings(const Invocation& invocation, const Warn& warn) {
    const bool isNamed = invocation.arguments.isSet("config");
    const QString path = isNamed ? invocation.arguments.value("config") : invocation.paths.settingsFile;
    if (!isNamed && !QFileInfo::exists(path))
        return {};
    QStringList warnings;
    Settings settings = require(loadSettings(path, &warnings), kFailure);
    std::ranges::for_each(warnings, warn);
    return settings;
}

Settings withOnlyGroup(Settings settings, const GroupSettings& group) {
    settings.groups = {group};
    for (auto& [id, device] : settings.devices)
        device.group.clear();
    return settings;
}

Session::Session(const Invocation& invocation, EngineOptions options, Settings settings, LogLevel quietestLevel,
                 const std::function<void(const LogEntry&)>& print, const std::function<void(const Snapshot&)>& observe)
    : m_choice(DeviceChoice::of(invocation)), m_kernelParameters(invocation.arguments.values("set")),
      m_engine(std::move(options)), m_print(print) {
    if (invocation.arguments.isSet("verbose"))
        quietestLevel = LogLevel::Detail;
    else if (invocation.arguments.isSet("trace-opencl"))
        quietestLevel = LogLevel::Info;
    QObject::connect(&m_engine, &Engine::logged, &m_loop, [quietestLevel, print](const LogEntry& entry) {
        if (entry.level >= quietestLevel)
            print(entry);
    });
    QObject::connect(&m_engine, &Engine::snapshotReady, &m_loop, [this, observe](const Snapshot& snapshot) {
        m_snapshot = snapshot;
        showProgress();
        if (observe)
            observe(snapshot);
        m_loop.quit();
    });

    catchInterruptions();
    if (!runUntil([](const Snapshot& snapshot) { return snapshot.devicesKnown; }))
        return;
    apply(std::move(settings));
    runUntil([](const Snapshot& snapshot) { return snapshot.settingsApplied > 0; });
}

void Session::apply(Settings settings) {
    std::vector<DeviceFacts> devices;
    std::ranges::transform(m_snapshot.devices, std::back_inserter(devices), &DeviceSnapshot::facts);
    if (m_choice)
        m_choice->applyTo(settings, devices, m_engine.registry());
    applyKernelParameters(settings);
    m_engine.applySettings(settings);
}

void Session::applyKernelParameters(Settings& settings) const {
    for (const QString& assignment : m_kernelParameters) {
        const QString name = assignment.section(u'=', 0, 0).trimmed();
        bool isNumber = false;
        const int value = assignment.section(u'=', 1).toInt(&isNumber);
        bool used = false;
        QStringList offered;
        for (const GroupSettings& group : settings.groups) {
            const AlgorithmPtr algorithm = require(m_engine.registry().find(group.algorithm), kFailure);
            for (const DeviceSnapshot& device : m_snapshot.devices) {
                if (!algorithm->traits().runsOn(device.facts))
                    continue;
                const auto space = algorithm->tuningSpace(device.facts);
                offered << describe(space);
                if (isNumber && offers(space, name, value)) {
                    settings.devices[device.facts.id].tuning[algorithm->traits().name][name] = value;
                    used = true;
                }
            }
        }
        if (!used)
            throw CommandError(
                kBadUsage,
                QString("No device offers --set %1; choose from %2.").arg(printable(assignment, 60), offered.value(0)));
    }
}

void Session::showProgress() {
    QStringList lines;
    for (const DeviceSnapshot& device : m_snapshot.devices) {
        if (!device.progress || device.state == DeviceState::Mining)
            continue;
        const auto fraction = device.progress->fraction;
        const QString text =
            device.progress->activity + (fraction ? QString(", %1%").arg(static_cast<int>(*fraction * 10) * 10) : "");
        lines << device.facts.id + text;
        if (!m_progressShown.contains(lines.last()))
            m_print({m_snapshot.time, LogLevel::Info, labelOf(device.facts), text});
    }
    m_progressShown = lines;
}

bool Session::runUntil(const std::function<bool(const Snapshot&)>& done) {
    while (!done(m_snapshot)) {
        if (interrupted)
            return false;
        m_loop.exec();
        // LLVM, inside some drivers, takes these signals for itself when it first compiles.
        catchInterruptions();
    }
    return true;
}

void Session::stop() {
    supervision::noteQuit();
    m_engine.stop();
    do
        m_loop.exec();
    while (m_snapshot.running);
}

bool wasInterrupted() {
    return interrupted;
}

QString toLine(const LogEntry& entry) {
    return entry.time.toString("HH:mm:ss  ") + (entry.source.isEmpty() ? "" : entry.source + ": ") + entry.text;
}

} // namespace headframe::cli
