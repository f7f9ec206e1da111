#pragma once

#include "core/supervision/supervision.h"
#include "ui/background/tray.h"
#include "ui/main_window.h"

#include <QTimer>

namespace headframe {

/// Gives the window its life in the background: the tray, the Background page and the set-up's step.
/// It sees to it that either the window or the tray icon can always be seen.
class Background : public QObject {
    Q_OBJECT

public:
    /// `loginCommand` is what the system runs at login, if the owner asks for that.
    Background(MainWindow& window, AppModel& model, const QStringList& loginCommand);

    /// Shows the window or only the tray icon, and mines if the owner has chosen so. After a crash, everything goes on
    /// as it was.
    void open(bool inTray, const std::optional<supervision::Restart>& restart);
    /// In the tray if there is one, and else as a window.
    void appear(bool inTray);
    void showWindow();
    Tray& tray() { return m_tray; }

signals:
    void quitWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followMining();
    void setInTray(bool inTray);
    bool isMining() const { return m_model.snapshot().running && !m_model.state().isMeasuring; }

    MainWindow& m_window;
    AppModel& m_model;
    MiningActions m_actions;
    Tray m_tray;
    /// Runs while only the tray icon shows. Qt does not say when a tray goes away.
    QTimer m_trayWatch;
    bool m_saidWhereItWent = false;
};

} // namespace headframe
