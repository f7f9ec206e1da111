#pragma once

#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace headframe::soak {

/// What the process holds, by name. Names of memory end in `_mib`.
using Footprint = std::map<QString, double>;

/// Heap in use, resident memory, threads and open handles.
Footprint measureFootprint();

/// The medians of the second and the last third of some samples. The first third is the warm-up.
struct Trend {
    double earlier = 0;
    double later = 0;
};

/// Empty with too few samples to tell.
std::map<QString, Trend> trendsOf(const std::vector<Footprint>& samples);

} // namespace headframe::soak
