#include "ui/devices/power_panel.h"

#include "ui/devices/device_controls.h"
#include "ui/devices/power_plot.h"
#include "ui/wording.h"

namespace headframe {

PowerPanel::PowerPanel(AppModel& model)
    : Panel(tr("Power limit and core clock")), m_model(model), m_summary(Label::paragraph({}, Tone::Muted)),
      m_problem(new Banner), m_progress(new ProgressBar), m_plot(new PowerPlot), m_outcome(Label::paragraph()) {
    auto* form = new Form;
    const auto add = [&](const QString& label, const char* name, Range range, Input input) {
        input.edit = new NumberEdit(range, NumberEdit::Kind::Whole);
        input.edit->setPlaceholderText(tr("Unchanged"));
        input.field = form->add(label, input.edit, name);
        connect(input.edit, &NumberEdit::valueEntered, this,
                [this, input](std::optional<double> value) { enter(input, value); });
        m_inputs.append(input);
    };
    add(tr("Power limit, W"), "limitWatts", limits::watts,
        {&PowerLimits::watts, &PowerRanges::watts, {}, {}, tr("At most the GPU's default.")});
    add(tr("Power limit, %"), "limitPercent", limits::powerPercent,
        {&PowerLimits::percent, &PowerRanges::percent, {}, {}, tr("Of the default, in place of watts.")});
    add(tr("Core clock, MHz"), "coreMegahertz", limits::coreMegahertz,
        {&PowerLimits::coreMegahertz, &PowerRanges::coreMegahertz, {}, {}, tr("A ceiling, not an offset.")});
    m_find = makeButton({}, "findBestPower", this, [this] {
        m_status.search.progress ? m_model.cancelPowerSearch(m_deviceId) : m_model.findBestPower(m_deviceId);
    });
    m_use = makeButton(tr("Use this limit"), "useBestPower", this, [this] { useProposal(); });
    m_summary->setObjectName("powerSummary");
    m_problem->setObjectName("powerProblem");
    m_outcome->setObjectName("powerOutcome");
    for (QWidget* widget : std::initializer_list<QWidget*>{m_summary, m_problem, form, m_plot, m_progress, m_outcome})
        column()->addWidget(widget);
    column()->addLayout(makeRow({m_find, m_use, nullptr}));
}

void PowerPanel::refresh(const DeviceSnapshot& device) {
    const bool isAnother = m_deviceId != device.facts.id || m_status.algorithm != device.power.algorithm;
    m_deviceId = device.facts.id;
    m_status = device.power;
    setVisible(device.facts.type != DeviceType::Cpu && !m_status.algorithm.isEmpty());

    const QString algorithm = Wording::algorithmTitle(m_model.registry(), m_status.algorithm);
    // A problem then gives the same reason.
    if (!m_status.unavailableBecause.isEmpty())
        m_summary->showText(m_status.problem.isEmpty() ? m_status.unavailableBecause.translated() : QString());
    else if (m_status.inForce.isEmpty())
        m_summary->showText(tr("For %1, and only while it mines. The system asks for an administrator's consent, and "
                               "the old values come back afterwards.")
                                .arg(algorithm));
    else
        m_summary->showText(tr("For %1. In force now: %2.").arg(algorithm, describe(m_status.inForce).translated()));
    m_problem->showMessage(Tone::Warning, m_status.problem.translated());

    for (const Input& input : std::as_const(m_inputs)) {
        const std::optional<int> value = chosen().*input.member;
        if (isAnother)
            input.edit->resetValue(value);
        input.edit->showValue(value);
        // A value that is there can always be cleared.
        input.edit->setEnabled(
            value || (m_status.unavailableBecause.isEmpty() && (!m_status.ranges || (*m_status.ranges.*input.range))));
        input.field->setHint(hintFor(input));
    }
    showSearch(device);
}

PowerLimits PowerPanel::chosen() const {
    return m_model.settings().device(m_deviceId).power[m_status.algorithm];
}

QString PowerPanel::hintFor(const Input& input) const {
    if (!m_status.ranges)
        return input.purpose;
    const PowerRanges& ranges = *m_status.ranges;
    if (const std::optional<ControlRange> range = ranges.*input.range)
        return input.purpose + u' ' + tr("This GPU takes %L1 to %L2.").arg(range->lowest).arg(range->highest);
    if (input.member == &PowerLimits::coreMegahertz)
        return ranges.noCoreBecause.translated();
    return ranges.percent ? tr("This GPU takes only a percentage.") : ranges.noPowerBecause.translated();
}

void PowerPanel::showSearch(const DeviceSnapshot& device) {
    const PowerSearchStatus& search = m_status.search;
    const PowerPoint* best = search.proposal();
    const bool canSearch = m_status.unavailableBecause.isEmpty() && (!m_status.ranges || m_status.ranges->percent);
    m_plot->showSearch(search);
    m_progress->showProgress(search.progress ? std::optional(Progress{{}, search.progress}) : std::nullopt);
    m_find->setText(search.progress ? tr("Cancel the search") : tr("Find the best power"));
    m_find->setEnabled(search.progress || (canSearch && device.state == DeviceState::Mining));
    m_use->setVisible(best != nullptr);

    if (search.progress) {
        m_outcome->showText(tr("Lowering the limit step by step, for up to six minutes. Leave the GPU to mine."));
    } else if (best) {
        const QString figures = tr("%1 gives %2 at %3 (%4).")
                                    .arg(describe(best->limits).translated(), Wording::hashrate(best->hashrate),
                                         Wording::watts(best->watts), Wording::efficiency(best->hashrate, best->watts));
        const QString algorithm = Wording::algorithmTitle(m_model.registry(), search.algorithm);
        m_outcome->showText(search.prices ? tr("Most profitable for %1: %2").arg(algorithm, figures)
                                          : tr("Most efficient for %1: %2").arg(algorithm, figures));
    } else if (search.error.isEmpty() && canSearch && device.state != DeviceState::Mining) {
        m_outcome->showText(tr("Start mining to find the best power."));
    } else {
        m_outcome->showText(search.error.translated());
    }
}

void PowerPanel::enter(const Input& input, std::optional<double> value) {
    PowerLimits entered;
    entered.*input.member = value ? std::optional(qRound(*value)) : std::nullopt;
    PowerLimits changed = chosen();
    if (changed.*input.member == entered.*input.member)
        return;
    if (const auto& ranges = m_status.ranges) {
        if (const Result<> fits = ranges->checkPower(entered).and_then([&] { return ranges->checkCore(entered); });
            !fits)
            return input.edit->refuse(fits.error().message.translated());
    }
    if (input.member == &PowerLimits::coreMegahertz)
        changed.coreMegahertz = entered.coreMegahertz;
    else
        setPowerLimit(changed, entered);
    store(m_status.algorithm, changed);
}

void PowerPanel::useProposal() {
    if (const PowerPoint* best = m_status.search.proposal()) {
        PowerLimits changed = m_model.settings().device(m_deviceId).power[m_status.search.algorithm];
        setPowerLimit(changed, best->limits);
        store(m_status.search.algorithm, changed);
    }
}

void PowerPanel::store(const QString& algorithm, const PowerLimits& changed) {
    m_model.editDevice(m_deviceId, [&](DeviceSettings& device) {
        if (changed.isEmpty())
            device.power.erase(algorithm);
        else
            device.power[algorithm] = changed;
    });
}

} // namespace headframe
