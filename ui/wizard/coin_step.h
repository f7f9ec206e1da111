#pragma once

#include "ui/widgets/form.h"
#include "ui/wizard/device_fit.h"
#include "ui/wizard/speed_trial.h"
#include "ui/wizard/wizard_step.h"

class QRadioButton;

namespace headframe {

class ProgressBar;

/// The coins that graphics cards can mine, with what fits, its measured speed and its cost, or practice.
class CoinStep : public WizardStep {
    Q_OBJECT

public:
    CoinStep(AppModel& model, Settings& draft);

    void enter() override;
    bool confirm() override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Offer {
        /// Null for practice.
        const Coin* coin = nullptr;
        QString algorithm;
        DeviceFit fit;
        QRadioButton* choice = nullptr;
        Label* fits = nullptr;
        Label* speed = nullptr;
        Label* watts = nullptr;
        Label* cost = nullptr;
    };

    Panel* makeOffers();
    Panel* makeTrialPanel();
    QString practiceAlgorithm() const;
    void choose(const Offer& offer);
    void toggleTrial();
    void showOutcome(const Offer& offer) const;

    SpeedTrial m_trial;
    int m_scans = 0;
    QList<Offer> m_offers;
    /// The group as it stood for each coin, so that changing one's mind loses no pool.
    QMap<QString, GroupSettings> m_groupByCoin;
    QPushButton* m_measure = nullptr;
    ProgressBar* m_progress = nullptr;
    Label* m_trialState = nullptr;
    NumberEdit* m_tariff = nullptr;
};

} // namespace headframe
