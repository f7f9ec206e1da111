#pragma once

#include "ui/wizard/wizard_step.h"

#include <QDialog>

class QStackedWidget;

namespace headframe {

/// The guided set-up of the first profile. Cancel changes nothing.
class SetupWizard : public QDialog {
    Q_OBJECT

public:
    using StepFactory = std::function<WizardStep*(AppModel& model, Settings& draft)>;

    /// It fits a screen of 1366 by 768.
    static constexpr QSize usualSize{1280, 670};

    /// `moreSteps` come just before the summary. `draft` is what the steps start from.
    SetupWizard(AppModel& model, Settings draft, const QList<StepFactory>& moreSteps, QWidget* parent);

    /// The draft, with what has changed elsewhere since it was begun. It fails if the two clash.
    Result<Settings> choices() const;
    /// Whether a new one that is given `choices()` would be where this one is.
    bool canBeReopened() const;

signals:
    void helpWanted(const QString& page);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeStepList();
    QWidget* makeLanguageChoice();
    /// Moves to the next needed step in that direction.
    void go(int direction);
    void showStep(int index);
    void showButtons();
    void finish(bool startsMining);
    void save(const Settings& wanted, bool startsMining);

    AppModel& m_model;
    /// The settings when it opened.
    Settings m_base;
    Settings m_draft;
    QList<WizardStep*> m_steps;
    QList<Label*> m_stepNames;
    QStackedWidget* m_stack;
    QWidget* m_language = nullptr;
    QPushButton* m_back;
    QPushButton* m_saveOnly;
    QPushButton* m_next;
};

} // namespace headframe
