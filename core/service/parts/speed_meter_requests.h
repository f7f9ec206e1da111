#pragma once

#include "core/earnings/profit_table.h"
#include "core/service/request.h"
#include "core/status/snapshot.h"

namespace headframe {

struct MeasuringRound {
    QString algorithm;
    QStringList deviceIds;
};

void describe(MeasuringRound& round, auto& field) {
    field("algorithm", round.algorithm);
    field("devices", round.deviceIds);
}

/// One for each algorithm with a coin that fits a device of `table`. Devices that fit only a younger coin of an
/// algorithm get a round of their own, so that the others are measured on today's DAG.
std::vector<MeasuringRound> roundsForAllCoins(const ProfitBasis& basis, const ProfitTable& table);

struct MeasuredSpeed {
    QString algorithm;
    QString deviceId;
    /// Unset if the device failed, and `failure` then says why.
    std::optional<double> hashrate;
    std::optional<double> watts;
    Text failure;
};

void describe(MeasuredSpeed& speed, auto& field) {
    field("algorithm", speed.algorithm);
    field("device", speed.deviceId);
    field("hashrate", speed.hashrate);
    field("watts", speed.watts);
    field("failure", speed.failure);
}

/// The topic of the present or last measurement.
struct Measuring {
    static constexpr auto name = "measuring";

    /// Empty once it is over.
    QString algorithm;
    /// All devices hash, and the clock runs.
    bool isSteady = false;
    double fraction = 0;
    std::vector<MeasuredSpeed> speeds;
};

void describe(Measuring& measuring, auto& field) {
    field("algorithm", measuring.algorithm);
    field("steady", measuring.isSteady);
    field("fraction", measuring.fraction);
    field("speeds", measuring.speeds);
}

/// A sentence for each device and cause.
Texts describeFailures(const Measuring& measuring, const Snapshot& snapshot);

namespace request {

/// Any mining stops first, and goes on when the measurement is over or cancelled. Start, Stop and Pause cancel it.
struct Measure {
    static constexpr auto name = "measure";
    static constexpr Effect effect = Effect::MayResume;
    using Reply = Done;
    static Text logText(const Text& who) { return Text::tr("%1 began to measure hashrates.").arg(who); }

    std::vector<MeasuringRound> rounds;
};

void describe(Measure& measure, auto& field) {
    field("rounds", measure.rounds);
}

struct CancelMeasuring {
    static constexpr auto name = "cancelMeasuring";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    static Text logText(const Text& who) { return Text::tr("%1 ended the measuring of hashrates.").arg(who); }
};

} // namespace request

} // namespace headframe
