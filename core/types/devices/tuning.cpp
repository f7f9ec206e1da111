#include "core/types/devices/tuning.h"

#include <QStringList>

#include <algorithm>

namespace headframe {

Tuning withDefaults(Tuning chosen, const std::vector<TuningParameter>& space) {
    for (const TuningParameter& parameter : space)
        chosen.try_emplace(parameter.name, parameter.values.front());
    return chosen;
}

bool offers(const std::vector<TuningParameter>& space, const QString& name, int value) {
    const auto parameter = std::ranges::find(space, name, &TuningParameter::name);
    return parameter != space.end() && std::ranges::count(parameter->values, value) > 0;
}

QString describe(const Tuning& tuning) {
    QStringList settings;
    for (const auto& [name, value] : tuning)
        settings << name + u'=' + QString::number(value);
    return settings.join(u' ');
}

QString describe(const std::vector<TuningParameter>& space) {
    QStringList parameters;
    for (const TuningParameter& parameter : space) {
        QStringList values;
        for (const int value : parameter.values)
            values << QString::number(value);
        parameters << parameter.name + u'=' + values.join(u'|');
    }
    return parameters.join(u' ');
}

} // namespace headframe
