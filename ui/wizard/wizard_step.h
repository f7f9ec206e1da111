#pragma once

#include "ui/page.h"
#include "ui/widgets/panel.h"

namespace headframe {

/// One page of the guided set-up. It writes what the owner enters straight into the draft, so that Back loses nothing;
/// the draft becomes the settings only at Finish.
class WizardStep : public Page {
    Q_OBJECT

public:
    WizardStep(AppModel& model, Settings& draft, QString name, const QString& title, const QString& introduction);

    /// For the list of steps.
    const QString& name() const { return m_name; }
    /// What Help opens.
    virtual QString manualPage() const { return "getting-started"; }
    /// Otherwise it is skipped.
    virtual bool isNeeded() const { return true; }
    /// Called each time before it is shown.
    virtual void enter() {}
    /// Where the keyboard starts. Null stands for the Next button.
    virtual QWidget* firstField() const { return nullptr; }
    /// Called at Next. To stay, show what is wrong and return false.
    virtual bool confirm() { return true; }

protected:
    Settings& draft() const { return m_draft; }
    /// Where the step's widgets go, under its title.
    QVBoxLayout* column() const { return m_column; }
    /// Gives the column all the height that is left.
    void fillHeight();
    void refresh() override {}

private:
    Settings& m_draft;
    QString m_name;
    QVBoxLayout* m_column;
};

} // namespace headframe
