#include "ui/ledger/ledger_table.h"

#include "ui/wording.h"

#include <numeric>

namespace headframe {

void LedgerTable::setRows(std::vector<LedgerRow> rows, const LedgerQuery& query) {
    std::vector<LedgerColumn> columns = LedgerColumn::of(rows, query);
    const bool keepsSize = !rows.empty() && rows.size() == m_rows.size() &&
                           std::ranges::equal(columns, m_columns, {}, &LedgerColumn::heading, &LedgerColumn::heading);
    if (!keepsSize)
        beginResetModel();
    m_rows = std::move(rows);
    m_columns = std::move(columns);
    m_order.resize(m_rows.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::sort(m_order, {}, [this](size_t place) {
        const LedgerRow& row = m_rows[place];
        // A GPU's name begins with its number.
        return std::tuple(-row.start.toJulianDay(), row.profile, row.gpuName.section(u':', 0, 0).toInt(), place);
    });
    if (keepsSize)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

int LedgerTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int LedgerTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant LedgerTable::alignmentOf(int column) const {
    return (Qt::AlignVCenter | (m_columns.at(column).isFigure ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QVariant LedgerTable::data(const QModelIndex& index, int role) const {
    const LedgerRow& row = m_rows.at(m_order.at(index.row()));
    if (role == Qt::DisplayRole) {
        const QString text = m_columns.at(index.column()).cell(row).translated();
        return text.isEmpty() ? Wording::missing() : text;
    }
    if (role == Qt::ToolTipRole)
        return Wording::lostShares(
            {.rejected = row.rejected, .stale = row.stale, .hardwareErrors = row.hardwareErrors});
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant LedgerTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return m_columns.at(section).heading.translated();
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace headframe
