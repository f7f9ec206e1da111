#include "ui/earnings/profit_list.h"

#include "core/earnings/profit_wording.h"
#include "ui/look/icons.h"
#include "ui/widgets/label.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <numeric>

namespace headframe {
namespace {

constexpr int kToneRole = Qt::UserRole + 1;

/// Takes each cell's colour from the palette when it is painted, so that it follows the theme.
class ToneDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Tighter than other lists, so that all coins show on a laptop.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 6};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const QColor color = toneColor(static_cast<Tone>(index.data(kToneRole).toInt()), option->palette);
        option->palette.setColor(QPalette::Text, color);
        option->palette.setColor(QPalette::HighlightedText, color);
    }
};

QString idOf(const QTreeWidgetItem* item) {
    return item->data(ProfitWording::Name, Qt::UserRole).toString();
}

Tone toneOf(const ProfitRow& row, int column) {
    const bool hasDoubts = !row.quote.doubts.empty();
    if (column == ProfitWording::Remark)
        return hasDoubts ? Tone::Warning : row.isRecommended ? Tone::Good : Tone::Muted;
    if (column == ProfitWording::Result && row.day.profit && !hasDoubts)
        return *row.day.profit < 0 ? Tone::Bad : Tone::Good;
    const bool isQuiet = column == ProfitWording::Price || (column != ProfitWording::Name && (hasDoubts || !row.speed));
    return isQuiet ? Tone::Muted : Tone::Plain;
}

/// Breaks it at its first space, if it has one.
QString onTwoLines(QString heading) {
    if (const qsizetype space = heading.indexOf(u' '); space > 0)
        heading[space] = u'\n';
    return heading;
}

} // namespace

ProfitList::ProfitList() {
    setObjectName("profitList");
    setAccessibleName(tr("What each coin pays"));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setUniformRowHeights(true);
    setItemDelegate(new ToneDelegate(this));
    setIconSize({14, 14});
    setHeaderLabels(translated(ProfitWording::headings()));
    header()->setSectionsMovable(false);
    for (int column = ProfitWording::Hashrate; column < columnCount(); ++column)
        headerItem()->setTextAlignment(column, Qt::AlignTrailing | Qt::AlignVCenter);
    headerItem()->setToolTip(ProfitWording::Income, tr("A day, after the pool's fee."));
    headerItem()->setToolTip(ProfitWording::BreakEven, tr("The electricity price at which the profit is zero."));
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (m_isShowing || !item)
            return;
        setChoice(idOf(item));
        emit chosen(m_choice);
    });
}

QTreeWidgetItem* ProfitList::itemAtRow(int row, const QString& id) {
    QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
    item->setData(ProfitWording::Name, Qt::UserRole, id);
    return item;
}

void ProfitList::showFigures(QTreeWidgetItem* item, const ProfitRow& row, const Currency& currency,
                             const QDateTime& now) {
    const QStringList cells = translated(ProfitWording::cells(row, currency, now));
    const QString toolTip = plainToolTip(translated(ProfitWording::details(row, currency)).join(u'\n'));
    item->setFirstColumnSpanned(false);
    for (int column = 0; column < cells.size(); ++column) {
        item->setText(column, cells[column]);
        item->setData(column, kToneRole, static_cast<int>(toneOf(row, column)));
        item->setToolTip(column, toolTip);
        item->setTextAlignment(column, (column == ProfitWording::Name ? Qt::AlignLeading : Qt::AlignTrailing) |
                                           Qt::AlignVCenter);
    }
}

void ProfitList::showRows(const std::vector<ProfitRow>& rows, const Currency& currency, const QDateTime& now,
                          const std::vector<OtherChoice>& others) {
    const QScopedValueRollback showing(m_isShowing, true);
    int count = 0;
    for (const ProfitRow& row : rows)
        showFigures(itemAtRow(count++, row.coin), row, currency, now);
    for (const OtherChoice& other : others) {
        if (std::ranges::find(rows, other.id, &ProfitRow::coin) != rows.end())
            continue;
        QTreeWidgetItem* item = itemAtRow(count++, other.id);
        item->setFirstColumnSpanned(true);
        for (int column = 0; column < columnCount(); ++column) {
            item->setText(column, column == ProfitWording::Name ? other.text : QString());
            item->setToolTip(column, {});
        }
    }
    while (topLevelItemCount() > count)
        delete topLevelItem(count);
    setChoice(m_choice);
    fitColumns();
}

void ProfitList::setChoice(const QString& id) {
    const QScopedValueRollback showing(m_isShowing, true);
    m_choice = id;
    QPixmap blank(iconSize());
    blank.fill(Qt::transparent);
    QTreeWidgetItem* current = nullptr;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        current = idOf(item) == m_choice ? item : current;
        item->setIcon(ProfitWording::Name, item == current ? icon(Glyph::Check, Tone::Accent) : blank);
    }
    if (current != currentItem())
        setCurrentItem(current);
}

std::vector<int> ProfitList::widthsUnder(const QStringList& headings) const {
    std::vector<int> widths;
    for (int column = 0; column < columnCount(); ++column) {
        int width = fontMetrics().size(0, headings[column]).width();
        for (int row = 0; row < topLevelItemCount(); ++row) {
            if (!topLevelItem(row)->isFirstColumnSpanned())
                width = std::max(width, fontMetrics().horizontalAdvance(topLevelItem(row)->text(column)));
        }
        widths.push_back(width + 10 + (column == ProfitWording::Name ? iconSize().width() + 6 : 0));
    }
    return widths;
}

void ProfitList::fitColumns() {
    QStringList headings = translated(ProfitWording::headings());
    std::vector<int> widths = widthsUnder(headings);
    const auto spareRoom = [&] { return viewport()->width() - std::reduce(widths.begin(), widths.end()); };
    if (spareRoom() < 0) {
        std::ranges::transform(headings, headings.begin(), onTwoLines);
        widths = widthsUnder(headings);
    }
    setHeaderLabels(headings);
    const int spare = spareRoom();
    // The remark is what gets cut short, since the line under the table says it in full.
    for (int column = 0; column < ProfitWording::Remark; ++column)
        setColumnWidth(column, widths[column] + std::max(0, spare / columnCount()));
    setColumnWidth(ProfitWording::Remark, header()->minimumSectionSize());
}

void ProfitList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void ProfitList::focusInEvent(QFocusEvent* event) {
    // Qt would make the first row current, which must not choose a coin.
    const QScopedValueRollback showing(m_isShowing, true);
    QTreeWidget::focusInEvent(event);
    setChoice(m_choice);
}

} // namespace headframe
