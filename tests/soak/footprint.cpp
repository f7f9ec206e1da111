#include "tests/soak/footprint.h"

#include <QDir>

#include <malloc.h>
#include <span>
#include <unistd.h>

namespace headframe::soak {
namespace {

constexpr double kMebibyte = 1 << 20;
constexpr size_t kFewestSamples = 6;

double entriesIn(const QString& folder) {
    return static_cast<double>(QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size());
}

double residentBytes() {
    QFile file("/proc/self/statm");
    const QByteArray pages = file.open(QIODevice::ReadOnly) ? file.readAll().split(' ').value(1) : QByteArray();
    return pages.toDouble() * static_cast<double>(sysconf(_SC_PAGESIZE));
}

double medianOf(std::span<const Footprint> samples, const QString& name) {
    std::vector<double> values;
    for (const Footprint& sample : samples)
        values.push_back(sample.contains(name) ? sample.at(name) : 0);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

Footprint measureFootprint() {
    malloc_trim(0);
    const struct mallinfo2 heap = mallinfo2();
    return {{"heap_mib", static_cast<double>(heap.uordblks + heap.hblkhd) / kMebibyte},
            {"resident_mib", residentBytes() / kMebibyte},
            {"threads", entriesIn("/proc/self/task")},
            {"handles", entriesIn("/proc/self/fd")}};
}

std::map<QString, Trend> trendsOf(const std::vector<Footprint>& samples) {
    std::map<QString, Trend> trends;
    if (samples.size() < kFewestSamples)
        return trends;
    const size_t third = samples.size() / 3;
    const auto judged = std::span(samples).last(2 * third);
    for (const auto& [name, value] : samples.back())
        trends[name] = {medianOf(judged.first(third), name), medianOf(judged.last(third), name)};
    return trends;
}

} // namespace headframe::soak
