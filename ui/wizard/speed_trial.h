#pragma once

#include "ui/app_model.h"

namespace headframe {

/// The self-test and a short benchmark: mines each algorithm on the practice pool for a few seconds, through the real
/// engine, so that heat limits and the visible state of mining hold as always.
class SpeedTrial : public QObject {
    Q_OBJECT

public:
    struct Round {
        QString algorithm;
        QStringList deviceIds;
    };
    struct Outcome {
        /// Of the devices that passed their self-test. Watts are unset unless all of them report it.
        std::optional<double> hashrate;
        std::optional<double> watts;
    };

    explicit SpeedTrial(AppModel& model);
    ~SpeedTrial() override;

    /// Any mining stops first, and goes on when the trial is over or cancelled.
    void start(const Settings& base, const QList<Round>& rounds);
    void cancel();
    bool isRunning() const { return !m_rounds.isEmpty(); }
    std::optional<Progress> progress() const;
    /// For these devices together. Empty until each of them has had its round.
    Outcome outcome(const QString& algorithm, const std::vector<DeviceFacts>& devices) const;
    bool hasMeasured() const { return !m_measured.empty(); }
    const QStringList& failures() const { return m_failures; }

signals:
    void changed();

private:
    void advance();
    void beginRound();
    void measure();

    AppModel& m_model;
    Settings m_base;
    QList<Round> m_rounds;
    qsizetype m_roundCount = 0;
    /// Otherwise it waits for the engine to stop, so that no figure of the last round is taken for this one.
    bool m_roundStarted = false;
    std::optional<Seconds> m_steadySince;
    double m_measuredPart = 0;
    /// By algorithm and device.
    std::map<std::pair<QString, QString>, DeviceSnapshot> m_measured;
    QStringList m_failures;
};

} // namespace headframe
