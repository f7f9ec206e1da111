#include "core/system/gpu_nodes.h"

#include "core/system/system_files.h"

#include <QFileInfo>

namespace headframe {

QStringList listGpuNodes(const QString& root) {
    QStringList names;
    for (const char* driver : {"amdgpu", "i915", "nouveau", "nvidia", "xe"})
        names += listSystemFolder(root + "/sys/bus/pci/drivers/" + driver, "*:*");
    QStringList nodes = listSystemFolder(root + "/dev/dri", "renderD*");
    for (const char* wildcard : {"kfd", "nvidia[0-9]*", "nvidiactl", "nvidia-uvm"})
        nodes += listSystemFolder(root + "/dev", wildcard);
    for (const QString& node : std::as_const(nodes)) {
        names << node;
        if (QFileInfo(node).isWritable())
            names << node + " is open to us";
    }
    return names;
}

} // namespace headframe
