#pragma once

#include "ui/wizard/wizard_step.h"

namespace headframe {

class FindingList;

/// The devices that were found, which of them may mine, what the doctor says, and the import of another miner's
/// pools, which decides the coin.
class DevicesStep : public WizardStep {
    Q_OBJECT

public:
    DevicesStep(AppModel& model, Settings& draft);

protected:
    void refresh() override;

private:
    void openImport();
    QString processorRemark() const;
    QWidget* makeDeviceRow(const DeviceSnapshot& device);

    std::vector<DeviceFacts> m_devices;
    CardGrid* m_list;
    Label* m_imported;
    Banner* m_state;
    FindingList* m_findings;
};

} // namespace headframe
