#pragma once

#include "ui/alerts/channel_form.h"
#include "ui/page.h"

class QTabWidget;

namespace headframe {

class Switch;

/// The channels, what holds for all of them, and the latest alerts.
class AlertsPage : public Page {
    Q_OBJECT

public:
    explicit AlertsPage(AppModel& model);

protected:
    void refresh() override;

private:
    Panel* makeGeneralPanel();
    void showRecent();

    QTabWidget* m_tabs;
    std::vector<ChannelForm*> m_channels;
    std::vector<Tone> m_tabTones;
    AlertField* m_rigName = nullptr;
    AlertField* m_proxy = nullptr;
    NumberEdit* m_drop;
    Switch* m_unencrypted;
    QVBoxLayout* m_recent;
};

} // namespace headframe
