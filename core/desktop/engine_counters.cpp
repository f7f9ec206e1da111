#include "core/desktop/engine_counters.h"

#include <QRegularExpression>

namespace headframe {

std::map<quint64, ProcessLoads> loadsByAdapter(const std::vector<EngineCounter>& counters) {
    // Drivers name their engines freely: 3D, Graphics_1, Cuda, High Priority Compute. Video and copying are left out.
    static const QRegularExpression name(
        R"(^pid_(\d+)_luid_0x([0-9a-f]{8})_0x([0-9a-f]{8})_.*_engtype_.*(3D|Graphics|Compute|Cuda))",
        QRegularExpression::CaseInsensitiveOption);
    std::map<quint64, ProcessLoads> loads;
    for (const EngineCounter& counter : counters) {
        if (const QRegularExpressionMatch parts = name.match(counter.instance); parts.hasMatch()) {
            const quint64 luid = (parts.captured(2) + parts.captured(3)).toULongLong(nullptr, 16);
            double& load = loads[luid][parts.captured(1).toLongLong()];
            load = std::max(load, std::min(counter.percent, 100.0));
        }
    }
    return loads;
}

} // namespace headframe
