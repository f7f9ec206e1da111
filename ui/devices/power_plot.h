#pragma once

#include "core/status/power_status.h"

#include "ui/widgets/custom_plot.h"

namespace headframe {

/// Hashrate against watts at each step of a search, with a ring round the proposal.
class PowerPlot : public QCustomPlot {
    Q_OBJECT

public:
    PowerPlot();
    void showSearch(const PowerSearchStatus& search);

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyColors();

    QCPGraph* m_steps;
    QCPGraph* m_proposal;
    std::pair<std::vector<PowerPoint>, std::optional<PowerPoint>> m_shown;
};

} // namespace headframe
