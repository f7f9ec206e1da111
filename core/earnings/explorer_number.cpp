#include "core/earnings/explorer_number.h"

#include <QRegularExpression>

#include <cmath>

namespace headframe {
namespace {

tl::unexpected<Error> notANumber() {
    return fail(Text::tr("Type a number such as 1,234,567 or 12.5 T, or leave it empty."));
}

/// With a decimal point, and no separators between thousands.
Result<QString> plainDigits(QString digits, const QLocale& locale) {
    static const QRegularExpression ambiguous(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    static const QRegularExpression ungrouped(R"(^\d*[.,]?\d+$)");
    // The decimal mark is not the one that groups. India groups by twos, but for the last three.
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([., '])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,]\d+)?$)");
    if (digits.contains(ambiguous) && !digits.contains(locale.decimalPoint()))
        return fail(Text::tr("That could be thousands or decimals. Leave out the separator, or use “%1” for decimals.")
                        .arg(locale.decimalPoint()));
    if (digits.contains(ungrouped))
        return digits.replace(u',', u'.');
    const QRegularExpressionMatch match = grouped.match(digits);
    if (!match.hasMatch())
        return notANumber();
    return digits.remove(match.captured(1)).replace(u',', u'.');
}

} // namespace

Result<double> parseExplorerNumber(const QString& text, const QString& ticker, const QLocale& locale) {
    static const QRegularExpression invisible(R"(\p{Cf})");
    static const QRegularExpression shape(R"(^[~≈]? ?([\d.,' ]*\d)(e[+-]?\d{1,2})? ?(?:([kmgbtpe])?h?)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    QString typed = text.normalized(QString::NormalizationForm_KC).remove(invisible).replace(u'’', u'\'').simplified();
    if (!ticker.isEmpty() && typed.endsWith(ticker, Qt::CaseInsensitive))
        typed = typed.chopped(ticker.size()).trimmed();
    if (typed.endsWith("/s", Qt::CaseInsensitive))
        return fail(Text::tr("That is a hashrate. Explorers show the difficulty beside it."));
    const QRegularExpressionMatch match = shape.match(typed);
    if (!match.hasMatch())
        return notANumber();
    const QString prefix = match.captured(3).toLower().replace(u'b', u'g');
    const double scale = prefix.isEmpty() ? 1 : std::pow(1000, QString("kmgtpe").indexOf(prefix) + 1);
    return plainDigits(match.captured(1), locale).map([&](const QString& digits) {
        return QString(digits + match.captured(2)).toDouble() * scale;
    });
}

} // namespace headframe
