#pragma once

#include "core/algorithms/opencl/program_text.h"

namespace headframe {

/// A DAG's buffers on a device. Calls throw `cl::Error` or `DeviceFailure`.
class Dag {
public:
    Dag(std::shared_ptr<const DeviceContext> context, const DagPlan& plan, DagKind kind = DagKind::Dag);

    const DagLayout& layout() const { return m_layout; }
    const std::vector<cl::Buffer>& parts() const { return m_parts; }

    /// Builds items `first` to `end` in slices short enough for a desktop and its watchdog: back to back while
    /// `control` is urgent, and otherwise leaving most of the time to mining. False if it was stopped.
    /// `itemsPerSecond` sizes the slices: 0 at first, then as urgent builds measure it, having the device to
    /// themselves.
    bool build(const cl::CommandQueue& queue, const cl::Program& program, const cl::Buffer& seed, quint32 first,
               quint32 end, const PrepareControl& control, double& itemsPerSecond);

private:
    std::shared_ptr<const DeviceContext> m_context;
    DagLayout m_layout;
    DagKind m_kind;
    quint32 m_workSize;
    std::vector<cl::Buffer> m_parts;
};

/// `Reference::dagSeed()` on the device.
cl::Buffer uploadSeed(const DeviceContext& context, const cl::CommandQueue& queue, QByteArrayView seed);

} // namespace headframe
