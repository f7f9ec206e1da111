#pragma once

#include "core/service/ledger_columns.h"

#include <QAbstractTableModel>

namespace headframe {

/// The ledger's rows for a view, the latest period first.
class LedgerTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Oldest first, as they are answered.
    const std::vector<LedgerRow>& rows() const { return m_rows; }
    /// The selection stays if the table keeps its size.
    void setRows(std::vector<LedgerRow> rows, const LedgerQuery& query);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignmentOf(int column) const;

    std::vector<LedgerRow> m_rows;
    /// Indices of `m_rows`, from the top down.
    std::vector<size_t> m_order;
    std::vector<LedgerColumn> m_columns;
};

} // namespace headframe
