#include "core/types/utilities/units.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace headframe {

QString formatHashrate(double hashesPerSecond) {
    constexpr std::array units{"H/s", "kH/s", "MH/s", "GH/s", "TH/s"};
    size_t unit = 0;
    for (; hashesPerSecond >= 999.95 && unit + 1 < units.size(); ++unit)
        hashesPerSecond /= 1000;
    const int decimals = unit == 0 ? 0 : (hashesPerSecond < 99.995 ? 2 : 1);
    return QString::number(hashesPerSecond, 'f', decimals) + u' ' + units[unit];
}

QString formatEfficiency(double hashesPerJoule) {
    return formatHashrate(hashesPerJoule).replace("/s", "/W");
}

QString formatBytes(quint64 bytes) {
    return QLocale::c().formattedDataSize(static_cast<qint64>(bytes));
}

QString formatAmount(double number) {
    const int magnitude = std::isnormal(number) ? static_cast<int>(std::floor(std::log10(std::abs(number)))) : 2;
    return QLocale().toString(number, 'f', std::clamp(2 - magnitude, 0, 8));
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
