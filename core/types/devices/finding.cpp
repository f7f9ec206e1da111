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

Text nameOf(Severity severity) {
    switch (severity) {
    case Severity::Note:
        return Text::tr("Note");
    case Severity::Warning:
        return Text::tr("Warning");
    case Severity::Problem:
        break;
    }
    return Text::tr("Problem");
}

Text toText(const Finding& finding) {
    const Text heading = finding.severity == Severity::Note      ? Text::tr("NOTE: %1 [%2]")
                         : finding.severity == Severity::Warning ? Text::tr("WARNING: %1 [%2]")
                                                                 : Text::tr("PROBLEM: %1 [%2]");
    Texts lines{heading.arg(finding.title, finding.rule)};
    const auto add = [&](const Text& line, const Text& part) {
        if (!part.isEmpty())
            lines.push_back(line.arg(part));
    };
    //: Seen, Cost, Remedy and Run stand under each other in a terminal. Pad them to one width.
    add(Text::tr("Seen:   %1"), finding.evidence);
    add(Text::tr("Cost:   %1"), finding.cost);
    add(Text::tr("Remedy: %1"), finding.remedy);
    add(Text::tr("Run:    %1"), Text::verbatim(finding.command));
    return Text::join({Text::join(lines, "\n  "), Text::verbatim("\n")}, {});
}

} // namespace headframe
