#pragma once

#include "core/service/parts/balance_watch_requests.h"
#include "ui/page.h"
#include "ui/widgets/panel.h"

namespace headframe {

/// What each pool owes and has paid, and the consent to ask it.
class PayoutsPanel : public Page {
    Q_OBJECT

public:
    explicit PayoutsPanel(AppModel& model);

protected:
    void refresh() override;

private:
    class Card;

    void setAgreed(const QString& host, bool agreed);

    CardGrid* m_grid;
    QList<Card*> m_cards;
    Label* m_hosts;
    QPushButton* m_withdrawAll;
    QPushButton* m_ask;
};

} // namespace headframe
