#include "ui/devices/power_plot.h"

#include "ui/dashboard/unit_ticker.h"
#include "ui/wording.h"

namespace headframe {

PowerPlot::PowerPlot() : m_steps(addGraph()), m_proposal(addGraph()) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Hashrate against power"));
    setFixedHeight(10 * fontMetrics().height());
    xAxis->setTicker(QSharedPointer<UnitTicker>::create(this, Wording::watts));
    yAxis->setTicker(QSharedPointer<UnitTicker>::create(this, Wording::hashrate));
    applyColors();
}

void PowerPlot::showSearch(const PowerSearchStatus& search) {
    setVisible(!search.points.empty());
    const PowerPoint* proposal = search.proposal();
    const std::pair shown(search.points, proposal ? std::optional(*proposal) : std::nullopt);
    if (std::exchange(m_shown, shown) == shown || search.points.empty())
        return;
    m_steps->data()->clear();
    m_proposal->data()->clear();
    for (const PowerPoint& point : search.points)
        m_steps->addData(point.watts, point.hashrate);
    if (proposal)
        m_proposal->addData(proposal->watts, proposal->hashrate);
    const auto [least, most] = std::ranges::minmax(search.points, {}, &PowerPoint::watts);
    xAxis->setRange(least.watts * 0.9, most.watts * 1.05);
    yAxis->setRange(0, std::ranges::max(search.points, {}, &PowerPoint::hashrate).hashrate * 1.15);
    replot(rpQueuedReplot);
}

void PowerPlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        applyColors();
    QCustomPlot::changeEvent(event);
}

void PowerPlot::applyColors() {
    const QColor line = seriesColor(0, palette());
    setBackground(palette().base());
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(palette().color(QPalette::Mid));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(toneColor(Tone::Muted, palette()));
        axis->grid()->setPen(palette().color(QPalette::Mid));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_steps->setPen(QPen(line, 2));
    m_steps->setScatterStyle({QCPScatterStyle::ssDisc, line, 7});
    m_proposal->setScatterStyle(
        QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(toneColor(Tone::Good, palette()), 2), QBrush(), 17));
    replot(rpQueuedReplot);
}

} // namespace headframe
