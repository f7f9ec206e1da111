#include "core/status/csv_writer.h"

#include "core/types/utilities/units.h"

#include <algorithm>
#include <cmath>

namespace headframe {

// The byte-order mark tells spreadsheets that names are in UTF-8.
CsvWriter::CsvWriter(const QLocale& locale)
    : m_decimalMark(locale.decimalPoint() == "," ? ',' : '.'), m_text("\uFEFF") {
    // These two write a decimal point, and still separate lists as their neighbours do.
    const bool isSwiss = locale.territory() == QLocale::Switzerland || locale.territory() == QLocale::Liechtenstein;
    if (m_decimalMark == ',' || isSwiss)
        m_separator = ';';
}

void CsvWriter::addRow(const QList<QJsonValue>& cells) {
    for (const QJsonValue& cell : cells) {
        if (&cell != &cells.first())
            m_text += m_separator;
        if (cell.isDouble())
            addNumber(cell.toDouble());
        else if (cell.isBool())
            m_text += cell.toBool() ? "yes" : "no";
        else if (cell.isString())
            addText(printable(cell.toString()).trimmed());
    }
    m_text += "\r\n";
}

void CsvWriter::addNumber(double number) {
    if (!std::isfinite(number))
        return;
    // Twelve digits leave out the noise of adding up. Neither an exponent nor grouping is read alike everywhere.
    const double rounded = number == std::round(number) ? number : QByteArray::number(number, 'g', 12).toDouble();
    m_text += QByteArray::number(rounded, 'f', QLocale::FloatingPointShortest).replace('.', m_decimalMark);
}

void CsvWriter::addText(const QString& text) {
    const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || QStringView(u" -_:").contains(c); };
    // A spreadsheet would run such a cell as a formula.
    QString cell = !text.isEmpty() && QStringView(u"=+-@").contains(text.front()) ? u'\'' + text : text;
    if (!std::ranges::all_of(cell, isPlain))
        cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
    m_text += cell.toUtf8();
}

QJsonValue cellOf(std::optional<double> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonValue cellOf(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace headframe
