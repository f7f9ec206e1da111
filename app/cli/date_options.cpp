#include "app/cli/date_options.h"

#include <QRegularExpression>

namespace headframe::cli {

std::optional<DaySpan> parseDays(const QString& typed, QDate today) {
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression dashes(R"([\p{Pd}\x{2212}])");
    static const std::array shapes{
        QRegularExpression(R"(^(?<y>[0-9]{4})(?:[-/.](?<m>[0-9]{1,2})(?:[-/.](?<d>[0-9]{1,2}))?)?$)"),
        QRegularExpression(R"(^(?<y>[0-9]{4})(?<m>[0-9]{2})(?<d>[0-9]{2})$)"),
        QRegularExpression(R"(^(?<d>[0-9]{1,2})\. ?(?<m>[0-9]{1,2})\. ?(?<y>[0-9]{4})$)")};
    const QString text =
        typed.normalized(QString::NormalizationForm_KC).remove(invisible).replace(dashes, "-").trimmed().toLower();
    if (text == "today")
        return DaySpan{today, today};
    if (text == "yesterday")
        return DaySpan{today.addDays(-1), today.addDays(-1)};
    for (const QRegularExpression& shape : shapes) {
        const QRegularExpressionMatch match = shape.match(text);
        const auto part = [&](const char* name) { return match.hasCaptured(name) ? match.captured(name).toInt() : 1; };
        const QDate first(part("y"), part("m"), part("d"));
        if (!match.hasMatch() || !first.isValid())
            continue;
        if (match.hasCaptured("d"))
            return DaySpan{first, first};
        return DaySpan{first, first.addMonths(match.hasCaptured("m") ? 1 : 12).addDays(-1)};
    }
    return std::nullopt;
}

} // namespace headframe::cli
