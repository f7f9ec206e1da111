#include "ui/earnings/what_pays_view.h"

#include "core/earnings/profit_wording.h"
#include "core/types/utilities/units.h"
#include "ui/earnings/cost_fields.h"
#include "ui/earnings/measure_bar.h"

#include <QHideEvent>

namespace headframe {

WhatPaysView::WhatPaysView(AppModel& model, Settings* draft)
    : Page(model), m_draft(draft), m_verdict(new Banner), m_device(makeComboBox()), m_currencyQuestion(new Banner),
      m_likelyCurrency(
          makeButton({}, "likelyCurrency", this,
                     [this] { m_costs->chooseCurrency(currenciesMeantBy(table().currency.symbol).value(0)); })),
      m_list(new ProfitList), m_details(Label::paragraph({}, Tone::Muted, TextSize::Small)),
      m_consentText(Label::paragraph({}, Tone::Muted, TextSize::Small)),
      m_consent(makeButton({}, "lookUpPrices", this,
                           [this, &model] {
                               const bool agrees = !model.settings().earnings.lookUpPrices;
                               if (m_draft)
                                   m_draft->earnings.lookUpPrices = agrees;
                               model.edit([agrees](Settings& changed) { changed.earnings.lookUpPrices = agrees; });
                           })),
      m_measure(new MeasureBar(model)), m_costs(new CostFields(model, draft, this)) {
    m_verdict->setObjectName("verdict");
    m_device->setMinimumContentsLength(30);
    m_device->setObjectName("profitDevice");
    m_device->setAccessibleName(tr("Show the figures of"));
    m_details->setObjectName("profitDetails");
    m_currencyQuestion->setObjectName("currencyBanner");
    m_currencyQuestion->addButton(m_likelyCurrency);

    auto* inputs = new Panel;
    inputs->column()->setSpacing(6);
    inputs->column()->setContentsMargins(12, 8, 12, 8);
    inputs->column()->addWidget(m_measure);
    inputs->column()->addLayout(makeConsentRow());
    inputs->column()->addLayout(makeCostRow());
    auto* figures = new Panel;
    figures->column()->setSpacing(4);
    figures->column()->setContentsMargins(8, 4, 8, 6);
    figures->column()->addWidget(m_list, 1);
    figures->column()->addWidget(m_details);
    m_list->setMinimumHeight(8 * fontMetrics().height());
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    QHBoxLayout* top = makeRow({m_verdict, m_device});
    top->setStretch(0, 1);
    column->addLayout(top);
    column->addWidget(m_currencyQuestion);
    column->addWidget(figures, 1);
    column->addWidget(inputs);

    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == WhatPays::name)
            showAgain();
    });
    connect(m_costs, &CostFields::edited, this, &WhatPaysView::showAgain);
    connect(m_device, &QComboBox::activated, this, &WhatPaysView::showRows);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &WhatPaysView::showDetails);
}

WhatPaysView::~WhatPaysView() {
    // Nothing here may hear of the cancelling, since the draft can be gone.
    disconnect(&model(), nullptr, this, nullptr);
    disconnect(&model().miner(), nullptr, this, nullptr);
    if (m_draft)
        m_measure->cancel();
}

QLayout* WhatPaysView::makeConsentRow() {
    m_consentText->setObjectName("consentText");
    QHBoxLayout* row = makeRow({m_consentText, m_consent}, panelGap);
    row->setStretch(0, 1);
    return row;
}

QLayout* WhatPaysView::makeCostRow() {
    QHBoxLayout* row = makeRow({});
    const auto add = [&](const QString& caption, QWidget* input, int characters) {
        auto* label = new Label(caption);
        label->setMinimumHeight(input->sizeHint().height());
        input->setAccessibleName(caption);
        input->setFixedWidth(characters * fontMetrics().horizontalAdvance(u'x'));
        row->addWidget(label, 0, Qt::AlignTop);
        row->addWidget(new Field(input, {}), 1, Qt::AlignTop);
    };
    add(tr("Currency"), m_costs->currency(), 26);
    add(tr("Price of a kWh"), m_costs->price(), 12);
    add(tr("Rest of the computer, in watts"), m_costs->otherWatts(), 9);
    return row;
}

void WhatPaysView::setOtherChoices(std::vector<ProfitList::OtherChoice> others) {
    m_others = std::move(others);
    m_shownFor.reset();
    refresh();
}

void WhatPaysView::showAgain() {
    m_shownFor.reset();
    if (isVisible())
        refresh();
}

void WhatPaysView::refresh() {
    if (m_shownFor == settings())
        return;
    m_shownFor = settings();
    m_pays = model().miner().topic<WhatPays>();
    if (m_draft) {
        // A CPU runtime that stands in for practice would not mine the coin that is being chosen.
        for (const DeviceSnapshot& shown : model().snapshot().devices) {
            const auto device = std::ranges::find(m_pays.basis.devices, shown.facts.id, &ProfitDevice::id);
            if (device != m_pays.basis.devices.end() && shown.facts.isCpuRuntime())
                device->countsByDefault = false;
        }
        m_pays.table = profitTable(m_pays.basis, *m_draft, m_pays.time);
    }

    Choices devices{{tr("All devices together"), QString()}};
    for (const DeviceProfits& device : table().devices)
        devices.append({printable(device.name), device.id});
    showChoices(m_device, devices, m_device->currentData().toString());
    m_device->setCurrentIndex(std::max(0, m_device->currentIndex()));
    m_device->setVisible(table().devices.size() > 1);

    const QString likely = currenciesMeantBy(table().currency.symbol).value(0);
    m_likelyCurrency->setText(tr("It is %1").arg(likely));
    m_likelyCurrency->setVisible(!likely.isEmpty());
    m_currencyQuestion->showMessage(
        Tone::Warning,
        !m_pays.isReady || table().currency.isKnown()
            ? QString()
            : currencyQuestion(settings()).translated() + u' ' +
                  tr("Choose it below. Until then, Headframe neither switches coins nor pauses at a loss."));
    m_measure->setRounds(roundsForAllCoins(m_pays.basis, table()));
    m_costs->refresh();
    showConsent();
    showRows();
    emit tableChanged();
}

void WhatPaysView::showConsent() {
    const EarningsSettings& saved = model().settings().earnings;
    const QStringList problems =
        saved.lookUpPrices ? translated(ProfitWording::problems(m_pays.feeds, m_pays.time)) : QStringList();
    m_consent->setText(saved.lookUpPrices ? tr("Stop looking up prices") : tr("Agree and look up prices"));
    m_consentText->setTone(!problems.isEmpty() ? Tone::Warning : saved.lookUpPrices ? Tone::Muted : Tone::Plain);
    m_consentText->setText(
        !saved.lookUpPrices
            ? tr("No price is looked up until you agree. If you do: %1").arg(ProfitWording::consent(saved).translated())
        : m_pays.isAsking    ? tr("Looking up prices…")
        : problems.isEmpty() ? ProfitWording::consent(saved).translated()
                             : problems.join(u'\n'));
}

const std::vector<ProfitRow>& WhatPaysView::shownRows() const {
    const auto device = std::ranges::find(table().devices, m_device->currentData().toString(), &DeviceProfits::id);
    return device == table().devices.end() ? table().rows : device->rows;
}

void WhatPaysView::showRows() {
    using enum ProfitWording::Outlook;
    m_list->showRows(shownRows(), table().currency, m_pays.time, m_others);
    const ProfitWording::Verdict verdict = ProfitWording::verdict(shownRows(), table());
    QStringList sentences{m_pays.isReady ? verdict.text.translated() : tr("Looking for devices…")};
    if (&shownRows() == &table().rows)
        sentences += translated(ProfitWording::differences(table())).mid(0, 3);
    if (verdict.outlook == Unknown && m_pays.isReady)
        sentences += tr("Electricity often costs more than the coins are worth.");
    m_verdict->showMessage(verdict.outlook == Gain   ? Tone::Good
                           : verdict.outlook == Loss ? Tone::Bad
                                                     : Tone::Accent,
                           sentences.join(u' '));
    showDetails();
}

void WhatPaysView::showDetails() {
    const auto row = std::ranges::find(shownRows(), m_list->choice(), &ProfitRow::coin);
    m_details->showText(row != shownRows().end() ? translated(ProfitWording::details(*row, table().currency)).join(u' ')
                        : m_draft                ? QString()
                                                 : tr("Select a coin to see where its figures come from."));
}

void WhatPaysView::hideEvent(QHideEvent* event) {
    Page::hideEvent(event);
    if (m_draft && !event->spontaneous())
        m_measure->cancel();
}

} // namespace headframe
