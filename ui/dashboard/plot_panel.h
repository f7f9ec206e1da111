#pragma once

#include "ui/app_model.h"
#include "ui/widgets/panel.h"

class QButtonGroup;
class QCheckBox;
class QToolButton;

namespace headframe {

class HistoryPlot;

/// The plots with their choice of time span and their export.
class PlotPanel : public Panel {
    Q_OBJECT

public:
    enum class Format { Csv, Png };

    explicit PlotPanel(AppModel& model);

    /// Redraws when enough time has passed for the change to show.
    void refresh(const QString& profile);
    /// Follows the present, over this many seconds.
    void showLast(qint64 seconds);
    /// Writes what is shown, from the disk's thread.
    void exportTo(const QString& path, Format format);

private:
    void showSpan(TimeSpan span);
    void redraw();
    void askWhereToExport(Format format);
    qint64 now() const;

    AppModel& m_model;
    HistoryPlot* m_plot;
    QButtonGroup* m_lengths;
    /// Shows while the span is none of `m_lengths`.
    QToolButton* m_ownSpan;
    QCheckBox* m_total;
    Banner* m_failure;
    QString m_profile;
    qint64 m_seconds = 300;
    /// Unset while the plot follows the present.
    std::optional<qint64> m_end;
    qint64 m_drawnAt = 0;
    size_t m_drawnDevices = 0;
    qsizetype m_drawnExtent = 0;
};

} // namespace headframe
