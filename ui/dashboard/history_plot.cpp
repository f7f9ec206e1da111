#include "ui/dashboard/history_plot.h"

#include "ui/dashboard/plot_canvas.h"

#include <QToolTip>

namespace headframe {

HistoryPlot::HistoryPlot() : m_canvas(new PlotCanvas) {
    setObjectName("plot");
    setAccessibleName(tr("Plots of hashrate, temperature and power"));
    setAccessibleDescription(tr("Plus and minus zoom, the arrow keys move in time, and End returns to the present."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(8 * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_canvas);
}

void HistoryPlot::setData(const PlotData& shown) {
    m_data = shown;
    m_canvas->present(m_data);
}

int HistoryPlot::hashratePoints() const {
    return m_canvas->hashratePoints();
}

bool HistoryPlot::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && !m_data.series.isEmpty()) {
        m_canvas->setPalette(palette());
        m_canvas->followPalette();
        m_canvas->present(m_data);
    } else if (event->type() == QEvent::Leave) {
        m_canvas->setCursorTime({});
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        emit resetWanted();
    }
    return QWidget::event(event);
}

void HistoryPlot::mousePressEvent(QMouseEvent* event) {
    m_grabbedTime = m_canvas->timeAt(event->position().x());
}

void HistoryPlot::mouseMoveEvent(QMouseEvent* event) {
    const double time = m_canvas->timeAt(event->position().x());
    if (event->buttons().testFlag(Qt::LeftButton))
        return pan(qRound64(m_grabbedTime - time));
    const bool inside = time >= m_data.span.from && time <= m_data.span.to;
    const qint64 reach = (m_data.span.to - m_data.span.from) / 140;
    m_canvas->setCursorTime(inside ? std::optional(time) : std::nullopt);
    QToolTip::showText(event->globalPosition().toPoint(),
                       inside ? m_data.describe(qRound64(time), reach, palette()) : QString(), this);
}

void HistoryPlot::wheelEvent(QWheelEvent* event) {
    // Until the plot is clicked, the wheel scrolls the page.
    if (!hasFocus() && !event->modifiers().testFlag(Qt::ControlModifier))
        return event->ignore();
    zoom(std::pow(0.8, event->angleDelta().y() / 120.0), m_canvas->timeAt(event->position().x()));
}

void HistoryPlot::keyPressEvent(QKeyEvent* event) {
    const TimeSpan span = m_data.span;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoom(0.5, span.to);
    case Qt::Key_Minus:
        return zoom(2, span.to);
    case Qt::Key_Left:
        return pan((span.from - span.to) / 4);
    case Qt::Key_Right:
        return pan((span.to - span.from) / 4);
    case Qt::Key_End:
        return emit resetWanted();
    default:
        return QWidget::keyPressEvent(event);
    }
}

void HistoryPlot::zoom(double factor, double around) {
    const double length = m_data.span.to - m_data.span.from;
    factor = std::clamp(factor, 60 / length, 30 * 86400 / length);
    const auto scaled = [&](qint64 time) { return qRound64(around + (time - around) * factor); };
    emit spanWanted({scaled(m_data.span.from), scaled(m_data.span.to)});
}

void HistoryPlot::pan(qint64 seconds) {
    emit spanWanted({m_data.span.from + seconds, m_data.span.to + seconds});
}

} // namespace headframe
