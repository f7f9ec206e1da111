#pragma once

#include "core/service/fleet/fleet.h"
#include "ui/background/mining_actions.h"
#include "ui/look/icons.h"
#include "ui/wizard/setup_wizard.h"

#include <QWidget>

class QBoxLayout;
class QMenu;
class QStackedWidget;

namespace headframe {

class HelpWindow;
class Label;
class MinerView;
class Notices;
class RigMark;
class Sidebar;

/// Shows one member of the fleet at a time: at first this computer.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    struct PageEntry {
        /// For `showPage`. The page's object name is this with `Page` added.
        QString name;
        QString title;
        /// What Help opens: a page of the manual, without `.md`.
        QString manualPage;
        Glyph glyph = Glyph::Settings;
        /// Called when the page is first shown, so that the window opens quickly, and again for each rig.
        std::function<QWidget*(AppModel&)> create;
        /// It shows this computer, whichever the rest of the window does.
        bool isThisComputers = false;
    };

    explicit MainWindow(AppModel& model, LinkTimes linkTimes = {});
    ~MainWindow() override;

    Fleet& fleet() { return m_fleet; }
    /// Turns the whole window to it. Pool edits that are not applied wait with the one that was shown.
    void showMember(FleetMember* member);

    /// Goes just above Settings.
    void addPage(const PageEntry& entry);
    /// `dashboard`, `devices`, `pools`, `doctor`, `log`, `settings`, or the name of an added page. Null for a rig
    /// that has not answered yet.
    QWidget* showPage(const QString& name);
    QStringList pageNames() const;
    const QString& pageName() const { return m_pageName; }

    /// Goes just before the summary of this computer's guided set-up.
    void addWizardStep(const SetupWizard::StepFactory& create) { m_wizardSteps.append(create); }
    /// For the member that is shown, once it has answered. It deletes itself when it closes.
    SetupWizard* openWizard();
    /// The same, with choices that were made before.
    SetupWizard* resumeWizard(const Settings& draft);

    /// What the desktop asks for, where Qt does not know. It counts while the theme follows the system.
    void setDesktopDark(std::optional<bool> dark);

    bool hasUnappliedEdits() const;
    /// Emits `quitWanted`, after a question if edits would be lost.
    void quit();

    QMenu* menu() const { return m_menu; }

signals:
    void quitWanted();
    /// A question is about to be asked, so the window must be seen.
    void attentionWanted();

protected:
    bool event(QEvent* event) override;

private:
    void insertPage(qsizetype row, const PageEntry& entry);
    void addOwnPages();
    void fillMenu();
    void followTheme();
    MinerView* viewOf(const FleetMember& member) const;
    void forget(const FleetMember* member);
    void refresh();
    void showTitle();
    void quitAfterAsking(QList<QPointer<FleetMember>> edited);
    void showHelp();
    void showManual(const QString& page);
    void showAbout();

    AppModel& m_model;
    Theme m_theme;
    Theme m_desktopTheme = Theme::System;
    QList<PageEntry> m_entries;
    QList<SetupWizard::StepFactory> m_wizardSteps;
    Fleet m_fleet;
    /// This computer's first, and the one that was last turned to last.
    std::vector<std::unique_ptr<MinerView>> m_views;
    MinerView* m_shown = nullptr;
    MiningActions m_actions;
    QString m_pageName = "dashboard";
    QMenu* m_menu;
    Sidebar* m_sidebar;
    RigMark* m_mark;
    QBoxLayout* m_headers;
    Notices* m_notices;
    QStackedWidget* m_stack;
    /// In place of the pages of a rig that has not answered yet.
    Label* m_placeholder;
    /// It has no parent, so that it can be read while a dialog is open.
    std::unique_ptr<HelpWindow> m_help;
};

} // namespace headframe
