#include "core/types/utilities/figures.h"

#include <QLocale>
#include <QRegularExpression>

namespace headframe {

QString withRegionalMarks(const QString& words) {
    static const QRegularExpression figure(R"(\A\d+(,\d{3})*(\.\d+)? ([kMGT]?H/[sW]|[KMGT]iB)\z)");
    if (words.isEmpty() || !words.front().isDigit() || !figure.match(words).hasMatch())
        return words;
    const QLocale locale;
    QString marked;
    for (const QChar c : words)
        marked += c == u'.' ? locale.decimalPoint() : c == u',' ? locale.groupSeparator() : QString(c);
    return marked;
}

} // namespace headframe
