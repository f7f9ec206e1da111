#pragma once

#include "ui/background/background_form.h"
#include "ui/background/login_item.h"
#include "ui/wizard/wizard_step.h"

namespace headframe {

class BackgroundPage : public Page {
    Q_OBJECT

public:
    BackgroundPage(AppModel& model, std::shared_ptr<LoginItem> login);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    std::shared_ptr<LoginItem> m_login;
    BackgroundForm* m_form;
};

/// The same in brief, for the guided set-up.
class BackgroundStep : public WizardStep {
    Q_OBJECT

public:
    BackgroundStep(AppModel& model, Settings& draft, std::shared_ptr<LoginItem> login);
    QString manualPage() const override { return "background"; }
    void enter() override;
    QWidget* firstField() const override { return m_form->firstField(); }

protected:
    void refresh() override;

private:
    void applyLogin();

    std::shared_ptr<LoginItem> m_login;
    /// Not part of the settings, so it waits here until the set-up is finished.
    std::optional<bool> m_loginChoice;
    BackgroundForm* m_form;
};

} // namespace headframe
