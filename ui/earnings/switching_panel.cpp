#include "ui/earnings/switching_panel.h"

#include "core/service/parts/earnings_requests.h"
#include "core/service/parts/switcher_requests.h"
#include "core/types/utilities/units.h"
#include "ui/background/schedule_editor.h"
#include "ui/earnings/cost_fields.h"
#include "ui/earnings/stranding_question.h"
#include "ui/widgets/check_box.h"
#include "ui/widgets/panel.h"

namespace headframe {

SwitchingPanel::SwitchingPanel(AppModel& model)
    : Page(model), m_hours(new ScheduleEditor([this](size_t index) { return makePriceField(index); })),
      m_usualPrice(Label::paragraph({}, Tone::Muted)), m_decisions(Label::paragraph()) {
    m_choices = {
        {new CheckBox(tr("Switch each GPU to the saved profile that pays best")), &SwitchingSettings::switchToBest},
        {new CheckBox(tr("Pause a GPU while its electricity costs more than it earns")),
         &SwitchingSettings::pauseAtLoss}};
    m_choices[0].first->setObjectName("switchToBest");
    m_choices[1].first->setObjectName("pauseAtLoss");
    for (const auto& [box, member] : m_choices) {
        connect(box, &QCheckBox::clicked, this, [this, &model, choice = member](bool on) {
            const auto choose = [choice, on](Settings& settings) { settings.switching.*choice = on; };
            unlessStranding(this, model, choose, [&model, choose] { model.edit(choose); });
        });
    }
    auto* grid = new CardGrid(60);
    grid->setCards({makeSwitching(), makePausing()});
    auto* decisions = new Panel(tr("Decisions"));
    m_decisions->setObjectName("decisions");
    decisions->column()->addWidget(m_decisions);
    QVBoxLayout* column = makeScrollingColumn(this, 0);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(grid);
    column->addWidget(decisions);
    column->addStretch(1);
    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == Decisions::name && isVisible())
            refresh();
    });
}

QWidget* SwitchingPanel::makeSwitching() {
    auto* form = new Form;
    const auto add = [&](const QString& label, const char* name, Range range, int SwitchingSettings::* member,
                         const QString& hint) {
        auto* edit = new NumberEdit(range, NumberEdit::Kind::Whole);
        form->add(label, edit, name, hint);
        m_numbers.emplace_back(edit, member);
        connect(edit, &NumberEdit::valueEntered, this, [this, member](std::optional<double> value) {
            model().edit([&](Settings& settings) {
                settings.switching.*member = qRound(value.value_or(SwitchingSettings().*member));
            });
        });
    };
    add(tr("Margin (%)"), "marginPercent", limits::marginPercent, &SwitchingSettings::marginPercent,
        tr("How much more it must pay, after a rebuild."));
    //: How long another coin must be ahead.
    add(tr("Lead (minutes)"), "leadMinutes", limits::switchingMinutes, &SwitchingSettings::leadMinutes,
        tr("For how long it must pay that much more."));
    add(tr("Shortest run (minutes)"), "shortestRunMinutes", limits::switchingMinutes,
        &SwitchingSettings::shortestRunMinutes, tr("How long a GPU stays after a switch."));
    auto* panel = new Panel(tr("Switch to the best"));
    panel->column()->addWidget(m_choices[0].first);
    panel->column()->addWidget(Label::paragraph(
        tr("Only measured coins with valid prices count. Each pool keeps your balance until it reaches that pool's "
           "minimum payout."),
        Tone::Muted));
    panel->column()->addWidget(form);
    panel->column()->addStretch(1);
    return panel;
}

QWidget* SwitchingPanel::makePausing() {
    connect(m_hours, &ScheduleEditor::removed, this, [this](size_t index) {
        model().edit([index](Settings& settings) {
            if (index < settings.electricityHours.size())
                settings.electricityHours.erase(settings.electricityHours.begin() + qsizetype(index));
        });
    });
    connect(m_hours, &ScheduleEditor::edited, this, [this](const std::vector<MiningHours>& schedule) {
        model().edit([&](Settings& settings) {
            settings.electricityHours.resize(schedule.size());
            for (size_t i = 0; i < schedule.size(); ++i)
                settings.electricityHours[i].hours = schedule[i];
        });
    });
    m_usualPrice->setObjectName("usualPrice");
    auto* panel = new Panel(tr("Pause at a loss"));
    panel->column()->addWidget(m_choices[1].first);
    panel->column()->addWidget(m_usualPrice);
    panel->column()->addWidget(m_hours);
    panel->column()->addStretch(1);
    return panel;
}

QWidget* SwitchingPanel::makePriceField(size_t index) {
    auto* price = m_prices.emplace_back(new NumberEdit(limits::price, NumberEdit::Kind::Decimal));
    price->setObjectName("hoursPrice");
    price->setAccessibleName(tr("Price of a kWh in these hours"));
    price->setPlaceholderText(tr("Price of a kWh"));
    connect(price, &NumberEdit::valueEntered, this,
            [this, index](std::optional<double> value) { enterPrice(index, value); });
    return new Field(price, {});
}

void SwitchingPanel::enterPrice(size_t index, std::optional<double> price) {
    const auto store = [this, index](std::optional<double> value) {
        model().edit([&](Settings& settings) {
            const Settings before = settings;
            if (index < settings.electricityHours.size())
                settings.electricityHours[index].pricePerKilowattHour = value;
            pinCurrency(before, settings);
        });
        m_prices[index]->resetValue(value);
    };
    const std::vector<PricedHours>& hours = model().settings().electricityHours;
    if (index >= hours.size() || hours[index].pricePerKilowattHour == price)
        return;
    queryAndStorePrice(this, price, currencyOf(model().settings()), model().miner().topic<WhatPays>().basis.market,
                       store);
}

void SwitchingPanel::refresh() {
    const Settings& settings = model().settings();
    for (const auto& [box, member] : m_choices)
        box->setChecked(settings.switching.*member);
    for (const auto& [edit, member] : m_numbers)
        edit->showValue(settings.switching.*member);
    std::vector<MiningHours> schedule;
    std::ranges::transform(settings.electricityHours, std::back_inserter(schedule), &PricedHours::hours);
    m_hours->showSchedule(schedule);
    for (size_t i = 0; i < schedule.size(); ++i)
        m_prices[i]->showValue(settings.electricityHours[i].pricePerKilowattHour);
    m_usualPrice->setText(
        settings.pricePerKilowattHour
            ? tr("A kWh costs %1 %2, unless hours below give another price. The first match counts.")
                  .arg(locale().toString(*settings.pricePerKilowattHour), printable(currencyOf(settings).symbol, 8))
            : tr("Electricity has no usual price yet, so only hours with a price below can be paused."));

    QStringList lines;
    for (const DeviceDecision& device : model().miner().topic<Decisions>().devices) {
        if (!device.reason.isEmpty())
            lines << printable(device.line().translated(), 1000);
    }
    const bool isOn = settings.switching.switchToBest || settings.switching.pauseAtLoss;
    m_decisions->setTone(lines.isEmpty() ? Tone::Muted : Tone::Plain);
    m_decisions->setText(!lines.isEmpty() ? lines.join(u'\n')
                         : isOn           ? tr("Decisions are made while a GPU is mining on a real pool.")
                                          : tr("Both are off, so each GPU mines for the profile that you gave it."));
}

} // namespace headframe
