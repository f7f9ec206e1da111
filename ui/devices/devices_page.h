#pragma once

#include "ui/page.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

class QListWidget;
class QTabWidget;

namespace headframe {

class InspectorView;
class IntensitySlider;
class KernelPanel;
class LimitsPanel;
class PowerPanel;
class Switch;

/// Each device's settings, which apply as they are entered.
class DevicesPage : public Page {
    Q_OBJECT

public:
    explicit DevicesPage(AppModel& model);

    bool showsPower() const;

protected:
    void refresh() override;

private:
    Panel* makeMiningPanel();
    void showList();
    void inspect(const DeviceSnapshot& device);
    void showDevice(const DeviceSnapshot& device);

    QString m_deviceId;
    QListWidget* m_list;
    QTabWidget* m_tabs;
    Banner* m_none;
    Label* m_name;
    Label* m_facts;
    Switch* m_enabled;
    Field* m_enabledField;
    QComboBox* m_profile;
    IntensitySlider* m_intensity;
    LimitsPanel* m_limits;
    PowerPanel* m_power;
    KernelPanel* m_kernel;
    InspectorView* m_inspector;
    /// What the inspector shows. It is left alone until this changes, so that a selection in it lasts.
    std::pair<int, QString> m_inspected;
};

} // namespace headframe
