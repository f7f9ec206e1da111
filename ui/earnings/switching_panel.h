#pragma once

#include "ui/page.h"
#include "ui/widgets/form.h"

class QCheckBox;

namespace headframe {

class ScheduleEditor;

/// Switching to the best profile and pausing at a loss: their settings, the prices of electricity by time of day, and
/// what was decided for each device.
class SwitchingPanel : public Page {
    Q_OBJECT

public:
    explicit SwitchingPanel(AppModel& model);

protected:
    void refresh() override;

private:
    QWidget* makeSwitching();
    QWidget* makePausing();
    QWidget* makePriceField(size_t index);
    void enterPrice(size_t index, std::optional<double> price);

    std::vector<std::pair<QCheckBox*, bool SwitchingSettings::*>> m_choices;
    std::vector<std::pair<NumberEdit*, int SwitchingSettings::*>> m_numbers;
    ScheduleEditor* m_hours;
    std::vector<NumberEdit*> m_prices;
    Label* m_usualPrice;
    Label* m_decisions;
};

} // namespace headframe
