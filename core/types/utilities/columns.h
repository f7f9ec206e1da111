#pragma once

#include <QStringList>

#include <functional>

// Text in a terminal's cells, of which a Chinese character takes two and an accent none.

namespace headframe {

qsizetype displayWidth(const QString& text);
/// Filled up with spaces to at least `width`.
QString padded(const QString& text, qsizetype width, Qt::Alignment alignment = Qt::AlignLeft);
/// Cut to at most `width`, with `…` in place of what does not fit.
QString shortened(const QString& text, qsizetype width);

/// A line for each row, in aligned columns. All rows are as long as the first. Figures are aligned to the right.
QStringList alignedLines(const QList<QStringList>& rows, const std::function<bool(qsizetype column)>& isFigure = {});

} // namespace headframe
