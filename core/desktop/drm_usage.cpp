#include "core/desktop/drm_usage.h"

#include <QHash>

namespace headframe {

DrmUsage DrmUsage::parse(const QString& fdinfo, Instant now) {
    QHash<QString, QString> values;
    for (const QString& line : fdinfo.split(u'\n'))
        values[line.section(u':', 0, 0)] = line.section(u':', 1).trimmed();
    const auto number = [&](const QString& key) { return values.value(key).section(u' ', 0, 0).toDouble(); };

    DrmUsage usage{values.value("drm-pdev"), values.value("drm-client-id")};
    // The names of amdgpu, i915 and xe.
    for (const QString engine : {"gfx", "compute", "render", "rcs", "ccs"}) {
        if (values.contains("drm-total-cycles-" + engine))
            usage.engines[engine] = {number("drm-cycles-" + engine), number("drm-total-cycles-" + engine)};
        else if (values.contains("drm-engine-" + engine))
            usage.engines[engine] = {number("drm-engine-" + engine), now.time_since_epoch().count() * 1e9};
    }
    return usage;
}

double DrmUsage::percentSince(const DrmUsage& before) const {
    double percent = 0;
    for (const auto& [name, engine] : engines) {
        const auto earlier = before.engines.find(name);
        if (earlier != before.engines.end() && engine.elapsed > earlier->second.elapsed) {
            percent = std::max(percent,
                               100 * (engine.busy - earlier->second.busy) / (engine.elapsed - earlier->second.elapsed));
        }
    }
    return std::min(percent, 100.0);
}

} // namespace headframe
