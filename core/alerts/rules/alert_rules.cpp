#include "core/alerts/rules/alert_rules.h"

#include "core/alerts/rules/alert_wording.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr Seconds kGatheringTime = 3s;
/// How long a trouble must stay away to be over, by its relapses.
constexpr std::array<Seconds, 3> kCalm{1min, 30min, 6h};
constexpr int kMostRelapses = kCalm.size() - 1;
/// A hot GPU that resumes takes minutes to reach its cut-off again.
constexpr Seconds kCalmAfterHeat = 10min;
constexpr Seconds kRelapsePatience = 5min;
/// A trouble that returns later is a new one.
constexpr Seconds kForgetAfter = 12h;
/// On a test network, every share is a block.
constexpr Seconds kBetweenBlocks = 10min;
/// A longer gap between snapshots is a sleep, or a clock that was set.
constexpr Seconds kLongestStep = 5s;

QString keyOf(const Sign& sign) {
    return toString(sign.cause) + u' ' + sign.key;
}

Seconds calmAfter(AlertCause cause, int relapses) {
    return std::max(kCalm.at(std::clamp(relapses, 0, kMostRelapses)),
                    cause == AlertCause::Heat ? kCalmAfterHeat : Seconds());
}

} // namespace

std::vector<Alert> AlertRules::review(const Snapshot& snapshot, const Settings& settings) {
    const Seconds gap = std::chrono::milliseconds(m_time.msecsTo(snapshot.time));
    const Seconds elapsed = std::clamp(gap, Seconds(), kLongestStep);
    m_time = snapshot.time;
    m_dueFor = m_due.empty() ? Seconds() : m_dueFor + elapsed;
    m_blockWait -= elapsed;

    for (auto& [key, trouble] : m_troubles)
        trouble.unseenFor += elapsed;
    for (const Sign& sign : m_reader.read(snapshot, settings, elapsed))
        judge(sign, elapsed);
    std::erase_if(m_troubles, [](const auto& entry) {
        return entry.second.unseenFor > kForgetAfter || entry.second.absentFor > kForgetAfter;
    });
    countBlocks(snapshot);
    if (!snapshot.running)
        return finish(settings);

    m_wasRunning = true;
    m_couldMine = snapshot.problem.isEmpty();
    // The next crash may come before the time is up.
    const bool hurries = std::ranges::count(m_due, AlertCause::Crash, &Sign::cause) > 0;
    std::vector<Alert> alerts = m_dueFor >= kGatheringTime || hurries ? takeDue(settings) : std::vector<Alert>();
    if (m_blockWait <= Seconds())
        takeBlocks(alerts);
    return alerts;
}

void AlertRules::judge(const Sign& sign, Seconds elapsed) {
    const QString key = keyOf(sign);
    if (!sign.isPresent && !m_troubles.contains(key))
        return;
    Trouble& trouble = m_troubles[key];
    trouble.unseenFor = {};
    bool isDue = false;
    if (sign.isPresent) {
        trouble.absentFor = {};
        const Seconds patience = std::max(sign.patience, trouble.hasEnded ? kRelapsePatience : Seconds());
        trouble.presentFor = std::min(trouble.presentFor + elapsed, patience);
        isDue = trouble.presentFor >= patience && (!trouble.isOpen || trouble.isNewsAgain);
    } else {
        trouble.absentFor += elapsed;
        // It wears off slowly, so that outages which are each too short to tell add up.
        trouble.presentFor = std::max(trouble.presentFor - elapsed / 4, Seconds());
        isDue = trouble.isOpen && trouble.absentFor >= calmAfter(sign.cause, trouble.relapses);
    }
    const auto waiting = std::ranges::find(m_due, key, keyOf);
    if (isDue && waiting == m_due.end())
        m_due.push_back(sign);
    else if (sign.isPresent && waiting != m_due.end() && !waiting->isPresent)
        m_due.erase(waiting);
}

void AlertRules::countBlocks(const Snapshot& snapshot) {
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        const int found = profile.blocksFound - std::exchange(m_blocksByProfile[profile.name], profile.blocksFound);
        if (found <= 0 || profile.practice)
            continue;
        m_untoldBlocks += found;
        if (!m_luckyProfiles.contains(profile.name))
            m_luckyProfiles << profile.name;
    }
}

std::vector<Alert> AlertRules::takeDue(const Settings& settings) {
    std::map<std::pair<bool, AlertCause>, std::vector<Sign>> alike;
    for (const Sign& sign : std::exchange(m_due, {}))
        alike[{sign.isPresent, sign.cause}].push_back(sign);
    std::vector<Alert> alerts;
    for (const auto& [what, signs] : alike) {
        const bool isPresent = what.first;
        bool isRelapse = false;
        for (const Sign& sign : signs) {
            Trouble& trouble = m_troubles[keyOf(sign)];
            trouble.isOpen = isPresent;
            trouble.hasEnded = !isPresent;
            trouble.isNewsAgain = false;
            if (isPresent)
                trouble.relapses = std::min(trouble.relapses, kMostRelapses - 1) + 1;
            else
                trouble.presentFor = {};
            isRelapse = isRelapse || trouble.relapses > 0;
        }
        alerts.push_back(isPresent ? AlertWording::trouble(signs, isRelapse, settings, m_time)
                                   : AlertWording::recovery(signs, m_time));
    }
    return alerts;
}

void AlertRules::takeBlocks(std::vector<Alert>& alerts) {
    if (m_untoldBlocks == 0)
        return;
    alerts.push_back(
        AlertWording::blocks(std::exchange(m_untoldBlocks, 0), std::exchange(m_luckyProfiles, {}), m_time));
    m_blockWait = kBetweenBlocks;
}

std::vector<Alert> AlertRules::finish(const Settings& settings) {
    std::vector<Alert> alerts = takeDue(settings);
    takeBlocks(alerts);
    if (!std::exchange(m_wasRunning, false))
        return alerts;
    for (auto& [key, trouble] : m_troubles) {
        trouble.presentFor = {};
        trouble.hasEnded = false;
        // A miner that cannot mine ends by itself, and whatever starts it again, or a watchdog, has fixed nothing.
        trouble.isNewsAgain = trouble.isOpen && m_couldMine && trouble.relapses < kMostRelapses;
    }
    // The owner knows of these, and may have taken them out.
    for (const QString& id : m_reader.missingGpus()) {
        if (const auto told = m_troubles.find(keyOf({AlertCause::GpuFailed, id}));
            told != m_troubles.end() && told->second.isOpen)
            m_reader.forgetGpu(id);
    }
    return alerts;
}

void AlertRules::tellAgain() {
    for (auto& [key, trouble] : m_troubles) {
        trouble.isNewsAgain = trouble.isOpen;
        trouble.hasEnded = false;
        trouble.relapses = -1;
    }
}

AlertRules::Memory AlertRules::memory() const {
    return {m_troubles, m_reader.missedHashrates(), m_reader.expectedGpus()};
}

void AlertRules::recall(const Memory& memory) {
    m_troubles = memory.troubles;
    m_reader.expectHashrates(memory.missedHashrates);
    m_reader.expectGpus(memory.expectedGpus);
}

} // namespace headframe
