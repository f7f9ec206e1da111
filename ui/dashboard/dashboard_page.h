#pragma once

#include "ui/page.h"
#include "ui/widgets/panel.h"

class QTabBar;

namespace headframe {

class DeviceCard;
class DeviceTable;
class PlotPanel;
class SummaryTiles;

class DashboardPage : public Page {
    Q_OBJECT

public:
    explicit DashboardPage(AppModel& model);

signals:
    void pageWanted(const QString& name);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showAdvice();
    void showProfiles();
    void showDevices();
    void fitLog();

    Banner* m_advice;
    QPushButton* m_adviceButton;
    QString m_advicePage;
    QTabBar* m_profiles;
    QStringList m_profileTitles;
    SummaryTiles* m_tiles;
    CardGrid* m_grid;
    QList<DeviceCard*> m_cards;
    std::vector<DeviceFacts> m_devices;
    DeviceTable* m_table;
    PlotPanel* m_plots;
    Panel* m_log;
};

} // namespace headframe
