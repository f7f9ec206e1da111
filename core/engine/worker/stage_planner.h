#pragma once

#include "core/algorithms/searcher.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace headframe {

/// Prepares a device's stages on a thread of its own: first the one that is needed, then the one that will be, then
/// the spares for a chain that jumps.
class StagePlanner {
public:
    struct Hooks {
        /// All are called on the planner's thread, and must not call it. `progress` gets nothing when it falls idle.
        std::function<void(const std::optional<Progress>&)> progress;
        std::function<void()> changed;
        std::function<std::optional<quint64>()> freeMemoryBytes;
    };

    StagePlanner(Searcher& searcher, QString deviceId, Hooks hooks);
    ~StagePlanner();
    Q_DISABLE_COPY_MOVE(StagePlanner)

    void want(const ChainPoint& point, const Tuning& tuning);
    /// While held, a preparation waits at its next step, and keeps what it has built.
    void hold(bool held);
    /// The wanted stage, or null while it is being prepared. Hold it no longer than its launches last, since its
    /// memory may be needed for the next. Throws what a preparation threw.
    StagePtr ready();
    /// Whether it is preparing a later stage that needs only a program.
    bool isCompilingAhead() const { return m_compilingAhead; }

private:
    struct Wish {
        QString key;
        Tuning tuning;
        ChainPoint point;

        bool operator==(const Wish& other) const { return key == other.key && tuning == other.tuning; }
    };
    struct Prepared {
        Wish wish;
        /// Null if there was no room to build it ahead.
        StagePtr stage;
    };

    void run();
    StagePtr currentStage() const;
    bool sharesCurrentDag(const Wish& wish) const;
    /// Whether the device waits for this preparation, or for the DAG that it builds.
    bool isUrgent(const Wish& wish) const;
    bool isWanted(const Prepared& prepared) const;
    std::optional<Wish> missingWish() const;
    void releaseUnwanted(std::unique_lock<std::mutex>& lock);
    void waitWhileHeld();
    StagePtr prepare(const Wish& wish, const std::stop_token& stop);

    Searcher& m_searcher;
    const QString m_deviceId;
    const Hooks m_hooks;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::optional<Wish> m_current;
    std::optional<Wish> m_next;
    std::vector<Wish> m_spares;
    std::optional<Wish> m_preparing;
    std::stop_source m_cancel;
    std::vector<Prepared> m_prepared;
    std::exception_ptr m_failure;
    std::atomic<bool> m_compilingAhead = false;
    bool m_held = false;
    bool m_closing = false;
    std::thread m_thread;
};

} // namespace headframe
