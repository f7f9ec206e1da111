#include "core/rules/system_surroundings.h"

#include "core/desktop/desktop.h"
#include "core/desktop/keep_awake.h"
#include "core/desktop/power_supply.h"
#include "core/rules/gpu_watch.h"

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// For the battery, the processes and the GPUs. Input and windows are read at every look.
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
            std::ranges::any_of(seen.gpus, [this](const auto& gpu) { return mayAutoPause(gpu.second); }))
            seen.fullScreenProgram = m_desktop->fullScreenProgram();
        seen.awakeProblem = holdAwake(now);
        return seen;
    }

private:
    bool mayAutoPause(const GpuUse& gpu) const { return gpu.drivesDisplay || m_questions.everyGpu; }

    Circumstances lookSlowly(Instant now) {
        Circumstances seen;
        seen.onBattery = m_questions.battery && isOnBattery(m_sources.root);
        QStringList watched;
        for (const DeviceFacts& device : m_questions.devices) {
            if (!m_questions.fullScreen && !m_questions.gpuLoad)
                break;
            GpuWatch& gpu = m_gpus.try_emplace(device.id, device, *m_processes, m_sources.nvmlLibrary).first->second;
            seen.gpus[device.id].drivesDisplay = gpu.drivesDisplay(now);
            if (m_questions.gpuLoad && mayAutoPause(seen.gpus[device.id]))
                watched << device.id;
        }
        if (!watched.isEmpty() || !m_questions.programs.isEmpty())
            m_processes->refresh(now, !watched.isEmpty());
        for (const QString& id : std::as_const(watched))
            m_gpus.at(id).readLoad(seen.gpus[id]);
        seen.listedProgram = m_processes->findRunning(m_questions.programs);
        return seen;
    }

    /// Gives what is wrong, or nothing.
    Text holdAwake(Instant now) {
        if (!m_questions.keepAwake) {
            m_awake.reset();
        } else if (!m_awake || (!*m_awake && now - m_awakeAskedAt >= awakeRetryInterval)) {
            m_awakeAskedAt = now;
            m_awake = keepAwake();
        }
        return m_awake && !*m_awake ? m_awake->error().message : Text();
    }

    SurroundingsSources m_sources;
    std::unique_ptr<Desktop> m_desktop = openDesktop();
    std::unique_ptr<ProcessWatch> m_processes = openProcessWatch(m_sources.root);
    std::map<QString, GpuWatch> m_gpus;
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
