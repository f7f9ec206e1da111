#pragma once

#include "core/types/devices/device_facts.h"
#include "core/types/utilities/result.h"
#include "core/types/utilities/timing.h"

#include <map>
#include <vector>

namespace headframe {

/// What the rules in force need to know. Nothing else is looked at.
struct Questions {
    bool battery = false;
    bool idleTime = false;
    bool fullScreen = false;
    bool gpuLoad = false;
    /// Also the load on GPUs that drive no display.
    bool everyGpu = false;
    QStringList programs;
    std::vector<DeviceFacts> devices;
    /// The one request among the questions. It holds until the next look.
    bool keepAwake = false;

    bool operator==(const Questions&) const = default;
};

struct GpuUse {
    bool drivesDisplay = false;
    /// The other program that loads the GPU most, and the percentage of its time that this takes.
    QString program;
    double percent = 0;
    /// Why the load cannot be read, or empty.
    Text problem;
};

/// The answers, as plain values.
struct Circumstances {
    /// What was not asked keeps its default.
    Questions asked;
    bool onBattery = false;
    /// Since the last key or movement of the mouse.
    Result<Seconds> idleFor = fail(Text::tr("The desktop does not answer."));
    /// Empty when there is none.
    Result<QString> fullScreenProgram;
    /// One of `Questions::programs` that runs, or empty.
    QString listedProgram;
    /// By `DeviceFacts::id`.
    std::map<QString, GpuUse> gpus;
    /// Why the computer cannot be kept awake, or empty.
    Text awakeProblem;
};

/// The computer around the miner. A look can block on the desktop or a driver. One thread at a time.
class Surroundings {
public:
    virtual ~Surroundings() = default;
    virtual Circumstances look(const Questions& questions) = 0;
};

} // namespace headframe
