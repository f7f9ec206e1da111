#include "tests/ui/cut_off.h"

#include "ui/widgets/label.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>
#include <QTreeView>

namespace headframe::test {
namespace {

int widthOf(const QWidget& widget, const QString& text) {
    return widget.fontMetrics().horizontalAdvance(text);
}

bool fits(const QLabel& label) {
    if (const auto* own = qobject_cast<const Label*>(&label); own && !label.wordWrap())
        return own->fittingFont() || label.objectName() == "statusDetail";
    if (!label.wordWrap())
        return label.sizeHint().width() <= label.width();
    const QRect room = label.contentsRect();
    return label.heightForWidth(label.width()) <= label.height() &&
           (label.textFormat() != Qt::PlainText ||
            label.fontMetrics().boundingRect(room, Qt::TextWordWrap, label.text()).width() <= room.width() + 1);
}

bool fits(const QAbstractButton& button) {
    // The size hint has more padding than the text needs.
    return button.hasHeightForWidth() ? button.heightForWidth(button.width()) <= button.height()
                                      : button.sizeHint().width() - 4 <= button.width();
}

bool fits(const QComboBox& box) {
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const QRect room = box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box);
    return widthOf(box, box.currentText()) <= room.width();
}

QStringList cutOffCells(const QTreeView& table) {
    QStringList cut;
    const QAbstractItemModel& model = *table.model();
    for (int column = 0; column < model.columnCount(); ++column) {
        QStringList cells = model.headerData(column, Qt::Horizontal).toString().split(u'\n');
        const bool isRemark = column == model.columnCount() - 1 && table.header()->stretchLastSection();
        for (int row = 0; row < model.rowCount() && !isRemark; ++row) {
            if (!table.isFirstColumnSpanned(row, {}))
                cells << model.index(row, column).data().toString();
        }
        for (const QString& cell : std::as_const(cells)) {
            if (widthOf(table, cell) + 6 > table.columnWidth(column))
                cut << cell;
        }
    }
    if (table.header()->length() > table.viewport()->width())
        cut << "the last columns of " + table.objectName();
    return cut;
}

QStringList cutOffIn(const QWidget* widget) {
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && !label->text().isEmpty() && !fits(*label))
        return {label->text()};
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget);
        button && !button->text().isEmpty() && !fits(*button))
        return {button->text()};
    if (const auto* box = qobject_cast<const QComboBox*>(widget); box && !fits(*box))
        return {box->currentText()};
    if (const auto* edit = qobject_cast<const QLineEdit*>(widget);
        edit && edit->text().isEmpty() && widthOf(*edit, edit->placeholderText()) > edit->width() - 16)
        return {edit->placeholderText()};
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget); tabs && tabs->sizeHint().width() > tabs->width())
        return {tabs->tabText(tabs->count() - 1)};
    if (const auto* area = qobject_cast<const QScrollArea*>(widget); area && area->horizontalScrollBar()->maximum() > 0)
        return {"the right edge"};
    const auto* table = qobject_cast<const QTreeView*>(widget);
    return table ? cutOffCells(*table) : QStringList();
}

} // namespace

QStringList cutOffTexts(const QWidget& window) {
    QStringList cut;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == &window)
            cut += cutOffIn(widget);
    }
    cut.removeDuplicates();
    return cut;
}

} // namespace headframe::test
