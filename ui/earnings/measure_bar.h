#pragma once

#include "core/service/parts/speed_meter_requests.h"
#include "ui/page.h"
#include "ui/widgets/panel.h"

namespace headframe {

class ProgressBar;

/// Starts and stops the miner's measuring of all coins, and shows how far it is.
class MeasureBar : public Page {
    Q_OBJECT

public:
    explicit MeasureBar(AppModel& model);

    void setRounds(std::vector<MeasuringRound> rounds);
    /// Only a measurement that was started here.
    void cancel();

protected:
    void refresh() override;

private:
    bool isRunning() const { return !m_measuring.algorithm.isEmpty(); }
    QString activity() const;

    std::vector<MeasuringRound> m_rounds;
    Measuring m_measuring;
    bool m_startedHere = false;
    Label* m_state;
    ProgressBar* m_progress;
    QPushButton* m_button;
};

} // namespace headframe
