#pragma once

#include "ui/page.h"
#include "ui/widgets/form.h"

namespace headframe {

class CostFields;
class MonitoringPanel;

/// The electricity price, the theme and language, the monitoring endpoints, and where the files are.
class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(AppModel& model);

protected:
    void refresh() override;

private:
    CostFields* m_costs;
    QComboBox* m_theme;
    MonitoringPanel* m_monitoring;
};

} // namespace headframe
