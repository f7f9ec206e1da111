#pragma once

#include "core/service/fleet/fleet_order.h"
#include "ui/app_model.h"

#include <QDialog>

class QPushButton;
class QTreeWidget;

namespace headframe {

class Label;

/// Shows which wallets each rig will pay, sends the order once the owner agrees, and shows each rig's outcome. It
/// deletes itself when it closes.
class OrderDialog : public QDialog {
    Q_OBJECT

public:
    enum Column { Name, Coin, Wallet, Outcome };

    /// The profiles to choose from are those of `model`.
    OrderDialog(const AppModel& model, FleetOrder::Kind kind, const QList<FleetMember*>& members, QWidget* parent);

private:
    QWidget* makeProfileChoice(const std::vector<ProfileSettings>& profiles);
    void preview();
    void send();
    void showOutcome(int row, const Result<Done>& outcome);

    const Registry& m_registry;
    FleetOrder m_order;
    QList<QPointer<FleetMember>> m_members;
    /// For each member.
    std::vector<OrderPreview> m_previews;
    int m_done = 0;
    QStringList m_failures;
    QWidget* m_profileChoice = nullptr;
    QTreeWidget* m_table;
    Label* m_note;
    QPushButton* m_send;
    QPushButton* m_close;
};

} // namespace headframe
