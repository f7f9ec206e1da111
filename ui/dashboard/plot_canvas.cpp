#include "ui/dashboard/plot_canvas.h"

#include "ui/dashboard/unit_ticker.h"
#include "ui/look/theme.h"
#include "ui/wording.h"

namespace headframe {
namespace {

constexpr int titleHeight = 22;
constexpr qsizetype mostLimitLabels = 6;

/// Round times of the local day.
class TimeTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        constexpr int hour = 3600;
        constexpr int day = 24 * hour;
        m_step = pickClosest(range.size() / 6, {10, 30, 60, 120, 300, 600, 1800, hour, 2 * hour, 4 * hour, 12 * hour,
                                                day, 2 * day, 5 * day});
        setTickOrigin(-QDateTime::fromSecsSinceEpoch(static_cast<qint64>(range.upper)).offsetFromUtc());
        return m_step;
    }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override {
        const QLocale locale = Wording::spoken();
        const auto time = static_cast<qint64>(tick);
        // Noon names the day rightly on both sides of a change to or from summer time.
        if (m_step >= 86400)
            return locale.toString(QDateTime::fromSecsSinceEpoch(time + 43200),
                                   locale.language() == QLocale::Chinese ? "M月d日" : "d MMM");
        return locale.toString(QDateTime::fromSecsSinceEpoch(time), m_step < 60      ? "HH:mm:ss"
                                                                    : m_step < 43200 ? "HH:mm"
                                                                                     : "ddd HH:mm");
    }

private:
    double m_step = 60;
};

QString roundHashrate(double rate) {
    static const QRegularExpression trailingZeros(R"([.,]0+(?= )|(?<=[.,]\d)0(?= ))");
    return rate == 0 ? "0" : Wording::hashrate(rate).remove(trailingZeros);
}

double middleOf(const Sample& sample, const Trace& trace, TimeSpan span) {
    return static_cast<double>(std::min(sample.start + trace.stepSeconds / 2, span.to));
}

/// A value that is not a number breaks the line.
QVector<QCPGraphData> pointsOf(const Trace& trace, Mean Sample::* member, TimeSpan span) {
    QVector<QCPGraphData> points;
    points.reserve(trace.samples.size() + 2);
    std::optional<qint64> previous;
    const double halfStep = trace.stepSeconds / 2.0;
    // A sample with no neighbour is drawn across its step, or it would not show.
    const auto endRun = [&] {
        const qsizetype count = points.size();
        if (count == 1 || (count > 1 && std::isnan(points[count - 2].value))) {
            const QCPGraphData alone = points.takeLast();
            points.append({{alone.key - halfStep, alone.value}, {alone.key + halfStep, alone.value}});
        }
    };
    for (const Sample& sample : trace.samples) {
        const std::optional<double> value = (sample.*member).value();
        if (previous && (!value || sample.start - *previous > std::max(trace.stepSeconds, longestJoinSeconds))) {
            endRun();
            points.append({points.last().key, qQNaN()});
            previous.reset();
        }
        if (value) {
            points.append({middleOf(sample, trace, span), *value});
            previous = sample.start;
        }
    }
    if (previous)
        endRun();
    return points;
}

} // namespace

PlotCanvas::PlotCanvas() {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
    setLocale(QLocale());
    setPlottingHints(QCP::phCacheLabels | QCP::phFastPolylines);
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
    auto* margins = new QCPMarginGroup(this);
    for (const Quantity quantity : {Hashrate, Temperature, Power})
        m_strips[quantity] = makeStrip(quantity, margins);

    m_accepted = addGraph(m_strips[Hashrate].time, m_strips[Hashrate].value);
    m_lost = addGraph(m_strips[Hashrate].time, m_strips[Hashrate].value);
    m_accepted->setLineStyle(QCPGraph::lsNone);
    m_lost->setLineStyle(QCPGraph::lsNone);
    m_cursor = new QCPItemStraightLine(this);
    m_cursor->setClipToAxisRect(false);
    m_cursor->setLayer("overlay");
    m_cursor->setAntialiased(false);
    m_cursor->setVisible(false);
    followPalette();
}

PlotCanvas::Strip PlotCanvas::makeStrip(Quantity quantity, QCPMarginGroup* margins) {
    auto* area = new QCPAxisRect(this);
    plotLayout()->addElement(quantity, 0, area);
    area->setMarginGroup(QCP::msLeft, margins);
    area->setAutoMargins(QCP::msLeft | QCP::msBottom);
    area->setMinimumMargins({});
    area->setMargins({0, titleHeight, 4, 0});
    area->setMinimumSize(50, 1);

    Strip strip{area, area->axis(QCPAxis::atBottom), area->axis(QCPAxis::atLeft)};
    const std::array<std::function<QString(double)>, QuantityCount> formats{roundHashrate, Wording::celsius,
                                                                            Wording::watts};
    // Under a table of many GPUs, a strip is too low for zero's label and the next.
    strip.value->setTicker(QSharedPointer<UnitTicker>::create(this, [this, format = formats[quantity]](double value) {
        return value == 0 && height() < 13 * fontMetrics().height() ? QString() : format(value);
    }));
    strip.time->setTicker(QSharedPointer<TimeTicker>::create());
    strip.time->grid()->setVisible(false);
    for (QCPAxis* axis : {strip.time, strip.value}) {
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setPadding(0);
        axis->grid()->setLayer("grid");
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    strip.time->setTickLabelPadding(6);
    strip.value->setBasePen(Qt::NoPen);
    strip.title = makeText(strip, {}, {}, Qt::AlignLeft | Qt::AlignBottom);
    strip.title->position->setType(QCPItemPosition::ptAxisRectRatio);
    strip.title->position->setCoords(0, 0);
    return strip;
}

QCPItemText* PlotCanvas::makeText(const Strip& strip, const QString& text, const QColor& color,
                                  Qt::Alignment alignment) {
    auto* item = new QCPItemText(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    item->setFont(small);
    item->setText(text);
    item->setColor(color);
    item->setPositionAlignment(alignment);
    item->setPadding({2, 0, 2, 1});
    item->setClipToAxisRect(false);
    item->position->setAxisRect(strip.area);
    item->position->setAxes(strip.time, strip.value);
    return item;
}

void PlotCanvas::followPalette() {
    const QColor muted = toneColor(Tone::Muted, palette());
    const QColor line = palette().mid().color();
    setBackground(palette().base());
    for (const Strip& strip : m_strips) {
        strip.title->setColor(muted);
        strip.value->grid()->setPen(QPen(blend(line, palette().base().color(), 0.45F), 0));
        for (QCPAxis* axis : {strip.time, strip.value}) {
            axis->setTickLabelColor(muted);
            axis->setTickLabelFont(strip.title->font());
        }
    }
    QPainterPath tick;
    tick.moveTo(0, -3);
    tick.lineTo(0, 3);
    m_accepted->setScatterStyle(QCPScatterStyle(tick, QPen(toneColor(Tone::Good, palette()), 0)));
    m_accepted->setAntialiasedScatters(false);
    m_lost->setScatterStyle(
        QCPScatterStyle(QCPScatterStyle::ssCross, QPen(toneColor(Tone::Bad, palette()), 1.6), Qt::NoBrush, 7));
    m_cursor->setPen(QPen(muted, 0));
}

void PlotCanvas::present(const PlotData& shown) {
    for (QCPAbstractItem* item : std::exchange(m_annotations, {}))
        removeItem(item);
    const std::array titles{tr("Hashrate"), tr("Temperature"), tr("Power")};
    const std::array<QList<LimitLine>, QuantityCount> limitsOf{{{}, shown.heatLimits, shown.powerLimits}};
    for (const Quantity quantity : {Hashrate, Temperature, Power}) {
        const Strip& strip = m_strips[quantity];
        strip.time->setRange(shown.span.from, shown.span.to);
        strip.time->setTickLabels(quantity == Power);
        const std::optional<QCPRange> values = drawLines(quantity, shown);
        QCPRange range = values.value_or(QCPRange(0, 1));
        for (const LimitLine& limit : limitsOf[quantity])
            range.expand(limit.value);
        if (quantity == Temperature)
            strip.value->setRange(range.lower - 4, range.upper + 4);
        else
            strip.value->setRange(0, std::max(range.upper * 1.12, 5.0));
        strip.value->setTicks(values.has_value());
        strip.value->grid()->setVisible(values.has_value());
        strip.time->setBasePen(values || quantity != Temperature ? QPen(palette().mid().color(), 0) : QPen(Qt::NoPen));
        strip.title->setText(values || quantity == Hashrate ? titles[quantity]
                                                            : tr("%1: no reading").arg(titles[quantity]));
        if (!values && quantity == Hashrate) {
            QCPItemText* hint =
                makeText(strip, tr("Nothing was mined in this time"), strip.title->color(), Qt::AlignCenter);
            hint->setFont(font());
            hint->position->setType(QCPItemPosition::ptAxisRectRatio);
            hint->position->setCoords(0.5, 0.5);
            m_annotations.append(hint);
        }
        // A quantity with no readings shrinks to its title.
        plotLayout()->setRowStretchFactor(quantity, quantity == Hashrate ? 1.35 : values ? 1 : 0.01);
        if (values)
            drawLimits(strip, limitsOf[quantity]);
    }
    drawShares(shown.series.first().trace, m_strips[Hashrate].value->range().upper * 0.05);
    drawMarks(shown.marks);
    if (shown.namesAlgorithms)
        nameAlgorithms(shown);
    replot(rpQueuedRefresh);
}

std::optional<QCPRange> PlotCanvas::drawLines(Quantity quantity, const PlotData& shown) {
    Strip& strip = m_strips[quantity];
    const std::array members{&Sample::hashrate, &Sample::celsius, &Sample::watts};
    std::optional<QCPRange> values;
    qsizetype used = 0;
    for (const PlotSeries& series : shown.series) {
        const bool drawn = series.device ? quantity != Hashrate || (series.inProfile && shown.drawsDeviceHashrates)
                                         : quantity == Hashrate && shown.drawsTotal;
        if (!drawn)
            continue;
        for (const Trace& trace : quantity == Hashrate ? series.hashrates.values() : QList{series.trace}) {
            if (used == strip.lines.size())
                strip.lines.append(addGraph(strip.time, strip.value));
            QCPGraph* graph = strip.lines[used++];
            graph->setAdaptiveSampling(false);
            graph->data()->set(pointsOf(trace, members[quantity], shown.span), true);
            setLook(*graph, series, shown);

            bool found = false;
            const QCPRange range = graph->getValueRange(found);
            if (found)
                values = values.value_or(range).expanded(range);
        }
    }
    while (strip.lines.size() > used)
        removeGraph(strip.lines.takeLast());
    return values;
}

void PlotCanvas::setLook(QCPGraph& graph, const PlotSeries& series, const PlotData& shown) const {
    // Qt draws one-pixel lines many times faster than wider ones, which matters once there are many.
    const bool isFew = !series.device || shown.series.size() <= 3;
    const QColor color = series.device                ? seriesColor(*series.device, palette())
                         : shown.drawsDeviceHashrates ? palette().text().color()
                                                      : seriesColor(0, palette());
    graph.setPen(QPen(color, isFew ? 1.6 : 0, series.device >= seriesColorCount ? Qt::DashLine : Qt::SolidLine));
    QColor fill = palette().link().color();
    fill.setAlphaF(0.11F);
    graph.setBrush(series.device ? QBrush() : QBrush(fill));
    graph.setAntialiasedFill(false);
}

void PlotCanvas::nameAlgorithms(const PlotData& shown) {
    const Strip& strip = m_strips[Hashrate];
    for (const auto& [algorithm, trace] : shown.series.first().hashrates.asKeyValueRange()) {
        const auto first = std::ranges::find_if(trace.samples, [](auto& sample) { return sample.hashrate.count > 0; });
        const qint64 time = std::max(first->start, shown.span.from);
        const bool isNearTheEnd = shown.span.to - time < (shown.span.to - shown.span.from) / 10;
        QCPItemText* name = makeText(strip, algorithm, palette().text().color(),
                                     (isNearTheEnd ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignBottom);
        name->setPadding({6, 0, 6, 1});
        // Clear of the shares' marks below, and within the plot where the total is hidden.
        const double top = strip.value->range().upper;
        name->position->setCoords(time, std::clamp(first->hashrate.value().value_or(0), top * 0.2, top * 0.9));
        m_annotations.append(name);
    }
}

void PlotCanvas::drawLimits(const Strip& strip, const QList<LimitLine>& limits) {
    for (const LimitLine& limit : limits) {
        const QColor color = toneColor(limit.isCutoff ? Tone::Bad : Tone::Warning, palette());
        auto* line = new QCPItemStraightLine(this);
        line->setClipAxisRect(strip.area);
        line->setPen(QPen(blend(color, palette().base().color(), 0.35F), 0, Qt::DashLine));
        line->setAntialiased(false);
        line->point1->setAxes(strip.time, strip.value);
        line->point2->setAxes(strip.time, strip.value);
        line->point1->setCoords(strip.time->range().lower, limit.value);
        line->point2->setCoords(strip.time->range().upper, limit.value);
        m_annotations.append(line);
    }
    // Side by side and above all the lines, since limits a degree apart would cover each other.
    const QCPItemText* previous = nullptr;
    for (const LimitLine& limit : limits.mid(0, mostLimitLabels)) {
        const QColor color = toneColor(limit.isCutoff ? Tone::Bad : Tone::Warning, palette());
        QCPItemText* text = makeText(strip, limit.label, color, Qt::AlignLeft | Qt::AlignVCenter);
        text->setBrush(palette().base());
        text->position->setParentAnchorX(previous ? previous->right : strip.title->right);
        text->position->setCoords(16, limit.value);
        m_annotations.append(text);
        previous = text;
    }
}

void PlotCanvas::drawShares(const Trace& total, double height) {
    QVector<QCPGraphData> accepted;
    QVector<QCPGraphData> lost;
    for (const Sample& sample : total.samples) {
        const double time = sample.start + total.stepSeconds / 2.0;
        if (sample.accepted > 0)
            accepted.append({time, height});
        if (sample.lost > 0)
            lost.append({time, 3 * height});
    }
    m_accepted->data()->set(accepted, true);
    m_lost->data()->set(lost, true);
}

void PlotCanvas::drawMarks(const QList<Mark>& marks) {
    const Strip& strip = m_strips[Hashrate];
    // Marks that would cover each other are drawn once. Hovering lists them.
    const double nearest = strip.time->range().size() / 70;
    std::array<double, 2> lastOfKind{};
    for (const Mark& mark : marks) {
        double& last = lastOfKind.at(static_cast<size_t>(mark.kind));
        if (std::abs(mark.time - last) < nearest)
            continue;
        last = mark.time;
        const bool isPause = mark.kind == MarkKind::Pause;
        const QColor color = toneColor(isPause ? Tone::Warning : Tone::Accent, palette());
        auto* line = new QCPItemLine(this);
        line->setPen(QPen(color, 0, Qt::DotLine));
        line->setClipAxisRect(strip.area);
        line->setAntialiased(false);
        line->start->setCoords(mark.time, 0);
        line->end->setCoords(mark.time, strip.value->range().upper * 0.97);
        auto* head = new QCPItemTracer(this);
        head->setStyle(isPause ? QCPItemTracer::tsSquare : QCPItemTracer::tsCircle);
        head->setSize(6);
        head->setPen(Qt::NoPen);
        head->setBrush(color);
        head->setClipToAxisRect(false);
        head->position->setCoords(line->end->coords());
        m_annotations.append({line, head});
    }
}

void PlotCanvas::setCursorTime(std::optional<double> time) {
    m_cursor->setVisible(time.has_value());
    m_cursor->point1->setCoords(time.value_or(0), 0);
    m_cursor->point2->setCoords(time.value_or(0), m_strips[Hashrate].value->range().upper);
    m_cursor->layer()->replot();
}

double PlotCanvas::timeAt(double x) const {
    return m_strips[Hashrate].time->pixelToCoord(x);
}

int PlotCanvas::hashratePoints() const {
    const auto& lines = m_strips[Hashrate].lines;
    return lines.isEmpty() ? 0 : lines.first()->dataCount();
}

} // namespace headframe
