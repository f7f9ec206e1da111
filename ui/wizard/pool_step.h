#pragma once

#include "ui/wizard/wizard_step.h"

namespace headframe {

class PoolForm;

/// The wallet and the first enabled pool, which starts as the coin's recommended preset.
class PoolStep : public WizardStep {
    Q_OBJECT

public:
    PoolStep(AppModel& model, Settings& draft);

    bool isNeeded() const override { return !draft().profiles.front().practice; }
    QString manualPage() const override { return "pools"; }
    void enter() override;
    QWidget* firstField() const override;
    bool confirm() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void followWallet(const PoolSettings& before);
    void showBackups();

    Label* m_coin;
    Label* m_backups;
    PoolForm* m_form;
    size_t m_row = 0;
    /// The pools as the step found them.
    std::vector<PoolSettings> m_entered;
};

} // namespace headframe
