#include "core/engine/worker/stage_planner.h"

#include "core/supervision/supervision.h"

#include <algorithm>

namespace headframe {

StagePlanner::StagePlanner(Searcher& searcher, QString deviceId, Hooks hooks)
    : m_searcher(searcher), m_deviceId(std::move(deviceId)), m_hooks(std::move(hooks)), m_thread([this] { run(); }) {}

StagePlanner::~StagePlanner() {
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
        m_cancel.request_stop();
    }
    m_wake.notify_one();
    m_thread.join();
}

void StagePlanner::want(const ChainPoint& point, const Tuning& tuning) {
    const auto wishFor = [&](const ChainPoint& at) { return Wish{m_searcher.stageKey(at), tuning, at}; };
    const auto next = m_searcher.nextPoint(point);
    std::vector<Wish> spares;
    std::ranges::transform(m_searcher.sparePoints(point), std::back_inserter(spares), wishFor);
    const std::scoped_lock lock(m_mutex);
    m_spares = std::move(spares);
    m_current = wishFor(point);
    m_next = next ? std::optional(wishFor(*next)) : std::nullopt;
    if (m_preparing && m_preparing != missingWish() && !isUrgent(*m_preparing))
        m_cancel.request_stop();
    m_wake.notify_one();
}

void StagePlanner::hold(bool held) {
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_held, held) != held)
        m_wake.notify_one();
}

StagePtr StagePlanner::ready() {
    const std::scoped_lock lock(m_mutex);
    if (m_failure)
        std::rethrow_exception(m_failure);
    return currentStage();
}

StagePtr StagePlanner::currentStage() const {
    const auto found = std::ranges::find_if(m_prepared, [&](const Prepared& each) { return each.wish == m_current; });
    return found == m_prepared.end() ? nullptr : found->stage;
}

bool StagePlanner::sharesCurrentDag(const Wish& wish) const {
    const QString key = m_searcher.dagKey(wish.point);
    return !key.isEmpty() && key == m_searcher.dagKey(m_current->point);
}

bool StagePlanner::isUrgent(const Wish& wish) const {
    return wish == m_current || (!currentStage() && sharesCurrentDag(wish));
}

bool StagePlanner::isWanted(const Prepared& prepared) const {
    if (prepared.wish == m_current)
        return prepared.stage != nullptr;
    const bool isAhead = prepared.wish == m_next || std::ranges::count(m_spares, prepared.wish) > 0;
    if (currentStage())
        return isAhead;
    // Another DAG may hold the only room that there is for the current one. The newest stage keeps the light cache.
    return prepared.stage && sharesCurrentDag(prepared.wish) && (isAhead || &prepared == &m_prepared.back());
}

std::optional<StagePlanner::Wish> StagePlanner::missingWish() const {
    const auto isMissing = [&](const Wish& wish) { return std::ranges::count(m_prepared, wish, &Prepared::wish) == 0; };
    if (!currentStage())
        return m_current;
    if (m_next && isMissing(*m_next))
        return m_next;
    const auto spare = std::ranges::find_if(m_spares, isMissing);
    return spare == m_spares.end() ? std::nullopt : std::optional(*spare);
}

void StagePlanner::run() {
    const supervision::DriverScope scope(m_deviceId);
    std::unique_lock lock(m_mutex);
    while (!m_closing && !m_failure) {
        releaseUnwanted(lock);
        m_preparing = missingWish();
        m_compilingAhead = m_preparing && currentStage() && sharesCurrentDag(*m_preparing);
        if (m_closing)
            break;
        if (!m_preparing) {
            m_hooks.progress(std::nullopt);
            m_wake.wait(lock);
            continue;
        }
        const Wish wish = *m_preparing;
        m_cancel = {};
        const std::stop_token stop = m_cancel.get_token();
        lock.unlock();
        StagePtr stage;
        std::exception_ptr failure;
        try {
            stage = prepare(wish, stop);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        m_preparing.reset();
        m_failure = failure;
        if (stage || !stop.stop_requested())
            m_prepared.push_back({wish, std::move(stage)});
        lock.unlock();
        m_hooks.changed();
        lock.lock();
    }
}

void StagePlanner::releaseUnwanted(std::unique_lock<std::mutex>& lock) {
    const auto isUnwanted = [&](const Prepared& each) { return !isWanted(each); };
    for (auto found = std::ranges::find_if(m_prepared, isUnwanted); found != m_prepared.end();
         found = std::ranges::find_if(m_prepared, isUnwanted)) {
        StagePtr stage = std::move(found->stage);
        m_prepared.erase(found);
        // Its memory is free only once its last launch has been collected.
        while (stage.use_count() > 1 && !m_closing)
            m_wake.wait_for(lock, std::chrono::milliseconds(1));
        lock.unlock();
        stage.reset();
        lock.lock();
    }
}

void StagePlanner::waitWhileHeld() {
    std::unique_lock lock(m_mutex);
    if (!m_held)
        return;
    // Progress that stands still would be taken for a stall.
    lock.unlock();
    m_hooks.progress(std::nullopt);
    lock.lock();
    m_wake.wait(lock, [&] { return !m_held || m_closing; });
}

StagePtr StagePlanner::prepare(const Wish& wish, const std::stop_token& stop) {
    const auto isUrgentNow = [&] {
        const std::scoped_lock lock(m_mutex);
        return isUrgent(wish);
    };
    const auto progress = [&](const Progress& step) {
        waitWhileHeld();
        m_hooks.progress(step);
    };
    const bool ahead = !isUrgentNow();
    try {
        return m_searcher.prepare(wish.point, wish.tuning, {stop, isUrgentNow, progress, m_hooks.freeMemoryBytes});
    } catch (const DeviceFailure& failure) {
        // It may still fit in place of the present one.
        if (ahead && (failure.kind == FaultKind::OutOfMemory || failure.kind == FaultKind::Unsuitable))
            return nullptr;
        throw;
    }
}

} // namespace headframe
