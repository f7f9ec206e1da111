#include "ui/log/log_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSortFilterProxyModel>

namespace headframe {

class LogFilter : public QSortFilterProxyModel {
public:
    LogFilter(LogModel& log, QObject* parent) : QSortFilterProxyModel(parent), m_log(log) { setSourceModel(&log); }

    void set(LogLevel lowest, const QString& words) {
        m_lowest = lowest;
        m_words = words.split(u' ', Qt::SkipEmptyParts);
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override {
        const LogEntry& entry = m_log.entries().at(row);
        return entry.level >= m_lowest && std::ranges::all_of(m_words, [&](const QString& word) {
                   return entry.text.translated().contains(word, Qt::CaseInsensitive) ||
                          nameOfSource(entry.source).translated().contains(word, Qt::CaseInsensitive);
               });
    }

private:
    LogModel& m_log;
    LogLevel m_lowest = LogLevel::Info;
    QStringList m_words;
};

LogView::LogView(LogModel& log) : m_log(log), m_filter(new LogFilter(log, this)) {
    setModel(m_filter);
    setObjectName("log");
    setAccessibleName(tr("Log"));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    setColumnWidth(LogModel::Time, fontMetrics().horizontalAdvance("00:00:00") + 20);
    setColumnWidth(LogModel::Source, 29 * fontMetrics().horizontalAdvance(u'x'));

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) { m_follows = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int, int maximum) {
        if (m_follows)
            bar->setValue(maximum);
    });
}

void LogView::setFilter(LogLevel lowest, const QString& words) {
    m_filter->set(lowest, words);
    m_follows = true;
    scrollToBottom();
}

QString LogView::text() const {
    QString lines;
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        if (selectionModel()->hasSelection() && !selectionModel()->isRowSelected(row))
            continue;
        const LogEntry& entry = m_log.entries().at(m_filter->mapToSource(m_filter->index(row, 0)).row());
        lines += QStringList{entry.time.toString(Qt::ISODate), nameOfSource(entry.source).translated(),
                             entry.text.translated()}
                     .join(u'\t') +
                 u'\n';
    }
    return lines;
}

void LogView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        QGuiApplication::clipboard()->setText(text());
    else
        QTableView::keyPressEvent(event);
}

} // namespace headframe
