#include "ui/wizard/coin_step.h"

#include "core/earnings/estimates.h"
#include "ui/devices/device_controls.h"
#include "ui/wording.h"

#include <QRadioButton>

namespace headframe {

CoinStep::CoinStep(AppModel& model, Settings& draft)
    : WizardStep(model, draft, tr("Coin"), tr("What would you like to mine?"),
                 tr("Bitcoin and Litecoin are left out, since only dedicated chips earn anything there. Such chips "
                    "also do most of the mining of coins marked *.")),
      m_trial(model) {
    auto* caution = new Banner;
    column()->addWidget(makeOffers());
    column()->addWidget(caution);
    column()->addWidget(makeTrialPanel());
    caution->showMessage(Tone::Warning, tr("The electricity may cost more than the coins are worth. It often does."));
    connect(&m_trial, &SpeedTrial::changed, this, &CoinStep::refresh);
}

Panel* CoinStep::makeOffers() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(9);
    const QStringList headings{{}, tr("Fits"), tr("Speed"), tr("Power"), tr("Cost a day")};
    const std::array stretches{0, 5, 4, 3, 4};
    for (int index = 1; index < headings.size(); ++index) {
        grid->addWidget((new Label(headings[index], Tone::Muted, TextSize::Small))->filling(), 0, index);
        grid->setColumnStretch(index, stretches.at(index));
    }
    const auto add = [&](const Coin* coin, const QString& title) {
        const auto cell = [] { return (new Label)->filling(); };
        const Offer offer{
            coin, coin ? coin->algorithm : QString(), {}, new QRadioButton(title), cell(), cell(), cell(), cell()};
        const QString name = coin ? coin->id : "practice";
        offer.choice->setObjectName(name);
        offer.fits->setObjectName(name + "Fits");
        offer.speed->setObjectName(name + "Speed");
        offer.cost->setObjectName(name + "Cost");
        const int row = grid->rowCount();
        int index = 0;
        for (QWidget* widget :
             std::initializer_list<QWidget*>{offer.choice, offer.fits, offer.speed, offer.watts, offer.cost})
            grid->addWidget(widget, row, index++);
        connect(offer.choice, &QRadioButton::clicked, this,
                [this, place = m_offers.size()] { choose(m_offers[place]); });
        m_offers.append(offer);
    };
    for (const Coin& coin : knownCoins()) {
        // Where there is no DAG to hold them back, ASICs are thousands of times faster than a GPU.
        const Result<AlgorithmPtr> algorithm = model().registry().find(coin.algorithm);
        if (!algorithm || (coin.minedByAsics && (*algorithm)->datasetBytes((*algorithm)->pointAt(0)) == 0))
            continue;
        add(&coin, tr("%1 (%2)").arg(coin.name, coin.ticker) + (coin.minedByAsics ? " *" : ""));
    }
    add(nullptr, Wording::practice());
    auto* panel = new Panel;
    panel->column()->addLayout(grid);
    return panel;
}

Panel* CoinStep::makeTrialPanel() {
    m_measure = makeButton({}, "measure", this, [this] { toggleTrial(); });
    m_progress = new ProgressBar;
    m_trialState = Label::paragraph();
    m_trialState->setObjectName("trialState");
    m_tariff = new NumberEdit(limits::price, NumberEdit::Kind::Decimal);
    m_tariff->setPlaceholderText(tr("Optional"));
    connect(m_tariff, &NumberEdit::valueTyped, this, [this](std::optional<double> price) {
        draft().pricePerKilowattHour = price;
        refresh();
    });
    auto* currency = new QLineEdit(draft().currency);
    currency->setAccessibleName(tr("Currency"));
    currency->setMaxLength(8);
    currency->setFixedWidth(8 * fontMetrics().horizontalAdvance(u'x'));
    connect(currency, &QLineEdit::textEdited, this, [this](const QString& text) {
        draft().currency = text.trimmed();
        refresh();
    });
    auto* form = new Form;
    form->add(tr("Price of a kWh"), m_tariff, "tariff")->addBeside(currency);

    auto* panel = new Panel;
    QHBoxLayout* row = makeRow({m_trialState, m_measure}, panelGap);
    row->setStretch(0, 1);
    panel->column()->addLayout(row);
    panel->column()->addWidget(m_progress);
    panel->column()->addWidget(form);
    return panel;
}

QString CoinStep::practiceAlgorithm() const {
    // The first that has devices and suits them all. A dataset takes a CPU runtime many minutes, some cards cannot
    // hold one, and a device that the owner switched on comes before a stand-in.
    const QString usual = GroupSettings().algorithm;
    QStringList candidates{usual, "sha256d"};
    for (const AlgorithmPtr& algorithm : model().registry().all())
        candidates.append(algorithm->traits().name);
    for (const QString& name : std::as_const(candidates)) {
        const DeviceFit fit = DeviceFit::find(model(), draft(), name, nullptr);
        const bool poorStandIn =
            std::ranges::any_of(fit.fitting, &DeviceFacts::isCpuRuntime) && (name == usual || !fit.idle.isEmpty());
        if (!fit.fitting.empty() && fit.tooSmall.empty() && !poorStandIn)
            return name;
    }
    return usual;
}

void CoinStep::enter() {
    const GroupSettings& group = draft().groups.front();
    m_offers.last().algorithm = practiceAlgorithm();
    for (Offer& offer : m_offers) {
        offer.fit = DeviceFit::find(model(), draft(), offer.algorithm, offer.coin);
        const size_t fitting = offer.fit.fitting.size();
        const size_t all = fitting + offer.fit.tooSmall.size();
        const bool isCurrent = offer.coin ? !group.practice && findCoin(group.coin) == offer.coin : group.practice;
        // Without a chain's pace, today's size of its DAG is a guess.
        const AlgorithmPtr algorithm = *model().registry().find(offer.algorithm);
        const bool isSure =
            !offer.coin || algorithm->traits().pace || algorithm->datasetBytes(algorithm->pointAt(0)) == 0;
        offer.fits->setText(all == 0         ? tr("No device")
                            : fitting == 0   ? tr("Too little VRAM")
                            : fitting == all ? (isSure ? tr("Yes") : tr("Perhaps"))
                                             : tr("%1 of %2 devices").arg(fitting).arg(all));
        offer.fits->setTone(fitting == 0 ? Tone::Muted : fitting == all && isSure ? Tone::Good : Tone::Warning);
        offer.fits->setToolTip(plainToolTip(offer.fit.details.join(u'\n')));
        offer.choice->setEnabled(fitting > 0 || !offer.coin || isCurrent);
        offer.choice->setChecked(isCurrent);
    }
    m_tariff->showValue(draft().pricePerKilowattHour);
}

bool CoinStep::confirm() {
    if (m_offers.last().choice->isChecked())
        choose(m_offers.last());
    return true;
}

void CoinStep::choose(const Offer& offer) {
    GroupSettings& group = draft().groups.front();
    if (!group.pools.empty())
        m_groupByCoin[group.coin] = group;
    if (offer.coin && findCoin(group.coin) != offer.coin)
        group = m_groupByCoin.value(offer.coin->id, {.name = group.name, .coin = offer.coin->id});
    group.practice = !offer.coin;
    // Pools that are kept for later stay with their coin and algorithm.
    if (offer.coin || group.pools.empty())
        group.algorithm = offer.algorithm;
    if (!offer.coin && group.pools.empty())
        group.coin.clear();
}

void CoinStep::toggleTrial() {
    if (m_trial.isRunning()) {
        m_trial.cancel();
        return refresh();
    }
    // Cards that fit only a younger coin get a round of their own, so that the others are measured on today's dataset.
    std::vector<MeasuringRound> rounds;
    QMap<QString, QStringList> planned;
    for (const Offer& offer : std::as_const(m_offers)) {
        MeasuringRound round{offer.algorithm};
        for (const DeviceFacts& device : offer.fit.fitting) {
            // A device that only this offer would switch on stays off until the offer is chosen.
            const bool isOn =
                offer.choice->isChecked() || draft().device(device.id).enabled.value_or(device.isDiscreteGpu());
            if (isOn && !planned[offer.algorithm].contains(device.id))
                round.deviceIds.append(device.id);
        }
        planned[offer.algorithm].append(round.deviceIds);
        if (!round.deviceIds.isEmpty())
            rounds.push_back(round);
    }
    m_trial.start(rounds);
}

void CoinStep::refresh() {
    // The drivers may answer only after the owner has come this far.
    if (std::exchange(m_scans, model().state().scans) != model().state().scans)
        enter();
    const QStringList failures = m_trial.failures();
    const std::optional<Progress> progress = m_trial.progress();
    const bool measured = m_trial.hasMeasured();
    m_progress->showProgress(progress);
    m_trialState->setTone(progress || !measured ? Tone::Plain : failures.isEmpty() ? Tone::Good : Tone::Bad);
    m_trialState->setText(progress              ? progress->activity
                          : !failures.isEmpty() ? failures.join(u'\n')
                          : measured            ? tr("Every device that was measured passed its self-test.")
                                                : tr("To fill in the table, run the self-test and a benchmark of a few "
                                                                "seconds for each algorithm. It earns nothing, and you can skip it."));
    m_measure->setText(progress                                                     ? tr("Stop measuring")
                       : model().snapshot().running && !model().state().isMeasuring ? tr("Pause mining and measure")
                                                                                    : tr("Test and measure"));
    m_measure->setEnabled(std::ranges::any_of(m_offers, [](const Offer& offer) { return !offer.fit.fitting.empty(); }));
    for (const Offer& offer : std::as_const(m_offers))
        showOutcome(offer);
}

void CoinStep::showOutcome(const Offer& offer) const {
    const SpeedTrial::Outcome outcome = m_trial.outcome(offer.algorithm, offer.fit.fitting);
    const std::optional<double> tariff = draft().pricePerKilowattHour;
    const double energy = kilowattHoursPerDay(outcome.watts.value_or(0));
    offer.speed->setText(Wording::hashrate(outcome.hashrate));
    offer.watts->setText(Wording::watts(outcome.watts));
    offer.cost->setText(!outcome.watts ? Wording::missing()
                        : tariff       ? Wording::money(energy * *tariff, draft())
                                       : tr("%1 kWh").arg(formatAmount(energy)));
    for (Label* label : {offer.speed, offer.watts, offer.cost})
        label->setTone(label->text() == Wording::missing() ? Tone::Muted : Tone::Plain);
}

void CoinStep::hideEvent(QHideEvent* event) {
    WizardStep::hideEvent(event);
    m_trial.cancel();
}

} // namespace headframe
