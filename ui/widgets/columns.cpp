#include "ui/widgets/columns.h"

#include "ui/widgets/panel.h"

namespace headframe {

QWidget* makeColumns(const QList<QWidget*>& first, const QList<QWidget*>& second, int narrowest) {
    QList<QWidget*> columns;
    for (const QList<QWidget*>& panels : {first, second}) {
        columns.append(new QWidget);
        columns.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* column = new QVBoxLayout(columns.last());
        column->setContentsMargins({});
        column->setSpacing(panelGap);
        for (QWidget* panel : panels)
            column->addWidget(panel);
        column->addStretch(1);
    }
    auto* grid = new CardGrid(narrowest);
    // Its height then follows its width, as wrapped texts need.
    grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    grid->setCards(columns);
    return grid;
}

} // namespace headframe
