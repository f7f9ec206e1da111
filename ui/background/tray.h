#pragma once

#include "core/alerts/alert.h"
#include "ui/background/mining_actions.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace headframe {

/// The icon in the system tray, with its tool tip, menu and notifications.
class Tray : public QObject {
    Q_OBJECT

public:
    /// Told apart by shape as well as by colour.
    enum class Look { Stopped, Mining, Paused, Trouble };
    Q_ENUM(Look)

    Tray(AppModel& model, const MiningActions& actions, QObject* parent);

    Look look() const { return m_look; }
    void notify(const Alert& alert);

signals:
    void openWanted();
    void quitWanted();
    void notified(const QString& title, const QString& text);

private:
    void refresh();
    void showFreshAlerts();
    QString toolTip() const;

    AppModel& m_model;
    Look m_look = Look::Stopped;
    QMenu m_menu;
    QAction* m_status;
    QSystemTrayIcon m_icon{this};
};

QIcon trayIcon(Tray::Look look);

} // namespace headframe
