#include "ui/log/log_model.h"

#include "ui/look/icons.h"
#include "ui/widgets/label.h"
#include "ui/wording.h"

#include <QGuiApplication>

namespace headframe {

void LogModel::add(const LogEntry& entry) {
    // In batches, since views pay for each removal.
    constexpr int batch = capacity / 10;
    if (m_entries.size() >= capacity) {
        beginRemoveRows({}, 0, batch - 1);
        m_entries.erase(m_entries.begin(), m_entries.begin() + batch);
        endRemoveRows();
    }
    beginInsertRows({}, rowCount(), rowCount());
    m_entries.push_back(entry);
    endInsertRows();
}

void LogModel::replace(const std::deque<LogEntry>& entries) {
    beginResetModel();
    m_entries.clear();
    endResetModel();
    // As an insertion, so that views follow it to its end.
    if (entries.empty())
        return;
    beginInsertRows({}, 0, static_cast<int>(entries.size()) - 1);
    m_entries = entries;
    endInsertRows();
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int LogModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    const LogEntry& entry = m_entries.at(index.row());
    const bool isText = index.column() == Message;
    const Tone tone = entry.level == LogLevel::Error ? Tone::Bad : Tone::Warning;
    switch (role) {
    case Qt::DisplayRole:
        return isText                     ? entry.text.translated()
               : index.column() == Source ? nameOfSource(entry.source).translated()
                                          : entry.time.toLocalTime().toString("HH:mm:ss");
    case Qt::ToolTipRole:
        return plainToolTip(index.column() == Time ? Wording::spoken().toString(entry.time) : index.data().toString());
    case Qt::ForegroundRole:
        return toneColor(isText && entry.level != LogLevel::Detail ? Tone::Plain : Tone::Muted,
                         QGuiApplication::palette());
    case Qt::DecorationRole:
        return isText && entry.level >= LogLevel::Warning ? icon(glyphFor(tone), tone) : QVariant();
    default:
        return {};
    }
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("Source"), tr("Message")}.value(section);
}

} // namespace headframe
