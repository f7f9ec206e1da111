#pragma once

#include "ui/wizard/wizard_step.h"

namespace headframe {

class WhatPaysView;

/// What each coin that fits would earn, the best first, as a choice of coin or of practice.
class CoinStep : public WizardStep {
    Q_OBJECT

public:
    CoinStep(AppModel& model, Settings& draft);

    QString manualPage() const override { return "earnings"; }
    void enter() override;
    QWidget* firstField() const override;
    bool confirm() override;

protected:
    void refresh() override;

private:
    void showOffers();
    void followTheBest();
    void choose(const QString& id);
    QString practiceAlgorithm() const;

    WhatPaysView* m_view;
    Label* m_tooSmall;
    int m_scans = 0;
    /// The choice that the draft holds. The list's goes there at Next, and outlasts Back unless an import replaces it.
    QString m_drafted;
    /// Until then, a profile without pools takes the coin that pays best.
    bool m_ownerChose = false;
    /// The profile as it stood for each coin, so that changing one's mind loses no pool.
    QMap<QString, ProfileSettings> m_profileByCoin;
};

} // namespace headframe
