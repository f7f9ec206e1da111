#include "core/engine/rule_keeper.h"

#include <condition_variable>
#include <thread>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// After this long without an answer, mining goes by the last facts, but the computer no longer counts as idle.
constexpr Seconds kLongestSilence = 10s;

} // namespace

struct RuleKeeper::Lookout {
    std::mutex mutex;
    std::condition_variable changed;
    Questions questions;
    bool repeats = false;
    /// Counts the changes of the two above. Only the engine's thread writes these three.
    int round = 0;
    bool closing = false;
    bool ended = false;

    void run(Surroundings& surroundings, Seconds interval, const auto& deliver) {
        std::unique_lock lock(mutex);
        for (int answered = 0;;) {
            const auto hasNews = [&] { return closing || round != answered; };
            if (repeats)
                changed.wait_for(lock, interval, hasNews);
            else
                changed.wait(lock, hasNews);
            if (closing)
                return;
            const Questions asked = questions;
            answered = round;
            lock.unlock();
            deliver(surroundings.look(asked), answered);
            lock.lock();
        }
    }
};

RuleKeeper::RuleKeeper(const EngineOptions& options, std::function<void()> looked)
    : m_options(options), m_looked(std::move(looked)) {
    if (!options.openSurroundings)
        return;
    m_lookout = std::make_shared<Lookout>();
    const auto deliver = m_mailbox.sender().forward(
        [this](const Circumstances& circumstances, int round) { hear(circumstances, round); });
    std::thread([lookout = m_lookout, open = options.openSurroundings, interval = options.lookInterval, deliver] {
        lookout->run(*open(), interval, deliver);
        const std::scoped_lock lock(lookout->mutex);
        lookout->ended = true;
        lookout->changed.notify_all();
    }).detach();
}

RuleKeeper::~RuleKeeper() {
    if (!m_lookout)
        return;
    std::unique_lock lock(m_lookout->mutex);
    m_lookout->closing = true;
    m_lookout->changed.notify_all();
    m_lookout->changed.wait_for(lock, 300ms, [this] { return m_lookout->ended; });
}

void RuleKeeper::setSettings(const Settings& settings, std::vector<DeviceFacts> devices) {
    m_settings = settings.background;
    m_lossPauses = settings.lossPauses;
    m_devices = std::move(devices);
}

void RuleKeeper::setMining(bool mining) {
    m_pause.reset();
    if (std::exchange(m_mining, mining) != mining)
        m_throttles.clear();
}

void RuleKeeper::pause(std::optional<std::chrono::seconds> duration) {
    if (m_mining)
        m_pause = {duration ? std::optional(m_options.wallClock().addSecs(duration->count())) : std::nullopt};
}

void RuleKeeper::ask() {
    Questions questions = questionsFor(m_settings.rules, m_devices);
    // A rule's pause ends by itself, but only on a computer that is awake. A battery is not drained for that.
    const bool sparesBattery = m_settings.rules.onBattery == Reaction::Pause && m_rulebook.circumstances().onBattery;
    questions.keepAwake = m_settings.keepAwake && m_mining && !sparesBattery && (!m_pause || m_pause->until);
    if (questions == m_lookout->questions && m_mining == m_lookout->repeats)
        return;
    m_awaitsAnswer = true;
    m_heardAt = steadyNow();
    const std::scoped_lock lock(m_lookout->mutex);
    m_lookout->questions = std::move(questions);
    m_lookout->repeats = m_mining;
    ++m_lookout->round;
    m_lookout->changed.notify_all();
}

void RuleKeeper::hear(Circumstances circumstances, int round) {
    if (round != m_lookout->round)
        return;
    m_awaitsAnswer = false;
    m_heardAt = steadyNow();
    circumstances.asked = m_lookout->questions;
    m_rulebook.observe(std::move(circumstances), m_options.wallClock());
    m_looked();
}

void RuleKeeper::tick() {
    if (m_pause && m_pause->until && m_options.wallClock() >= *m_pause->until)
        m_pause.reset();
    if (!m_lookout)
        return;
    ask();
    if (!m_mining)
        return;
    const QDateTime now = m_options.wallClock();
    if (steadyNow() - m_heardAt > kLongestSilence) {
        Circumstances last = m_rulebook.circumstances();
        last.idleFor = Circumstances().idleFor;
        m_rulebook.observe(last, now);
        m_awaitsAnswer = false;
    }
    if (m_awaitsAnswer)
        return;
    m_throttles.clear();
    for (const DeviceFacts& device : m_devices)
        m_throttles[device.id] = m_rulebook.judge(m_settings.rules, device.id, now);
}

Throttle RuleKeeper::throttleFor(const QString& deviceId) const {
    if (m_pause)
        return throttleOf(*m_pause);
    if (const auto loss = m_lossPauses.find(deviceId); loss != m_lossPauses.end())
        return {0, loss->second};
    const auto found = m_throttles.find(deviceId);
    return found != m_throttles.end() ? found->second : Throttle{m_lookout ? 0.0 : 1.0};
}

void RuleKeeper::describe(Snapshot& snapshot) const {
    snapshot.ownerPause = m_pause;
    if (m_lookout && m_lookout->round > 0 && !m_awaitsAnswer)
        snapshot.circumstances = m_rulebook.circumstances();
}

} // namespace headframe
