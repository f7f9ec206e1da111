#include "core/types/utilities/log_entry.h"

#include <QMap>

namespace headframe {

Text nameOfSource(const QString& source) {
    static const QMap<QString, Text> names{{kDoctorSource, Text::tr("Doctor")},
                                           {kPracticeLabel, Text::tr("Practice pool (earns nothing)")},
                                           {kHttpSource, Text::tr("HTTP endpoint")},
                                           {kCgminerSource, Text::tr("cgminer API")}};
    return names.value(source, Text::verbatim(source));
}

} // namespace headframe
