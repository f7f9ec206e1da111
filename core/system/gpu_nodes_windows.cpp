#include "core/system/gpu_nodes.h"

namespace headframe {

QStringList listGpuNodes(const QString& /*root*/) {
    return {};
}

} // namespace headframe
