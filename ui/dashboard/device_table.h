#pragma once

#include "ui/app_model.h"
#include "ui/widgets/panel.h"

class QTreeWidget;

namespace headframe {

/// One line for each device, where there are too many for cards. The tick switches a device on and off.
class DeviceTable : public Panel {
    Q_OBJECT

public:
    explicit DeviceTable(AppModel& model);
    void refresh();

protected:
    void changeEvent(QEvent* event) override;

private:
    void showRow(int row, const DeviceSnapshot& device);
    int rowHeight() const { return fontMetrics().height() + 4; }

    AppModel& m_model;
    QTreeWidget* m_table;
};

} // namespace headframe
