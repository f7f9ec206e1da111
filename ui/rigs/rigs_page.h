#pragma once

#include "core/service/fleet/fleet_order.h"
#include "ui/app_model.h"
#include "ui/rigs/rig_table.h"
#include "ui/widgets/panel.h"

class QLineEdit;

namespace headframe {

/// This computer and the owner's others, with their totals, and what can be done to several at once.
class RigsPage : public QWidget {
    Q_OBJECT

public:
    using EditCheck = std::function<bool(const FleetMember&)>;

    /// `model` is this computer's.
    RigsPage(AppModel& model, Fleet& fleet, EditCheck hasUnappliedEdits);

signals:
    void showWanted(headframe::FleetMember* member);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QHBoxLayout* makeCommands();
    QWidget* makeAddBar();
    void refresh();
    void showTotals();
    void showSelection();
    void addRig();
    void askToRemove();

    AppModel& m_model;
    Fleet& m_fleet;
    EditCheck m_hasUnappliedEdits;
    CardGrid* m_totals;
    /// Of each tile: its title, its figure and the line beneath.
    QList<std::array<Label*, 3>> m_tiles;
    RigTable* m_table;
    Banner* m_detail;
    QPushButton* m_retry = nullptr;
    QPushButton* m_show = nullptr;
    QPushButton* m_remove = nullptr;
    QList<QPushButton*> m_orders;
    QLineEdit* m_host = nullptr;
    QLineEdit* m_name = nullptr;
    Label* m_addNote = nullptr;
    QTimer m_ticker;
};

} // namespace headframe
