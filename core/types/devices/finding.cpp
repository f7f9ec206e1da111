#include "core/types/devices/finding.h"

namespace headframe {

QString toString(Severity severity) {
    switch (severity) {
    case Severity::Note:
        return "note";
    case Severity::Warning:
        return "warning";
    case Severity::Problem:
        break;
    }
    return "problem";
}

QString toText(const Finding& finding) {
    QString text = QString("%1: %2 [%3]\n").arg(toString(finding.severity).toUpper(), finding.title, finding.rule);
    for (const auto& [label, part] : {std::pair{"Seen:   ", finding.evidence},
                                      {"Cost:   ", finding.cost},
                                      {"Remedy: ", finding.remedy},
                                      {"Run:    ", finding.command}}) {
        if (!part.isEmpty())
            text += QString("  %1%2\n").arg(label, part);
    }
    return text;
}

} // namespace headframe
