#include "app/cli/command_miner.h"

#include "app/cli/status_text.h"
#include "core/service/last_stop.h"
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

std::unique_ptr<SettingsStore> storeForMeasuring(Settings settings) {
    settings.monitoring = {};
    return std::make_unique<SettingsStore>(std::move(settings));
}

} // namespace

Option configOption() {
    return {{"c", "config"}, Text::tr("Use this settings file in place of the saved one."), "FILE"};
}

QList<Option> commandMinerOptions() {
    return {deviceOption(),
            configOption(),
            {"set", Text::tr("Fix a kernel parameter, such as work-size=128. Repeatable."), "NAME=VALUE"},
            {"trace-opencl", Text::tr("Log and synchronise every launch, for bug reports.")},
            {{"v", "verbose"}, Text::tr("Log details too.")}};
}

EngineOptions engineOptions(const Invocation& invocation) {
    EngineOptions options{invocation.registry, invocation.paths.cacheFolder, invocation.paths.stateFolder};
    options.traceOpenCl = invocation.arguments.isSet("trace-opencl");
    options.practiceHeight = invocation.wholeNumber("height");
    return options;
}

Settings ownerSettings(const Invocation& invocation, const Warn& warn) {
    const bool isNamed = invocation.arguments.isSet("config");
    const QString path = invocation.settingsFile();
    if (!isNamed && !QFileInfo::exists(path))
        return {};
    Texts warnings;
    Settings settings = require(loadSettings(path, &warnings), kFailure);
    std::ranges::for_each(warnings, warn);
    return settings;
}

Settings withOnlyProfile(Settings settings, const ProfileSettings& profile) {
    settings.profiles = {profile};
    for (auto& [id, device] : settings.devices)
        device.profile.clear();
    return settings;
}

CommandMiner::CommandMiner(const Invocation& invocation, EngineOptions options, Settings settings,
                           LogLevel quietestLevel, const std::function<void(const LogEntry&)>& print)
    : CommandMiner(invocation, std::move(options), Face::Command, storeForMeasuring(std::move(settings)), quietestLevel,
                   print, [](LocalMiner&) {}) {}

CommandMiner::CommandMiner(const Invocation& invocation, EngineOptions options, Face face,
                           std::unique_ptr<SettingsStore> store, LogLevel quietestLevel,
                           const std::function<void(const LogEntry&)>& print,
                           const std::function<void(LocalMiner&)>& prepare)
    : m_choice(DeviceChoice::of(invocation)), m_kernelParameters(invocation.arguments.values("set")),
      m_engine(std::move(options)), m_miner(face, invocation.paths, m_engine.registry(), std::move(store)),
      m_print(print) {
    if (invocation.arguments.isSet("verbose"))
        quietestLevel = LogLevel::Detail;
    else if (invocation.arguments.isSet("trace-opencl"))
        quietestLevel = LogLevel::Info;
    QObject::connect(&m_miner, &Miner::logged, &m_loop, [quietestLevel, print](const LogEntry& entry) {
        if (entry.level >= quietestLevel)
            print(entry);
    });
    QObject::connect(&m_miner, &Miner::snapshotChanged, &m_loop, [this] {
        showProgress();
        m_loop.quit();
    });
    prepare(m_miner);
    QObject::connect(&m_miner, &LocalMiner::engineSettingsChanged, &m_loop, [this] { ++m_settingsSent; });
    m_miner.connectTo(m_engine);

    catchInterruptions();
    if (!runUntil([](const Snapshot& shown) { return shown.devicesKnown; }))
        return;
    check(m_miner.settings());
    m_miner.adjustSettings("command line", [this](Settings& settings) {
        try {
            applyOptions(settings);
        } catch (const CommandError& error) {
            m_miner.log(LogLevel::Warning, error.message);
        }
    });
    runUntil([sent = m_settingsSent](const Snapshot& shown) { return shown.settingsApplied >= sent; });
}

void CommandMiner::applyOptions(Settings& settings) const {
    std::vector<DeviceFacts> devices;
    std::ranges::transform(snapshot().devices, std::back_inserter(devices), &DeviceSnapshot::facts);
    if (m_choice)
        m_choice->applyTo(settings, devices, m_engine.registry());
    applyKernelParameters(settings);
}

void CommandMiner::applyKernelParameters(Settings& settings) const {
    for (const QString& assignment : m_kernelParameters) {
        const QString name = assignment.section(u'=', 0, 0).trimmed();
        bool isNumber = false;
        const int value = assignment.section(u'=', 1).toInt(&isNumber);
        bool used = false;
        QStringList offered;
        for (const ProfileSettings& profile : settings.profiles) {
            const AlgorithmPtr algorithm = require(m_engine.registry().find(profile.algorithm), kFailure);
            for (const DeviceSnapshot& device : snapshot().devices) {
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
            throw CommandError(kBadUsage, Text::tr("No device offers --set %1; choose from %2.")
                                              .arg(printable(assignment, 60), offered.value(0)));
    }
}

void CommandMiner::showProgress() {
    QStringList lines;
    for (const DeviceSnapshot& device : snapshot().devices) {
        if (!device.progress || device.state == DeviceState::Mining)
            continue;
        const auto fraction = device.progress->fraction;
        const Text percent =
            fraction ? Text::verbatim(QString("%1%").arg(static_cast<int>(*fraction * 10) * 10)) : Text();
        const Text text = Text::join({device.progress->activity, percent}, ", ");
        lines << device.facts.id + text.english();
        if (!m_progressShown.contains(lines.last()))
            m_print({snapshot().time, LogLevel::Info, labelOf(device.facts), text});
    }
    m_progressShown = lines;
}

bool CommandMiner::runUntil(const std::function<bool(const Snapshot&)>& done) {
    while (!done(snapshot())) {
        if (interrupted)
            return false;
        m_loop.exec();
        // LLVM, inside some drivers, takes these signals for itself when it first compiles.
        catchInterruptions();
        refuseBusyGpus();
    }
    return true;
}

void CommandMiner::refuseBusyGpus() {
    // What has once begun waits for a GPU, since nobody may be there to start it again.
    if (!snapshot().running || std::exchange(m_hasBegun, true) || m_miner.state().face == Face::Service ||
        supervision::lastRestart())
        return;
    Texts sentences;
    for (const DeviceSnapshot& device : snapshot().devices) {
        if (device.usedElsewhere)
            sentences.push_back(labelled(labelOf(device.facts), device.reason));
    }
    if (!sentences.empty()) {
        sentences.push_back(Text::tr("Stop that first, or choose other GPUs with --device."));
        throw CommandError(kFailure, Text::sentences(sentences));
    }
}

void CommandMiner::stop() {
    stopForQuit(m_miner);
}

bool wasInterrupted() {
    return interrupted;
}

Text toLine(const LogEntry& entry) {
    return Text::join({Text::verbatim(entry.time.toString("HH:mm:ss")), withSource(entry)}, "  ");
}

void logToStderr(const LogEntry& entry) {
    printToStderr(toLine(entry));
}

} // namespace headframe::cli
