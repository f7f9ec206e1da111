#pragma once

#include "core/algorithms/registry.h"
#include "core/doctor/computer.h"
#include "core/types/devices/device_fault.h"
#include "core/types/devices/finding.h"
#include "core/types/devices/sensor_reading.h"

#include <set>

namespace headframe {

/// What a device mines, or is set to mine.
struct Workload {
    AlgorithmPtr algorithm;
    /// A checked one: the job's, or an estimate for today.
    ChainPoint point;
    /// As last read while Headframe held none.
    std::optional<quint64> idleFreeBytes;
    /// At full intensity, once it has mined unhindered for a while: now, and at its best.
    std::optional<double> hashrate;
    double bestHashrate = 0;
};

/// What is known of a device beyond its driver's description.
struct DeviceCondition {
    /// Unset until the sensors have been read.
    std::optional<SensorReading> sensors;
    std::optional<int> targetWatts;
    std::optional<Workload> work;
};

struct Symptoms {
    /// A crash that no device is known to have caused has an empty `deviceId`.
    std::vector<DeviceFault> faults;
    /// By `DeviceFacts::id`.
    QMap<QString, DeviceCondition> conditions;
    /// Those that the owner's algorithms run on. What is wrong with another stops nothing.
    std::set<Runtime> runtimes{Runtime::OpenCl};
    /// To name the coins that would fit.
    Registry registry{std::vector<AlgorithmPtr>()};
    QDate today = QDate::currentDate();
};

/// The gravest first, and none for a healthy computer. Pure and quick.
std::vector<Finding> diagnose(const Computer& computer, const Symptoms& symptoms = {});

} // namespace headframe
