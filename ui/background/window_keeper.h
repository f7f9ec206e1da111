#pragma once

#include "ui/background/background.h"

namespace headframe {

/// Owns the window and its life in the background, and builds both anew when the language changes. Mining goes on,
/// since the miner belongs to neither.
class WindowKeeper : public QObject {
    Q_OBJECT

public:
    WindowKeeper(AppModel& model, QStringList loginCommand);

    /// Both last until the language changes.
    MainWindow& window() { return *m_window; }
    Background& background() { return *m_background; }

    void setDesktopDark(std::optional<bool> dark);
    void lookForNeighbours();

signals:
    void quitWanted();

private:
    void build();
    /// Waits while anything that the owner has entered would be lost.
    void followLanguage();
    SetupWizard* openWizard() const;
    bool wouldLoseInput() const;

    AppModel& m_model;
    const QStringList m_loginCommand;
    Language m_language;
    std::optional<bool> m_isDesktopDark;
    bool m_looksForNeighbours = false;
    std::optional<MainWindow> m_window;
    std::optional<Background> m_background;
};

} // namespace headframe
