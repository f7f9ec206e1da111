#pragma once

#include "core/algorithms/registry.h"
#include "core/service/fleet/fleet.h"

#include <QTreeWidget>

namespace headframe {

/// A row for each member of the fleet, trouble first.
class RigTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { Name, State, Coin, Hashrate, Hottest, Power, Shares, Remark };
    /// What the window has to say of a member, or empty.
    using Remarks = std::function<QString(const FleetMember&)>;

    RigTable(Fleet& fleet, const Registry& registry, Remarks remarks);

    void refresh();
    /// From the top.
    QList<FleetMember*> selectedMembers() const;

signals:
    void opened(headframe::FleetMember* member);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Row;

    void fill(Row& row) const;

    Fleet& m_fleet;
    const Registry& m_registry;
    Remarks m_remarks;
    std::map<const FleetMember*, Row*> m_rows;
};

} // namespace headframe
