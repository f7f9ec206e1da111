#pragma once

#include "core/alerts/rules/sign_reader.h"

namespace headframe {

/// Decides from snapshots what is worth telling, for the desktop and every channel alike. Each trouble is told once,
/// and so is its end; troubles that come together are one alert. It reads no clock and sends nothing.
class AlertRules {
public:
    struct Trouble {
        /// It was told, and its end was not.
        bool isOpen = false;
        /// It is open, but the owner has since done something about it, so it is news if it is still there.
        bool isNewsAgain = false;
        /// How often it was told before. The more often, the longer it must stay away to count as over.
        int relapses = -1;
        /// Its end was told since mining last began, so its return is news only if it costs much.
        bool hasEnded = false;
        Seconds presentFor{};
        Seconds absentFor{};
        Seconds unseenFor{};
    };

    /// What a program that is started again needs, so that it repeats nothing.
    struct Memory {
        std::map<QString, Trouble> troubles;
        std::map<QString, HashrateWatch::Usual> missedHashrates;
        SignReader::Gpus expectedGpus;
    };

    explicit AlertRules(Seconds driverPatience = {}) : m_reader(driverPatience) {}

    SignReader& reader() { return m_reader; }
    /// `settings` are those in force.
    std::vector<Alert> review(const Snapshot& snapshot, const Settings& settings);
    /// Mining has ended: gives what was being held back.
    std::vector<Alert> finish(const Settings& settings);
    /// Someone new is listening.
    void tellAgain();

    Memory memory() const;
    void recall(const Memory& memory);

private:
    void judge(const Sign& sign, Seconds elapsed);
    void countBlocks(const Snapshot& snapshot);
    std::vector<Alert> takeDue(const Settings& settings);
    void takeBlocks(std::vector<Alert>& alerts);

    SignReader m_reader;
    std::map<QString, Trouble> m_troubles;
    QDateTime m_time;
    bool m_wasRunning = false;
    bool m_couldMine = true;
    /// Held for a moment, since others may follow.
    std::vector<Sign> m_due;
    Seconds m_dueFor{};
    std::map<QString, int> m_blocksByProfile;
    int m_untoldBlocks = 0;
    QStringList m_luckyProfiles;
    Seconds m_blockWait{};
};

void describe(AlertRules::Trouble& trouble, auto& field) {
    field("open", trouble.isOpen);
    field("newsAgain", trouble.isNewsAgain);
    field("relapses", trouble.relapses);
}

void describe(AlertRules::Memory& memory, auto& field) {
    field("troubles", memory.troubles);
    field("missedHashrates", memory.missedHashrates);
    field("expectedGpus", memory.expectedGpus);
}

} // namespace headframe
