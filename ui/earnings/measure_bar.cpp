#include "ui/earnings/measure_bar.h"

#include "ui/devices/device_controls.h"
#include "ui/wording.h"

namespace headframe {

MeasureBar::MeasureBar(AppModel& model)
    : Page(model), m_measuring(model.miner().topic<Measuring>()),
      m_state(Label::paragraph({}, Tone::Muted, TextSize::Small)), m_progress(new ProgressBar),
      m_button(makeButton({}, "measure", this, [this, &model] {
          m_startedHere = !isRunning();
          m_startedHere ? model.miner().command(request::Measure{m_rounds})
                        : model.miner().command(request::CancelMeasuring());
      })) {
    m_state->setObjectName("measureState");
    m_progress->setFixedWidth(24 * fontMetrics().horizontalAdvance(u'x'));
    QHBoxLayout* row = makeRow({m_state, m_progress, m_button}, panelGap);
    row->setContentsMargins({});
    row->setStretch(0, 1);
    setLayout(row);
    connect(&model.miner(), &Miner::topicChanged, this, [this, &model](const QString& name) {
        if (name != Measuring::name)
            return;
        m_measuring = model.miner().topic<Measuring>();
        refresh();
    });
}

void MeasureBar::setRounds(std::vector<MeasuringRound> rounds) {
    m_rounds = std::move(rounds);
    refresh();
}

void MeasureBar::cancel() {
    if (std::exchange(m_startedHere, false) && isRunning())
        model().miner().command(request::CancelMeasuring());
}

QString MeasureBar::activity() const {
    const QString title = Wording::algorithmTitle(model().registry(), m_measuring.algorithm);
    const QString detail = model().snapshot().running ? Wording::status(model().snapshot()).detail : QString();
    return m_measuring.isSteady ? tr("%1: measuring").arg(title)
           : detail.isEmpty()   ? tr("%1: starting").arg(title)
                                : title + ": " + detail;
}

void MeasureBar::refresh() {
    const QStringList failures = translated(describeFailures(m_measuring, model().snapshot()));
    const bool hasMeasured = !m_measuring.speeds.empty();
    m_progress->showProgress(isRunning() ? std::optional(Progress{Text::verbatim(activity()), m_measuring.fraction})
                                         : std::nullopt);
    m_state->setTone(isRunning()           ? Tone::Plain
                     : !failures.isEmpty() ? Tone::Bad
                     : hasMeasured         ? Tone::Good
                                           : Tone::Muted);
    m_state->setText(isRunning()           ? activity()
                     : !failures.isEmpty() ? failures.mid(0, 3).join(u'\n')
                     : hasMeasured         ? tr("Every device that was measured passed its self-test.")
                                   : tr("Measuring tests each GPU on all coins that fit, in about a minute. It earns "
                                        "nothing. The figures are kept, until real mining replaces them."));
    m_button->setText(isRunning()                                                  ? tr("Stop measuring")
                      : model().snapshot().running && !model().state().isMeasuring ? tr("Pause mining and measure")
                                                                                   : tr("Measure all coins"));
    m_button->setEnabled(isRunning() || !m_rounds.empty());
}

} // namespace headframe
