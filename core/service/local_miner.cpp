#include "core/service/local_miner.h"

#include "core/api/monitoring_plan.h"
#include "core/doctor/bug_report.h"
#include "core/doctor/inspector.h"
#include "core/engine/engine.h"
#include "core/service/parts/control_requests.h"
#include "core/service/settings_changes.h"
#include "core/settings/settings_secrets.h"
#include "core/status/recorder.h"
#include "core/supervision/supervision.h"
#include "core/types/utilities/outside_text.h"
#include "core/types/utilities/units.h"

#include <QSysInfo>
#include <QTimer>

namespace headframe {
namespace {

constexpr size_t kMostHeldRequests = 16;

} // namespace

LocalMiner::LocalMiner(Face face, Paths paths, Registry registry, std::unique_ptr<SettingsStore> store)
    : m_registry(std::move(registry)), m_store(std::move(store)) {
    const SettingsStore::Opened opened = m_store->open();
    paths.settingsFile = m_store->file();
    showState([&](MinerState& state) {
        state = {face,           QSysInfo::machineHostName(), HEADFRAME_VERSION, supervision::programId(), paths,
                 opened.problem, opened.isFirstStart};
        state.settingsRemark = m_store->remark();
    });
    showSettings(opened.settings);
    if (const std::optional<SettingsInForce> kept = keptForRestart()) {
        m_wish = kept->wish;
        m_reloadRefused = kept->reloadRefused;
    }
    keep();

    connect(&m_monitor, &api::Monitor::logged, this, &LocalMiner::takeLogEntry);
    connect(&m_monitor, &api::Monitor::stateChanged, this, [this] {
        showState([this](MinerState& state) { state.monitoring = m_monitor.state().value_or(api::MonitorState()); });
    });
    m_monitor.apply(settings().monitoring);
    connect(m_store.get(), &SettingsStore::reloaded, this, &LocalMiner::useSettings);
    connect(m_store.get(), &SettingsStore::settled, this, [this](const Text& problem) {
        showState([&](MinerState& state) {
            state.settingsProblem = problem;
            state.paths.settingsFile = m_store->file();
            state.settingsRemark = m_store->remark();
        });
        emit settingsSaved(problem);
    });
    serveCommands();
    serveDoctor();
}

LocalMiner::~LocalMiner() {
    while (!m_parts.empty())
        m_parts.pop_back();
}

void LocalMiner::connectTo(Engine& engine) {
    connect(&engine, &Engine::snapshotReady, this, &LocalMiner::takeSnapshot);
    connect(&engine, &Engine::logged, this, &LocalMiner::takeLogEntry);
    connect(this, &LocalMiner::engineSettingsChanged, &engine, &Engine::applySettings);
    connect(this, &LocalMiner::startRequested, &engine, &Engine::start);
    connect(this, &LocalMiner::stopRequested, &engine, &Engine::stop);
    connect(this, &LocalMiner::pauseRequested, &engine, &Engine::pause);
    connect(this, &LocalMiner::retuneRequested, &engine, &Engine::retune);
    connect(this, &LocalMiner::powerSearchRequested, &engine, &Engine::findBestPower);
    connect(this, &LocalMiner::powerSearchCancelled, &engine, &Engine::cancelPowerSearch);
    connect(this, &LocalMiner::rescanRequested, &engine, &Engine::rescan);
    tellEngine();
}

void LocalMiner::serveCommands() {
    const auto obey = [this]<class Request>(std::function<void(const Request&, const Caller&)> action) {
        serve<Request>([act = std::move(action)](const Request& request, const Caller& caller, const auto& answer) {
            act(request, caller);
            answer(Done());
        });
    };
    obey(std::function([this](const request::Start&, const Caller&) {
        if (state().isMeasuring)
            interrupt();
        setWish({.started = true});
        emit startRequested();
        emit wishChanged();
    }));
    obey(std::function([this](const request::Stop&, const Caller& caller) {
        // A pause that was made at the window stays, or a stop and a start from elsewhere would end it.
        OwnerWish wish = caller.origin == Caller::Origin::OtherComputer ? m_wish.value_or(OwnerWish()) : OwnerWish();
        wish.started = false;
        setWish(wish);
        interrupt();
        emit wishChanged();
    }));
    serve<request::Pause>([this](const request::Pause& pause, const Caller& caller, const auto& answer) {
        if (pause.duration && (pause.duration->count() < 1 || *pause.duration > request::Pause::longest))
            return answer(fail(Text::tr("A pause lasts from a second to a year.")));
        const QDateTime now = QDateTime::currentDateTime();
        setWish({m_wish && m_wish->started,
                 OwnerPause{pause.duration ? std::optional(now.addSecs(pause.duration->count())) : std::nullopt},
                 state().face == Face::Window && caller.origin != Caller::Origin::OtherComputer});
        emit pauseRequested(pause.duration);
        emit wishChanged();
        answer(Done());
    });
    serve<request::EditSettings>([this](const request::EditSettings& edit, const Caller& caller, const auto& answer) {
        answer(editFor(caller, edit.base, edit.wanted).map([] { return Done(); }));
    });
    obey(std::function([this](const request::Rescan&, const Caller&) {
        showState([](MinerState& state) { state.isRescanning = true; });
        emit rescanRequested();
    }));
    obey(std::function([this](const request::ReloadSettings&, const Caller&) { m_store->reload(); }));
    obey(std::function([this](const request::Retune& tune, const Caller&) { emit retuneRequested(tune.deviceId); }));
    obey(std::function(
        [this](const request::FindBestPower& search, const Caller&) { emit powerSearchRequested(search.deviceId); }));
    obey(std::function([this](const request::CancelPowerSearch& search, const Caller&) {
        emit powerSearchCancelled(search.deviceId);
    }));
}

void LocalMiner::serveDoctor() {
    serve<request::Inspect>([this](const request::Inspect& inspect, const Caller&, const auto& answer) {
        for (const DeviceSnapshot& device : snapshot().devices) {
            if (device.facts.id == inspect.deviceId && snapshot().computer)
                return answer(inspectDevice(snapshot().computer->discovery, device.facts, m_registry,
                                            device.idleFreeMemoryBytes));
        }
        answer(fail(Text::tr("That device is not here.")));
    });
    serve<request::BugReport>([this](const request::BugReport&, const Caller&, const auto& answer) {
        if (!snapshot().computer)
            return answer(fail(Text::tr("The devices are not known yet.")));
        answer(bugReport(*snapshot().computer, snapshot().findings));
    });
}

void LocalMiner::send(const QString& name, const QJsonValue& request, Answer<QJsonValue> answer) {
    handle(name, request, {}, answer);
}

void LocalMiner::handle(const QString& name, const QJsonValue& request, const Caller& caller,
                        const Answer<QJsonValue>& answer) {
    if (m_heldRequests && caller.origin != Caller::Origin::OwnProgram) {
        if (m_heldRequests->size() < kMostHeldRequests)
            m_heldRequests->emplace_back([=, this] { handle(name, request, caller, answer); });
        else
            answer(fail(Text::tr("The miner is still starting.")));
    } else if (const auto handler = m_handlers.find(name); handler != m_handlers.end()) {
        handler->second(request, caller, answer);
    } else {
        answer(fail(Text::tr("Headframe %1 cannot do \"%2\" here.").arg(HEADFRAME_VERSION, printable(name, 40))));
    }
}

void LocalMiner::holdOutsideRequests(bool hold) {
    const auto held = std::exchange(m_heldRequests, std::nullopt);
    if (hold)
        m_heldRequests.emplace();
    for (const auto& request : held.value_or(std::vector<std::function<void()>>()))
        request();
}

Result<> LocalMiner::permit(Effect effect, const Caller& caller) const {
    if (effect == Effect::Reads || caller.origin != Caller::Origin::OtherComputer || state().face != Face::Window)
        return {};
    if (!settings().allowOtherComputers)
        return fail(Text::tr("The window on %1 takes no changes from other computers. Its user can allow them on its "
                             "Settings page.")
                        .arg(state().hostName));
    if (effect == Effect::MayResume && m_wish && m_wish->pausedAtWindow && m_wish->isPaused())
        return fail(
            Text::tr("Mining was paused at the window on %1, and can be resumed only there.").arg(state().hostName));
    return {};
}

void LocalMiner::logChange(const Caller& caller, const Text& change) {
    if (caller.origin == Caller::Origin::OwnProgram || change.isEmpty())
        return;
    const Text text = oneLine(change, 800);
    log(LogLevel::Info, text);
    publish(OutsideChange{QDateTime::currentDateTime(), text, caller.origin == Caller::Origin::OtherComputer});
}

Result<> LocalMiner::editFor(const Caller& caller, const QJsonObject& base, const QJsonObject& wanted) {
    const Settings before = settings();
    const Result<Settings> after = mergeSettings(base, wanted, before);
    if (!after)
        return tl::unexpected(after.error());
    const QString changes = namesOfChanges(before, *after);
    if (changes.isEmpty())
        return {};
    if (Settings searched = *after; !removeWalletSecrets(searched).empty())
        return fail(
            Text::tr("The change holds a private key or a recovery phrase. Mining needs only a wallet's address."));
    // A miner without a window can share its file with one.
    if (caller.origin == Caller::Origin::OtherComputer &&
        (after->allowOtherComputers > before.allowOtherComputers ||
         after->background.mineWhenOpened > before.background.mineWhenOpened))
        return fail(Text::tr("Only the user at %1 can allow other computers, or have mining start by itself.")
                        .arg(state().hostName));
    return m_store->check(before, *after)
        .and_then([&] {
            return after->monitoring == before.monitoring ? Result<>() : api::checkMonitoring(after->monitoring);
        })
        .map([&] {
            logChange(caller, Text::tr("%1 changed these settings: %2.").arg(caller.name, changes));
            putSettings(*after);
        });
}

void LocalMiner::setWish(const OwnerWish& wish) {
    m_wish = wish;
    keep();
}

void LocalMiner::noteReload(bool refused) {
    m_reloadRefused = refused;
    m_monitor.noteReload(refused);
    keep();
}

void LocalMiner::keep() const {
    keepForRestart({settings(), m_reloadRefused, m_wish});
}

void LocalMiner::log(LogLevel level, const Text& text) {
    takeLogEntry({QDateTime::currentDateTime(), level, {}, text});
}

void LocalMiner::putSettings(const Settings& wanted) {
    useSettings(wanted);
    m_store->save(wanted);
}

void LocalMiner::useSettings(const Settings& settings) {
    if (settings == this->settings())
        return;
    if (settings.monitoring != this->settings().monitoring)
        m_monitor.apply(settings.monitoring);
    showSettings(settings);
    keep();
    tellEngine();
}

void LocalMiner::adjustSettings(const QString& name, std::function<void(Settings&)> adjustment) {
    m_adjustments[name] = std::move(adjustment);
    tellEngine();
}

Settings LocalMiner::settingsInForce() const {
    Settings inForce = settings();
    for (const auto& [name, adjust] : m_adjustments)
        adjust(inForce);
    return inForce;
}

void LocalMiner::tellEngine() {
    if (!state().isMeasuring)
        emit engineSettingsChanged(settingsInForce());
}

void LocalMiner::startMeasuring(Settings settings) {
    settings.background.rules = RuleSettings::none();
    m_seesMeasurement = true;
    showState([](MinerState& state) { state.isMeasuring = true; });
    emit engineSettingsChanged(settings);
    emit startRequested();
}

void LocalMiner::interrupt() {
    // Stopping comes first, or the owner's real pools would be contacted for a moment.
    emit stopRequested();
    if (!state().isMeasuring)
        return;
    showState([](MinerState& state) { state.isMeasuring = false; });
    tellEngine();
}

void LocalMiner::endInterruption() {
    if (state().isMeasuring)
        interrupt();
    // From the event loop, so that a measurement which Quit ends starts nothing.
    QTimer::singleShot(0, this, [this] {
        if (!m_wish || !m_wish->started || state().isMeasuring)
            return;
        const std::optional<OwnerPause> pause = m_wish->pause;
        emit startRequested();
        if (pause && !pause->until)
            emit pauseRequested(std::nullopt);
        else if (const qint64 left = pause ? QDateTime::currentDateTime().secsTo(*pause->until) : 0; left > 0)
            emit pauseRequested(std::chrono::seconds(left));
    });
}

void LocalMiner::takeSnapshot(const Snapshot& snapshot) {
    Snapshot now = snapshot;
    for (ProfileSnapshot& profile : now.profiles) {
        m_luck[profile.name].update(snapshot, profile);
        profile.implied = m_luck[profile.name].rate();
    }
    if (!m_seesMeasurement) {
        record(samples(), this->snapshot(), now);
        emit mined(this->snapshot(), now);
    }
    m_seesMeasurement = state().isMeasuring || (m_seesMeasurement && now.running);
    const bool isNewScan = now.computer != this->snapshot().computer;
    m_monitor.publish(now);
    showSnapshot(std::move(now));
    if (isNewScan) {
        showState([](MinerState& state) {
            state.isRescanning = false;
            ++state.scans;
        });
    }
}

} // namespace headframe
