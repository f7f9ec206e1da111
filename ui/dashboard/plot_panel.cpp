#include "ui/dashboard/plot_panel.h"

#include "core/status/exports.h"
#include "core/storage/whole_file.h"
#include "ui/dashboard/history_plot.h"
#include "ui/widgets/export_dialog.h"
#include "ui/wording.h"

#include <QBuffer>
#include <QButtonGroup>
#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace headframe {
namespace {

constexpr int hour = 3600;
constexpr int day = 24 * hour;
/// While nothing is mined only temperatures drift, which is not worth a redraw each second.
constexpr qint64 idleRedrawSeconds = 10;

/// It grows with each half hour, and when saved samples arrive.
qsizetype extentOf(const History& history) {
    qsizetype steps = 0;
    for (const History::Series& series : history.series)
        steps += series.byTier.back().size();
    return steps;
}

} // namespace

PlotPanel::PlotPanel(AppModel& model)
    : m_model(model), m_plot(new HistoryPlot), m_lengths(new QButtonGroup(this)), m_ownSpan(new QToolButton),
      m_total(new QCheckBox(tr("Total"))), m_failure(new Banner) {
    QHBoxLayout* bar = makeRow({}, 2);
    const std::array<std::pair<QString, int>, 6> lengths{{{tr("5 min"), 300},
                                                          {tr("1 h"), hour},
                                                          {tr("6 h"), 6 * hour},
                                                          {tr("24 h"), day},
                                                          {tr("7 days"), 7 * day},
                                                          {tr("30 days"), 30 * day}}};
    for (const auto& [title, seconds] : lengths) {
        auto* button = new QToolButton;
        button->setText(title);
        button->setObjectName(QString("last%1").arg(seconds));
        button->setAccessibleName(tr("Time span: %1").arg(title));
        button->setCheckable(true);
        button->setChecked(seconds == m_seconds);
        button->setAutoRaise(true);
        m_lengths->addButton(button, seconds);
        bar->addWidget(button);
    }
    m_ownSpan->setObjectName("ownSpan");
    m_ownSpan->setCheckable(true);
    m_ownSpan->setAutoRaise(true);
    m_ownSpan->hide();
    bar->addWidget(m_ownSpan);

    auto* exports = new QMenu(this);
    exports->addAction(tr("Figures as CSV…"), this, [this] { askWhereToExport(Format::Csv); });
    exports->addAction(tr("Picture as PNG…"), this, [this] { askWhereToExport(Format::Png); });
    auto* exportButton = new QToolButton;
    exportButton->setText(tr("Export…"));
    exportButton->setAutoRaise(true);
    connect(exportButton, &QToolButton::clicked, this,
            [=] { exports->popup(exportButton->mapToGlobal(exportButton->rect().bottomLeft())); });
    m_total->setChecked(true);
    m_total->setToolTip(tr("Without the total, the devices' own lines fill the plot."));

    bar->addStretch(1);
    bar->addSpacing(12);
    //: In a plot's legend: an accepted share.
    const std::array<std::pair<QString, Tone>, 4> legend{{{"❘ " + tr("share"), Tone::Good},
                                                          {"× " +
                                                               //: In a plot's legend: a rejected or stale share.
                                                               tr("lost"),
                                                           Tone::Bad},
                                                          {"● " + tr("pool change"), Tone::Accent},
                                                          {"■ " +
                                                               //: In a plot's legend; a noun.
                                                               tr("pause"),
                                                           Tone::Warning}}};
    for (const auto& [text, tone] : legend) {
        bar->addWidget(new Label(text, tone, TextSize::Small));
        bar->addSpacing(8);
    }
    bar->addWidget(m_total);
    bar->addWidget(exportButton);
    column()->setContentsMargins(10, 8, 10, 8);
    column()->setSpacing(0);
    column()->addLayout(bar);
    column()->addWidget(m_failure);
    column()->addWidget(m_plot, 1);

    connect(m_lengths, &QButtonGroup::idClicked, this, &PlotPanel::showLast);
    connect(m_ownSpan, &QToolButton::clicked, m_plot, &HistoryPlot::resetWanted);
    connect(m_total, &QCheckBox::toggled, this, &PlotPanel::redraw);
    connect(m_plot, &HistoryPlot::spanWanted, this, &PlotPanel::showSpan);
    connect(m_plot, &HistoryPlot::resetWanted, this, [this] { showLast(m_seconds); });
    connect(&model.disk(), &DiskThread::writeFailed, this,
            [this](const Text& message) { m_failure->showMessage(Tone::Bad, message.translated()); });
}

qint64 PlotPanel::now() const {
    const QDateTime& time = m_model.snapshot().time;
    return time.isValid() ? time.toSecsSinceEpoch() : QDateTime::currentSecsSinceEpoch();
}

void PlotPanel::refresh(const QString& profile) {
    const Snapshot& snapshot = m_model.snapshot();
    const qint64 interval = std::max(snapshot.running ? 1 : idleRedrawSeconds, std::min<qint64>(m_seconds / 1000, 30));
    if (std::exchange(m_profile, profile) != profile || m_drawnDevices != snapshot.devices.size() ||
        m_drawnExtent != extentOf(m_model.history()) || (!m_end && std::abs(now() - m_drawnAt) >= interval))
        redraw();
}

void PlotPanel::showLast(qint64 seconds) {
    showSpan({now() - seconds, now()});
}

void PlotPanel::showSpan(TimeSpan span) {
    m_seconds = span.to - span.from;
    m_end = span.to >= m_drawnAt ? std::nullopt : std::optional(std::max(span.to, now() - 30 * day));
    m_lengths->setExclusive(false);
    for (QAbstractButton* button : m_lengths->buttons())
        button->setChecked(!m_end && m_lengths->id(button) == m_seconds);
    m_lengths->setExclusive(true);
    m_ownSpan->setText(m_end ? tr("Back to now") : Wording::duration(Seconds(m_seconds)));
    m_ownSpan->setChecked(true);
    m_ownSpan->setVisible(!m_lengths->checkedButton());
    redraw();
}

void PlotPanel::redraw() {
    m_drawnAt = now();
    m_drawnExtent = extentOf(m_model.history());
    m_drawnDevices = m_model.snapshot().devices.size();
    const qint64 end = m_end.value_or(m_drawnAt);
    m_plot->setData(PlotData::collect(m_model, m_profile, {end - m_seconds, end}, m_total->isChecked()));
    m_total->setVisible(m_plot->plotted().drawsDeviceHashrates);
}

void PlotPanel::askWhereToExport(Format format) {
    askForExportFile(this, format == Format::Png ? "headframe.png" : "headframe.csv",
                     [this, format](const QString& path) { exportTo(path, format); });
}

void PlotPanel::exportTo(const QString& path, Format format) {
    m_failure->showMessage(Tone::Bad, {});
    if (format == Format::Csv) {
        m_model.disk().write([path, history = m_model.history(), span = m_plot->plotted().span] {
            return writeWholeFile(path, samplesCsv(history, span, CsvWriter(QLocale())));
        });
        return;
    }
    m_model.disk().write([path, image = grab().toImage()] {
        QBuffer png;
        image.save(&png, "PNG");
        return writeWholeFile(path, png.data());
    });
}

} // namespace headframe
