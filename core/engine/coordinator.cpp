#include "core/engine/coordinator.h"

#include "core/doctor/algorithm_fit.h"
#include "core/pools/nodes/block_journal.h"
#include "core/supervision/supervision.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// How long Stop waits for the last shares to be checked, and Quit for the devices.
constexpr Seconds kStopGrace = 1s;
/// How much longer Stop waits for a slow pool's verdicts.
constexpr Seconds kVerdictGrace = 4s;
/// For findings that come from sensors. Faults and changes of setting are diagnosed at once.
constexpr Seconds kDiagnosisInterval = 5s;

/// What stops every enabled device, or empty if one can mine or may recover.
Text problemOf(const Snapshot& snapshot, const std::set<Runtime>& runtimes) {
    Text problem;
    for (const DeviceSnapshot& device : snapshot.devices) {
        if (!device.enabled)
            continue;
        const auto profile = std::ranges::find(snapshot.profiles, device.profile, &ProfileSnapshot::name);
        if (profile->problem.isEmpty() && device.state != DeviceState::AwaitingRetry)
            return {};
        if (problem.isEmpty())
            problem = profile->problem.isEmpty() ? device.reason : profile->problem;
    }
    return problem.isEmpty() ? explainNoDevice(snapshot.computer->devices(), runtimes) : problem;
}

} // namespace

Coordinator::Coordinator(EngineOptions options, Outputs outputs)
    : m_options(std::move(options)), m_outputs(std::move(outputs)), m_tunings(m_options.stateFolder),
      m_foundBlocks(BlockJournal::of(m_options.stateFolder)) {
    m_sensors.emplace(
        m_options.openSensors ? m_options.openSensors : [] { return openSystemSensors(); },
        m_mailbox.sender().forward([this](const QString& id, const SensorReading& reading) {
            if (DeviceController* found = device(id))
                found->observe(reading);
        }));
    m_ticker.callOnTimeout([this] { tick(); });
    m_ticker.start(m_options.snapshotInterval);
    m_publisher.setSingleShot(true);
    m_publisher.callOnTimeout([this] { publish(); });
    QObject::connect(&m_sleepWatcher, &SleepWatcher::resumed, [this] {
        if (m_startedAt)
            log(LogLevel::Info, {}, Text::tr("The computer has woken; starting the devices afresh."));
        for (const auto& each : m_devices)
            each->restartAfterSuspend();
        m_power.setAgain();
    });
    rescan();
}

Coordinator::~Coordinator() {
    const Instant deadline = steadyNow() + kStopGrace;
    for (const auto& each : m_devices)
        each->stop();
    m_profiles.clear();
    m_leaving.clear();
    m_sensors.reset();
    for (const auto& each : m_devices)
        each->waitUntilReleased(deadline);
    // The process should not end under a scan that is about to finish.
    m_scanEnded.wait_for(deadline - steadyNow());
}

void Coordinator::applySettings(const Settings& settings) {
    m_settings = settings;
    ++m_settingsApplied;
    reconcile();
}

void Coordinator::start() {
    if (m_stopBy)
        finishStopping();
    m_rules.setMining(true);
    applyRules();
    if (m_startedAt)
        return;
    // Shares that were settled since the last snapshot would otherwise never be shown or recorded.
    if (m_starts > 0)
        publish();
    ++m_starts;
    m_namedBlocks.clear();
    m_startedAt = steadyNow();
    for (const auto& each : m_devices)
        each->start(*m_startedAt);
    reconcile();
}

void Coordinator::stop() {
    if (m_startedAt && !m_stopBy) {
        m_stopBy = steadyNow() + kStopGrace;
    }
    for (const auto& each : m_devices)
        each->stop();
    m_rules.setMining(false);
    applyRules();
    publishSoon();
}

void Coordinator::pause(std::optional<std::chrono::seconds> duration) {
    m_rules.pause(duration);
    applyRules();
}

void Coordinator::applyRules() {
    m_rules.tick();
    for (const auto& each : m_devices)
        each->restrain(m_rules.throttleFor(each->facts().id));
}

void Coordinator::finishStopping() {
    for (const auto& [name, profile] : m_profiles) {
        ProfileSnapshot last;
        profile->describe(last);
        for (const PoolSnapshot& pool : last.pools)
            m_finalCounts[name].push_back({{pool.status.label}, pool.shares});
    }
    m_profiles.clear();
    m_leaving.clear();
    m_startedAt.reset();
    m_stopBy.reset();
    log(LogLevel::Info, {}, Text::tr("Mining stopped."));
}

void Coordinator::retune(const QString& deviceId) {
    if (DeviceController* found = device(deviceId))
        found->retune();
}

void Coordinator::rescan() {
    if (std::exchange(m_scanning, true))
        return;
    const auto deliver =
        m_mailbox.sender().forward([this](const std::shared_ptr<const Computer>& found) { adopt(found); });
    std::packaged_task<void()> scan(
        [deliver, first = !m_computer, cacheFolder = m_options.cacheFolder, discover = m_options.discover] {
            const auto askDrivers = [&] { return first ? discoverDevicesToMine(cacheFolder) : discoverDevices(); };
            const Computer found{gatherSystemFacts(), discover ? discover() : askDrivers()};
            deliver(std::make_shared<const Computer>(found));
        });
    m_scanEnded = scan.get_future();
    std::thread(std::move(scan)).detach();
}

void Coordinator::adopt(const std::shared_ptr<const Computer>& computer) {
    const bool first = !m_computer;
    const std::vector<DeviceFacts> devices = computer->devices();
    m_scanning = false;
    m_computer = computer;
    auto known = std::exchange(m_devices, {});
    for (const DeviceFacts& facts : devices) {
        const auto kept =
            std::ranges::find_if(known, [&](const auto& each) { return each && each->facts().id == facts.id; });
        m_devices.push_back(kept != known.end() ? std::move(*kept) : makeController(facts));
    }
    for (size_t i = 0; i < devices.size(); ++i)
        m_devices[i]->setFacts(devices[i]);
    m_sensors->setDevices(devices);
    reconcile();
    if (first)
        failCrashedDevices();
}

std::unique_ptr<DeviceController> Coordinator::makeController(const DeviceFacts& facts) {
    log(LogLevel::Info, labelOf(facts), describe(facts));
    auto controller = std::make_unique<DeviceController>(
        facts, m_options, m_tunings,
        DeviceController::Hooks{[this](const Share& share, bool correct) { route(share, correct); },
                                [this, facts](LogLevel level, const Text& text) {
                                    const DeviceController* listed = device(facts.id);
                                    log(level, labelOf(listed ? listed->facts() : facts), text);
                                },
                                [this] { publishSoon(); }});
    if (m_startedAt && !m_stopBy)
        controller->start(*m_startedAt);
    return controller;
}

void Coordinator::failCrashedDevices() {
    const auto restart = supervision::lastRestart();
    std::map<QString, supervision::Crash> latest;
    for (const supervision::Crash& crash : restart ? restart->crashes : std::vector<supervision::Crash>())
        latest[crash.deviceId] = crash;
    for (const auto& [id, crash] : latest) {
        if (DeviceController* blamed = device(id))
            blamed->failAfterCrash(crash);
        else
            m_unattributedFaults = {{{}, FaultKind::Crash, 0, Text::tr("The cause was \"%1\".").arg(crash.cause)}};
    }
}

void Coordinator::reconcile() {
    m_finalCounts.clear();
    m_diagnoseAgainAt = {};
    publishSoon();
    if (!m_computer)
        return;
    const std::vector<DevicePlan> plans = planDevices(m_settings, m_computer->devices(), m_options);
    const bool mining = m_startedAt && !m_stopBy;
    const auto hasDevice = [&](const QString& profile) {
        return std::ranges::any_of(plans,
                                   [&](const DevicePlan& plan) { return plan.enabled && plan.profile == profile; });
    };
    m_profileProblems.clear();
    std::vector<ProfileSettings> wanted;
    for (const ProfileSettings& profile : m_settings.profiles) {
        if (const auto usable = checkProfile(profile, m_options.registry); !usable)
            m_profileProblems[profile.name] = usable.error().message;
        else if (hasDevice(profile.name))
            wanted.push_back(profile);
    }
    keepProfiles(wanted);
    for (const ProfileSettings& profile : wanted) {
        if (mining && !m_profiles.contains(profile.name))
            runProfile(profile, plans);
    }
    if (mining)
        nameUnsentBlocks();
    std::vector<DeviceFacts> enabled;
    for (size_t i = 0; i < plans.size(); ++i) {
        if (plans[i].enabled)
            enabled.push_back(m_devices[i]->facts());
    }
    m_rules.setSettings(m_settings, enabled);
    applyRules();
    for (size_t i = 0; i < plans.size(); ++i) {
        const auto profile = m_profiles.find(plans[i].profile);
        DevicePlan plan = plans[i];
        plan.settings.targetWatts = m_power.wattTarget(m_devices[i]->facts().id, plan.settings.targetWatts);
        m_devices[i]->setPlan(plan);
        m_devices[i]->setOrder(profile == m_profiles.end() ? WorkOrder() : profile->second->order());
    }
}

void Coordinator::keepProfiles(const std::vector<ProfileSettings>& wanted) {
    auto running = std::exchange(m_profiles, {});
    const auto isListed = [&](const QString& name) {
        return std::ranges::count(m_settings.profiles, name, &ProfileSettings::name) > 0;
    };
    for (const ProfileSettings& profile : wanted) {
        auto same = running.find(profile.name);
        // It may have been renamed.
        if (same == running.end())
            same = std::ranges::find_if(
                running, [&](const auto& entry) { return !isListed(entry.first) && entry.second->canRun(profile); });
        if (same == running.end() || !same->second->canRun(profile))
            continue;
        same->second->update(profile);
        m_profiles[profile.name] = std::move(running.extract(same).mapped());
    }
    for (auto& [name, profile] : running) {
        profile->leave();
        m_leaving.push_back(std::move(profile));
    }
}

std::vector<ProfileRunner*> Coordinator::allRunners() const {
    std::vector<ProfileRunner*> all;
    all.reserve(m_profiles.size() + m_leaving.size());
    for (const auto& [name, profile] : m_profiles)
        all.push_back(profile.get());
    for (const auto& profile : m_leaving)
        all.push_back(profile.get());
    return all;
}

void Coordinator::runProfile(const ProfileSettings& profile, const std::vector<DevicePlan>& plans) {
    const AlgorithmPtr algorithm = *m_options.registry.find(profile.algorithm);
    const std::vector<DeviceFacts> devices = m_computer->devices();
    log(LogLevel::Info, {},
        (profile.practice ? Text::tr("Mining %1 on the practice pool, which earns nothing.") : Text::tr("Mining %1."))
            .arg(algorithm->traits().title));
    for (size_t i = 0; i < plans.size(); ++i) {
        if (plans[i].profile == profile.name && plans[i].enabled && devices[i].isCpuRuntime() &&
            !plans[i].settings.enabled)
            log(LogLevel::Warning, labelOf(devices[i]),
                Text::tr("No usable GPU was found, so the processor practises in its place, far more slowly."));
        if (plans[i].profile != profile.name || !profile.practice || m_options.practiceHeight)
            continue;
        const auto real = expectedWorkload(plans[i], m_settings, m_devices[i]->snapshot().idleFreeMemoryBytes);
        if (!real || plans[i].sparePoint.height != 0)
            continue;
        if (const auto fits = checkVram(*algorithm, real->point, devices[i], real->idleFreeBytes, m_options.registry);
            !fits)
            log(LogLevel::Warning, labelOf(devices[i]),
                Text::sentences(
                    {Text::tr("It could not mine this on a pool, and practises at height 0."), fits.error().message}));
    }
    const ProfileRunner::Hooks hooks{[this](const QString& name, const WorkOrder& order) {
                                         for (const auto& each : m_devices) {
                                             if (each->plan().profile == name)
                                                 each->setOrder(order);
                                         }
                                     },
                                     [this](const Share& share, Verdict verdict, bool isBlock) {
                                         if (DeviceController* finder = device(share.deviceId))
                                             finder->countVerdict(verdict, share.job->target.expectedHashes(), isBlock);
                                         publishSoon();
                                     },
                                     m_outputs.log, [this] { publishSoon(); }};
    m_profiles[profile.name] = std::make_unique<ProfileRunner>(
        profile, algorithm, planPractice(profile.name, devices, plans, m_options), m_options, m_nonceBook, hooks);
}

void Coordinator::nameUnsentBlocks() {
    for (const Text& sentence : m_foundBlocks->describeUnclaimed()) {
        if (std::ranges::count(m_namedBlocks, sentence) > 0)
            continue;
        m_namedBlocks.push_back(sentence);
        log(LogLevel::Warning, {}, sentence);
    }
}

void Coordinator::route(const Share& share, bool correct) {
    for (ProfileRunner* profile : allRunners()) {
        if (profile->issued(share.job)) {
            profile->take(share, correct);
            return;
        }
    }
    if (DeviceController* finder = device(share.deviceId); finder && correct)
        finder->countVerdict(Verdict::Stale, 0, false);
}

void Coordinator::tick() {
    applyRules();
    for (const auto& each : m_devices)
        each->tick();
    std::erase_if(m_leaving, [](const auto& profile) { return profile->hasLeft(); });
    publish();
}

void Coordinator::publishSoon() {
    if (!m_publisher.isActive())
        m_publisher.start(20ms);
}

void Coordinator::publish() {
    if (m_stopBy) {
        const bool checking = std::ranges::any_of(m_devices, &DeviceController::isWindingDown);
        const bool waiting = std::ranges::any_of(allRunners(), &ProfileRunner::awaitsAnswers);
        if ((checking && steadyNow() < *m_stopBy) || (waiting && steadyNow() < *m_stopBy + kVerdictGrace))
            publishSoon();
        else
            finishStopping();
    }

    Snapshot snapshot;
    snapshot.time = QDateTime::currentDateTime();
    snapshot.computer = m_computer;
    snapshot.devicesKnown = m_computer != nullptr;
    snapshot.settingsApplied = m_settingsApplied;
    snapshot.running = m_startedAt.has_value();
    snapshot.starts = m_starts;
    snapshot.runningFor = m_startedAt ? steadyNow() - *m_startedAt : Seconds();
    m_rules.describe(snapshot);
    for (const auto& each : m_devices)
        snapshot.devices.push_back(each->snapshot());
    for (const ProfileSettings& profile : m_settings.profiles) {
        ProfileSnapshot& shown = snapshot.profiles.emplace_back();
        shown = {profile.name, profile.algorithm, profile.practice, m_profileProblems[profile.name]};
        const auto runner = m_profiles.find(profile.name);
        if (runner == m_profiles.end()) {
            shown.pools = m_finalCounts[profile.name];
            continue;
        }
        Snapshot members;
        std::ranges::copy_if(snapshot.devices, std::back_inserter(members.devices),
                             [&](const DeviceSnapshot& each) { return each.profile == profile.name; });
        runner->second->observeDevices(members.hashrate(), std::ranges::any_of(m_devices, [&](const auto& each) {
                                           return each->plan().profile == profile.name && each->isOutOfNonces();
                                       }));
        runner->second->describe(shown);
    }
    if (m_computer) {
        updateFindings(snapshot);
        snapshot.findings = m_findings;
        if (m_startedAt && !m_stopBy)
            snapshot.problem = problemOf(snapshot, runtimesOf(m_settings, m_options.registry));
    }
    m_power.follow(m_settings, snapshot);
    m_outputs.snapshot(snapshot);
}

std::optional<Workload> Coordinator::workloadOf(const DevicePlan& plan, const DeviceSnapshot& device) {
    const auto runner = m_profiles.find(plan.profile);
    if (runner == m_profiles.end()) {
        // Without a job, only a known coin says how large the DAG is.
        const auto profile = std::ranges::find(m_settings.profiles, plan.profile, &ProfileSettings::name);
        const bool isKnown = profile != m_settings.profiles.end() && !profile->practice && findCoin(profile->coin);
        return isKnown ? expectedWorkload(plan, m_settings, device.idleFreeMemoryBytes) : std::nullopt;
    }
    const JobPtr job = runner->second->order().job;
    if (!job || !plan.enabled || !plan.storeDag)
        return std::nullopt;
    Workload work{plan.algorithm, job->point, device.idleFreeMemoryBytes};
    m_steadyRates[device.facts.id].describe(work);
    return work;
}

void Coordinator::updateFindings(const Snapshot& snapshot) {
    Symptoms symptoms{m_unattributedFaults, {}, runtimesOf(m_settings, m_options.registry), m_options.registry};
    for (size_t i = 0; i < m_devices.size(); ++i)
        m_steadyRates[m_devices[i]->facts().id].observe(snapshot.devices[i], m_devices[i]->plan(), steadyNow());
    for (const auto& each : m_devices) {
        if (const auto& fault = each->fault())
            symptoms.faults.push_back(*fault);
        symptoms.conditions[each->facts().id] = {each->reading(), each->plan().settings.targetWatts};
    }
    if (symptoms.faults == m_diagnosedFaults && steadyNow() < m_diagnoseAgainAt)
        return;
    m_diagnosedFaults = symptoms.faults;
    m_diagnoseAgainAt = steadyNow() + kDiagnosisInterval;
    for (size_t i = 0; i < m_devices.size(); ++i)
        symptoms.conditions[m_devices[i]->facts().id].work = workloadOf(m_devices[i]->plan(), snapshot.devices[i]);
    m_findings = diagnose(*m_computer, symptoms);
    for (const Finding& finding : m_findings) {
        const QString identity = finding.rule + u' ' + finding.deviceId + u' ' + finding.title.english();
        if (m_loggedFindings.contains(identity))
            continue;
        m_loggedFindings << identity;
        log(finding.severity == Severity::Note ? LogLevel::Info : LogLevel::Warning, kDoctorSource,

            //: The title of a finding, and what to do about it.
            Text::tr("%1. %2").arg(finding.title, finding.remedy).mapVerbatim([](const QString& words) {
                return printable(words, 600);
            }));
    }
}

DeviceController* Coordinator::device(const QString& id) const {
    const auto found = std::ranges::find_if(m_devices, [&](const auto& each) { return each->facts().id == id; });
    return found == m_devices.end() ? nullptr : found->get();
}

void Coordinator::log(LogLevel level, const QString& source, const Text& text) const {
    m_outputs.log({QDateTime::currentDateTime(), level, source, text});
}

} // namespace headframe
