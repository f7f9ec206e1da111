#pragma once

#include "core/service/parts/earnings_requests.h"
#include "ui/earnings/profit_list.h"
#include "ui/page.h"
#include "ui/widgets/panel.h"

class QComboBox;

namespace headframe {

class CostFields;
class MeasureBar;

/// The table of what pays with its verdict, and all that fills it in: consent to the feeds, measuring and the costs.
/// Give it a stretch in its layout.
class WhatPaysView : public Page {
    Q_OBJECT

public:
    /// With a `draft`, as in guided set-up, the table is for that and the costs go there. Consent is saved at once too,
    /// since the miner has to act on it, and a measurement ends when the view is hidden.
    explicit WhatPaysView(AppModel& model, Settings* draft = nullptr);
    ~WhatPaysView() override;
    Q_DISABLE_COPY_MOVE(WhatPaysView)

    /// For its choice of coin, and the focus.
    ProfitList* list() const { return m_list; }
    /// Rows to choose besides the coins that fit, such as practice.
    void setOtherChoices(std::vector<ProfitList::OtherChoice> others);
    const ProfitTable& table() const { return m_pays.table; }

signals:
    void tableChanged();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    const Settings& settings() const { return m_draft ? *m_draft : model().settings(); }
    QLayout* makeConsentRow();
    QLayout* makeCostRow();
    void showAgain();
    void showConsent();
    void showRows();
    void showDetails();
    const std::vector<ProfitRow>& shownRows() const;

    Settings* m_draft;
    WhatPays m_pays;
    /// What the widgets were last made for. Unset when they are out of date.
    std::optional<Settings> m_shownFor;
    std::vector<ProfitList::OtherChoice> m_others;
    Banner* m_verdict;
    QComboBox* m_device;
    Banner* m_currencyQuestion;
    QPushButton* m_likelyCurrency;
    ProfitList* m_list;
    Label* m_details;
    Label* m_consentText;
    QPushButton* m_consent;
    MeasureBar* m_measure;
    CostFields* m_costs;
};

} // namespace headframe
