#pragma once

#include "core/doctor/doctor.h"
#include "core/engine/device/device_controller.h"

namespace headframe {

/// What a device's profile will ask of it, by today's date. Nothing for a device that is off or stores no DAG.
std::optional<Workload> expectedWorkload(const DevicePlan& plan, const Settings& settings,
                                         std::optional<quint64> idleFreeBytes);

/// Follows one device's hashrate at the times when Headframe does nothing to lower it, so that the doctor can tell when
/// the driver does.
class SteadyRate {
public:
    void observe(const DeviceSnapshot& device, const DevicePlan& plan, Instant now);
    void describe(Workload& work) const;

private:
    AlgorithmPtr m_algorithm;
    Tuning m_tuning;
    int m_intensityPercent = 100;
    Instant m_hinderedAt;
    std::optional<double> m_rate;
    double m_best = 0;
};

} // namespace headframe
