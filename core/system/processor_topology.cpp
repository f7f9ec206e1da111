#include "core/system/processor_topology.h"

#include <hwloc.h>

#include <memory>

namespace headframe {
namespace {

/// A second-level cache of this size holds data that the last level does not.
constexpr quint64 kExclusiveCacheBytes = quint64{1} << 20;

// hwloc's plugins would load OpenCL and X11 to look for GPUs. Only a variable stops that, and it is set before any
// thread runs.
[[maybe_unused]] const bool pluginsAreOff = qputenv("HWLOC_PLUGINS_PATH", "/dev/null");

void restrictToAffinity(hwloc_topology_t topology) {
    const std::unique_ptr<hwloc_bitmap_s, decltype(&hwloc_bitmap_free)> allowed(hwloc_bitmap_alloc(),
                                                                                hwloc_bitmap_free);
    if (hwloc_get_cpubind(topology, allowed.get(), 0) == 0)
        hwloc_topology_restrict(topology, allowed.get(), 0);
}

quint64 usefulCacheBytes(hwloc_topology_t topology) {
    quint64 total = 0;
    for (const hwloc_obj_type_t level : {HWLOC_OBJ_L3CACHE, HWLOC_OBJ_L2CACHE}) {
        const bool isLast = total == 0;
        for (hwloc_obj_t cache = nullptr; (cache = hwloc_get_next_obj_by_type(topology, level, cache)) != nullptr;) {
            if (isLast || cache->attr->cache.size >= kExclusiveCacheBytes)
                total += cache->attr->cache.size;
        }
    }
    return total;
}

} // namespace

ProcessorTopology readProcessorTopology() {
    hwloc_topology_t topology = nullptr;
    if (hwloc_topology_init(&topology) != 0)
        return {};
    const std::unique_ptr<hwloc_topology, decltype(&hwloc_topology_destroy)> owner(topology, hwloc_topology_destroy);
    // Or it would move this thread to each core in turn, to ask it.
    hwloc_topology_set_flags(topology, HWLOC_TOPOLOGY_FLAG_DONT_CHANGE_BINDING);
    if (hwloc_topology_load(topology) != 0)
        return {};
    restrictToAffinity(topology);
    const int threads = hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_PU);
    const int cores = hwloc_get_nbobjs_by_type(topology, HWLOC_OBJ_CORE);
    return {.threads = quint32(threads),
            .cores = quint32(cores > 0 ? cores : threads),
            .cacheBytes = usefulCacheBytes(topology)};
}

} // namespace headframe
