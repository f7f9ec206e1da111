#pragma once

#include "core/types/utilities/log_entry.h"

#include <QAbstractTableModel>

#include <deque>

namespace headframe {

/// The latest log entries, oldest first.
class LogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Time, Source, Message, ColumnCount };
    static constexpr size_t capacity = 5000;

    void add(const LogEntry& entry);
    void replace(const std::deque<LogEntry>& entries);
    const std::deque<LogEntry>& entries() const { return m_entries; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::deque<LogEntry> m_entries;
};

} // namespace headframe
