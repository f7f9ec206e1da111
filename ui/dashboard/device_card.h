#pragma once

#include "ui/app_model.h"
#include "ui/dashboard/device_readings.h"
#include "ui/widgets/panel.h"

namespace headframe {

class IntensitySlider;
class ProgressBar;
class Switch;

/// One device at a glance, with its own on/off and intensity.
class DeviceCard : public Panel {
    Q_OBJECT

public:
    DeviceCard(AppModel& model, const DeviceFacts& device);
    void refresh(const DeviceSnapshot& device);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Cell {
        Label* caption = nullptr;
        Label* value = nullptr;
    };

    void showReadings(const DeviceSnapshot& device);
    void arrangeReadings();

    AppModel& m_model;
    DeviceFacts m_facts;
    Label* m_name;
    Switch* m_switch;
    Label* m_hashrate;
    Label* m_state;
    Label* m_reason;
    ProgressBar* m_progress;
    IntensitySlider* m_intensity;
    QGridLayout* m_readings;
    std::array<Cell, DeviceReadings::Count> m_cells;
    int m_columns = 0;
};

} // namespace headframe
