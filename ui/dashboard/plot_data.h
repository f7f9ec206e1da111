#pragma once

#include "core/status/history.h"
#include "ui/app_model.h"

namespace headframe {

/// Samples further apart than this, and than their step, have a gap between them. Saved ones are nearly so far apart.
constexpr qint64 longestJoinSeconds = 10;

/// One line in each of the plots.
struct PlotSeries {
    QString title;
    /// The device's index, or unset for the profile's total.
    std::optional<int> device;
    /// Hashrates of other profiles are left out, since their scale may differ a thousandfold.
    bool inProfile = true;
    Trace trace;
    /// The hashrate has a line for each algorithm, by its title.
    QMap<QString, Trace> hashrates;
};

struct LimitLine {
    double value = 0;
    QString label;
    bool isCutoff = false;

    bool operator==(const LimitLine&) const = default;
};

/// All that the plots show for a span of time.
struct PlotData {
    TimeSpan span;
    /// The total comes first.
    QList<PlotSeries> series;
    /// With one device in the profile its line is the total, so only one of the two is drawn.
    bool drawsTotal = true;
    bool drawsDeviceHashrates = true;
    /// Some hashrate is not of the profile's present algorithm.
    bool namesAlgorithms = false;
    QList<Mark> marks;
    QList<LimitLine> heatLimits;
    QList<LimitLine> powerLimits;

    static PlotData collect(const AppModel& model, const QString& profile, TimeSpan span, bool wantsTotal);
    /// What was recorded at a time, and the marks within `reach` seconds of it, as markup for a tool tip.
    QString describe(qint64 time, qint64 reach, const QPalette& palette) const;

    Q_DECLARE_TR_FUNCTIONS(headframe::PlotData)
};

} // namespace headframe
