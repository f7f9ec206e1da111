#pragma once

#include "core/service/parts/speed_meter_requests.h"
#include "ui/app_model.h"

namespace headframe {

/// The miner's measurement, as guided set-up shows it. Destruction ends it.
class SpeedTrial : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        /// Of the devices that passed their self-test. Watts are unset unless all of them report it.
        std::optional<double> hashrate;
        std::optional<double> watts;
    };

    explicit SpeedTrial(AppModel& model);
    ~SpeedTrial() override;

    void start(const std::vector<MeasuringRound>& rounds);
    void cancel();
    bool isRunning() const { return !m_measuring.algorithm.isEmpty(); }
    std::optional<Progress> progress() const;
    /// For these devices together. Empty until each of them has had its round.
    Outcome outcome(const QString& algorithm, const std::vector<DeviceFacts>& devices) const;
    bool hasMeasured() const { return !m_measuring.speeds.empty(); }
    QStringList failures() const;

signals:
    void changed();

private:
    AppModel& m_model;
    Measuring m_measuring;
};

} // namespace headframe
