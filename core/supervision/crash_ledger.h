#pragma once

#include "core/types/utilities/text.h"

// What the supervising parent and its child share. Internal to core/supervision.

#include <QCoreApplication>

#include <array>
#include <atomic>
#include <chrono>
#include <functional>

namespace headframe::supervision {

/// Lives in memory that both processes map, so it holds no pointers. The child writes while it runs, the parent
/// between two children.
struct CrashLedger {
    using Clock = std::chrono::steady_clock;
    using Chars = std::array<char, 192>;

    struct Slot {
        std::atomic<bool> taken;
        Chars deviceId;
    };
    struct Entry {
        Chars deviceId;
        Chars cause;
        bool certain;
        Clock::time_point time;
    };
    /// Left uninitialised, so that it takes memory only as it is used.
    struct Keepsake {
        size_t size;
        std::array<char, 4 << 20> bytes;
    };

    qint64 parentId = QCoreApplication::applicationPid();
    Clock::time_point firstStart = Clock::now();
    Clock::time_point lastStart = Clock::now();
    std::atomic<bool> hidden;
    std::atomic<bool> quitting;
    std::atomic<bool> reloadWanted;
    /// What the program returned, or -1.
    std::atomic<int> exitCode = -1;

    std::array<Slot, 128> scopes{};
    std::atomic<int> crashedSlot = -1;
    std::array<Entry, 64> crashes{};
    size_t crashCount = 0;
    size_t quickCrashesInARow = 0;
    /// Written in turns, so that a crash meanwhile leaves the earlier one whole.
    std::array<Keepsake, 2> keepsakes;
    std::atomic<int> wholeKeepsake = -1;

    /// Enters a crash of the child, and says whether to start another.
    bool restartAfter(const QString& cause);
};

/// Makes `ledger` the one that this process writes its notes to, and runs the program.
int runAsChild(CrashLedger& ledger, const std::function<int()>& program);
/// For the parent, once it starts no more children. It deals with no signal meanwhile, so it must not wait for a
/// reader.
void sayLastWords(const Text& sentence);
/// For a crash handler, on the thread that crashed. Safe in a signal handler.
void blameThisThread();
/// Implemented for each system: has the parent start its countdown.
void tellParentOfQuit();

inline constexpr std::chrono::seconds timeToQuit{10};

} // namespace headframe::supervision
