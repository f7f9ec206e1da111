#include "core/rules/system_surroundings.h"

#include "core/desktop/desktop_session.h"
#include "core/desktop/keep_awake.h"
#include "core/desktop/power_supply.h"
#include "core/rules/card_watch.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// For the battery, the processes and the cards. Input and windows are read at every look.
constexpr Seconds slowInterval = 3s;
constexpr Seconds awakeRetryInterval = 60s;

class SystemSurroundings : public Surroundings {
public:
    explicit SystemSurroundings(SurroundingsSources sources) : m_sources(std::move(sources)) {}

    Circumstances look(const Questions& questions) override {
        const Instant now = m_sources.now();
        if (std::exchange(m_questions, questions) != questions || now - m_slowLookAt >= slowInterval) {
            m_slowLookAt = now;
            m_slow = lookSlowly(now);
        }
        Circumstances seen = m_slow;
        if (questions.idleTime)
            seen.idleFor = m_desktop->idleTime();
        if (questions.fullScreen &&
            std::ranges::any_of(seen.cards, [this](const auto& card) { return givesWay(card.second); }))
            seen.fullScreenProgram = m_desktop->fullScreenProgram();
        seen.awakeProblem = holdAwake(now);
        return seen;
    }

private:
    bool givesWay(const CardUse& card) const { return card.drivesDisplay || m_questions.everyCard; }

    Circumstances lookSlowly(Instant now) {
        Circumstances seen;
        seen.onBattery = m_questions.battery && isOnBattery(m_sources.root);
        QStringList watched;
        for (const DeviceFacts& device : m_questions.devices) {
            if (!m_questions.fullScreen && !m_questions.cardLoad)
                break;
            CardWatch& card = m_cards.try_emplace(device.id, device, *m_processes, m_sources.nvmlLibrary).first->second;
            seen.cards[device.id].drivesDisplay = card.drivesDisplay(now);
            if (m_questions.cardLoad && givesWay(seen.cards[device.id]))
                watched << device.id;
        }
        if (!watched.isEmpty() || !m_questions.programs.isEmpty())
            m_processes->refresh(now, !watched.isEmpty());
        for (const QString& id : std::as_const(watched))
            m_cards.at(id).readLoad(seen.cards[id]);
        seen.listedProgram = m_processes->findRunning(m_questions.programs);
        return seen;
    }

    /// Gives what is wrong, or nothing.
    QString holdAwake(Instant now) {
        if (!m_questions.keepAwake) {
            m_awake.reset();
        } else if (!m_awake || (!*m_awake && now - m_awakeAskedAt >= awakeRetryInterval)) {
            m_awakeAskedAt = now;
            m_awake = keepAwake();
        }
        return m_awake && !*m_awake ? m_awake->error().message : QString();
    }

    SurroundingsSources m_sources;
    std::unique_ptr<DesktopSession> m_desktop = openDesktopSession();
    std::unique_ptr<ProcessWatch> m_processes = openProcessWatch(m_sources.root);
    std::map<QString, CardWatch> m_cards;
    Questions m_questions;
    Circumstances m_slow;
    Instant m_slowLookAt;
    std::optional<Result<std::shared_ptr<void>>> m_awake;
    Instant m_awakeAskedAt;
};

} // namespace

std::unique_ptr<Surroundings> openSurroundingsAt(const SurroundingsSources& sources) {
    return std::make_unique<SystemSurroundings>(sources);
}

std::unique_ptr<Surroundings> openSystemSurroundings() {
    return openSurroundingsAt({});
}

} // namespace headframe
