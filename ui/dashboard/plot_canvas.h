#pragma once

#include "ui/dashboard/plot_data.h"
#include "ui/widgets/custom_plot.h"

namespace headframe {

/// The drawing of HistoryPlot. Only that includes this header, since QCustomPlot's is large.
class PlotCanvas : public QCustomPlot {
    Q_DECLARE_TR_FUNCTIONS(headframe::PlotCanvas)

public:
    PlotCanvas();

    void present(const PlotData& shown);
    void followPalette();
    /// Draws the hover line at a time, or takes it away.
    void setCursorTime(std::optional<double> time);
    double timeAt(double x) const;
    int hashratePoints() const;

private:
    enum Quantity { Hashrate, Temperature, Power, QuantityCount };
    struct Strip {
        QCPAxisRect* area = nullptr;
        QCPAxis* time = nullptr;
        QCPAxis* value = nullptr;
        QCPItemText* title = nullptr;
        QList<QCPGraph*> lines;
    };

    Strip makeStrip(Quantity quantity, QCPMarginGroup* margins);
    /// Returns the range of the values, which is unset when there are none.
    std::optional<QCPRange> drawLines(Quantity quantity, const PlotData& shown);
    void setLook(QCPGraph& graph, const PlotSeries& series, const PlotData& shown) const;
    void nameAlgorithms(const PlotData& shown);
    void drawLimits(const Strip& strip, const QList<LimitLine>& limits);
    void drawShares(const Trace& total, double height);
    void drawMarks(const QList<Mark>& marks);
    QCPItemText* makeText(const Strip& strip, const QString& text, const QColor& color, Qt::Alignment alignment);

    std::array<Strip, QuantityCount> m_strips;
    QCPGraph* m_accepted;
    QCPGraph* m_lost;
    QCPItemStraightLine* m_cursor;
    /// Limit lines and marks, made anew for each drawing.
    QList<QCPAbstractItem*> m_annotations;
};

} // namespace headframe
