#include "ui/earnings/earnings_page.h"

#include "ui/earnings/payouts_panel.h"
#include "ui/earnings/switching_panel.h"
#include "ui/earnings/what_pays_view.h"

#include <QTabWidget>

namespace headframe {

EarningsPage::EarningsPage(AppModel& model) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("earningsTabs");
    auto* whatPays = new QWidget;
    QVBoxLayout* inner = makeScrollingColumn(whatPays, 0);
    inner->setContentsMargins(0, 8, 0, 0);
    inner->addWidget(new WhatPaysView(model), 1);
    tabs->addTab(whatPays, tr("What pays"));
    tabs->addTab(new PayoutsPanel(model), tr("Payouts"));
    tabs->addTab(new SwitchingPanel(model), tr("Switching"));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(pageMargin, 8, pageMargin, pageMargin);
    column->addWidget(tabs);
}

} // namespace headframe
