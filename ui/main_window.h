#pragma once

#include "ui/app_model.h"
#include "ui/look/icons.h"
#include "ui/wizard/setup_wizard.h"

#include <QWidget>

class QMenu;
class QStackedWidget;

namespace headframe {

class Banner;
class Sidebar;
class StatusHeader;

class MainWindow : public QWidget {
    Q_OBJECT

public:
    struct PageEntry {
        /// For `showPage`. The page's object name is this with `Page` added.
        QString name;
        QString title;
        Glyph glyph = Glyph::Settings;
        /// Called when the page is first shown, so that the window opens quickly, and again for each rig.
        std::function<QWidget*(AppModel&)> create;
        /// It shows this computer, whichever the rest of the window does.
        bool isThisComputers = false;
    };

    explicit MainWindow(AppModel& model);

    /// Goes just above Settings.
    void addPage(const PageEntry& entry);
    /// `dashboard`, `devices`, `pools`, `doctor`, `log`, `settings`, or the name of an added page.
    QWidget* showPage(const QString& name);
    QStringList pageNames() const;

    /// Goes just before the summary of the guided set-up.
    void addWizardStep(const SetupWizard::StepFactory& create) { m_wizardSteps.append(create); }
    /// It deletes itself when it closes.
    SetupWizard* openWizard();

    /// What the desktop asks for, where Qt does not know. It counts while the theme follows the system.
    void setDesktopDark(std::optional<bool> dark);

    bool hasUnappliedEdits() const;
    /// Emits `quitWanted`, after a question if edits would be lost.
    void quit();

    QMenu* menu() const { return m_menu; }
    StatusHeader* header() const { return m_header; }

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
    void showSettingsProblem();
    void showAbout();

    AppModel& m_model;
    Theme m_theme;
    Theme m_desktopTheme = Theme::System;
    QList<PageEntry> m_entries;
    QMap<QString, QWidget*> m_pages;
    QList<SetupWizard::StepFactory> m_wizardSteps;
    QMenu* m_menu;
    Sidebar* m_sidebar;
    StatusHeader* m_header;
    Banner* m_settingsProblem;
    QStackedWidget* m_stack;
};

} // namespace headframe
