#include "core/types/utilities/columns.h"

#include <QTextBoundaryFinder>

namespace headframe {
namespace {

/// By Qt's Unicode tables, since `wcwidth` depends on the locale and Windows lacks it.
int widthOf(char32_t character) {
    const QChar::Category category = QChar::category(character);
    if (category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing || category == QChar::Other_Format)
        return 0;
    if (const auto form = QChar::decompositionTag(character); form == QChar::Wide || form == QChar::Narrow)
        return form == QChar::Wide ? 2 : 1;
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul:
    case QChar::Script_Bopomofo:
        return 2;
    default:
        // These scripts share their punctuation, so it belongs to none of them.
        return character >= U'、' && character <= U'ー' ? 2 : 1;
    }
}

} // namespace

qsizetype displayWidth(const QString& text) {
    qsizetype width = 0;
    for (const uint character : text.toUcs4())
        width += widthOf(character);
    return width;
}

QString padded(const QString& text, qsizetype width, Qt::Alignment alignment) {
    const QString fill(std::max<qsizetype>(width - displayWidth(text), 0), u' ');
    return alignment == Qt::AlignLeft ? QString(text + fill) : QString(fill + text);
}

QString shortened(const QString& text, qsizetype width) {
    if (displayWidth(text) <= width)
        return text;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    qsizetype kept = 0;
    for (qsizetype left = width - 1; characters.toNextBoundary() > 0; kept = characters.position()) {
        left -= displayWidth(text.sliced(kept, characters.position() - kept));
        if (left < 0)
            break;
    }
    return text.first(kept) + u'…';
}

QStringList alignedLines(const QList<QStringList>& rows, const std::function<bool(qsizetype)>& isFigure) {
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.value(0).size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows)
            width = std::max(width, displayWidth(row[column]));
        const Qt::Alignment alignment = isFigure && isFigure(column) ? Qt::AlignRight : Qt::AlignLeft;
        for (qsizetype row = 0; row < rows.size(); ++row)
            lines[row] += padded(rows[row][column], width, alignment) + "  ";
    }
    for (QString& line : lines) {
        while (line.endsWith(u' '))
            line.chop(1);
    }
    return lines;
}

} // namespace headframe
