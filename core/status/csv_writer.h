#pragma once

#include <QJsonValue>
#include <QLocale>

#include <optional>

namespace headframe {

/// A table as RFC 4180 text.
class CsvWriter {
public:
    /// For programs: commas and decimal points.
    CsvWriter() = default;
    /// As a spreadsheet with these regional settings opens it by a double click.
    explicit CsvWriter(const QLocale& locale);

    /// Text stays text, whatever it starts with. Null is an empty cell, and a boolean `yes` or `no`.
    void addRow(const QList<QJsonValue>& cells);
    const QByteArray& text() const { return m_text; }

private:
    void addNumber(double number);
    void addText(const QString& text);

    char m_separator = ',';
    char m_decimalMark = '.';
    QByteArray m_text;
};

/// Null for what is not known.
QJsonValue cellOf(std::optional<double> number);
QJsonValue cellOf(const QString& text);

} // namespace headframe
