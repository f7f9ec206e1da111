#include "core/types/utilities/units.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace headframe {
namespace {

/// Divides by thousands until no more than three digits stand before the point, and gives the prefix for that.
QString scaleDown(double& number) {
    constexpr std::array prefixes{"", "k", "M", "G", "T", "P", "E"};
    size_t prefix = 0;
    for (; number >= 999.95 && prefix + 1 < prefixes.size(); ++prefix)
        number /= 1000;
    return prefixes.at(prefix);
}

Text formatHashes(double hashes, const char* unit) {
    const QString prefix = scaleDown(hashes);
    const int decimals = prefix.isEmpty() ? 0 : (hashes < 99.995 ? 2 : 1);
    return Text::figure(QString::number(hashes, 'f', decimals) + u' ' + prefix + unit);
}

} // namespace

Text formatNumber(double number, int decimals) {
    static const QLocale english(QLocale::English);
    return Text::figure(english.toString(number, 'f', decimals < 0 ? QLocale::FloatingPointShortest : decimals));
}

Text formatAmount(double number) {
    const int magnitude = std::isnormal(number) ? static_cast<int>(std::floor(std::log10(std::abs(number)))) : 2;
    return formatNumber(number, std::clamp(2 - magnitude, 0, 8));
}

Text formatWithPrefix(double number, const QString& unit) {
    const QString prefix = scaleDown(number);
    return withUnit(number < 0.001 ? Text::figure(QString::number(number, 'g', 3)) : formatAmount(number),
                    prefix + unit);
}

Text formatHashrate(double hashesPerSecond) {
    return formatHashes(hashesPerSecond, "H/s");
}

Text formatEfficiency(double hashesPerJoule) {
    return formatHashes(hashesPerJoule, "H/W");
}

Text formatBytes(quint64 bytes) {
    return Text::figure(QLocale::c().formattedDataSize(static_cast<qint64>(bytes)));
}

Text withUnit(const Text& figure, const QString& unit) {
    return Text::join({figure, Text::verbatim(unit)}, " ");
}

QString printable(QStringView text, qsizetype longest) {
    QString line = text.left(longest).toString();
    for (QChar& c : line) {
        const auto category = c.category();
        if (category == QChar::Other_Control || category == QChar::Other_Format || c.isSpace())
            c = u' ';
    }
    return text.size() > longest ? line.trimmed() + u'…' : line.trimmed();
}

} // namespace headframe
