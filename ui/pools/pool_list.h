#pragma once

#include "core/settings/settings.h"
#include "core/status/snapshot.h"
#include "ui/widgets/panel.h"

class QTreeWidget;

namespace headframe {

/// A profile's pools in order of preference, with their live state, and buttons to add, remove and reorder them.
class PoolList : public Panel {
    Q_OBJECT

public:
    PoolList();

    /// Edits `pools` in place until the next call.
    void load(std::vector<PoolSettings>* pools);
    /// `states` holds one entry for each pool, null where the engine does not have it.
    void refresh(const std::vector<const PoolSnapshot*>& states);
    /// -1 when there is no pool.
    /// Shows a backup that came or went, and leaves the current pool as it is.
    void followCount();
    int currentRow() const;
    void setCurrentRow(int row);

signals:
    void currentChanged();
    void edited();
    void firstPoolAdded();

private:
    enum Column { Address, State, Latency, Accepted, Lost };

    void rebuild(int current);
    void move(int rows);

    std::vector<PoolSettings>* m_pools = nullptr;
    QTreeWidget* m_table;
    Label* m_empty;
    Banner* m_detail;
    QPushButton* m_remove;
    QPushButton* m_up;
    QPushButton* m_down;
};

} // namespace headframe
