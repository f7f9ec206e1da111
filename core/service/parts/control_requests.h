#pragma once

#include "core/service/request.h"

namespace headframe {

/// The topic of the last change that was made from outside the miner's own program. Its time is invalid before any.
struct OutsideChange {
    static constexpr auto name = "outsideChange";

    QDateTime time;
    /// As in the log, such as `anna from 192.0.2.7 paused mining.`
    Text text;
    bool fromOtherComputer = false;
};

void describe(OutsideChange& change, auto& field) {
    field("time", change.time);
    field("text", change.text);
    field("fromOtherComputer", change.fromOtherComputer);
}

namespace request {

/// Makes the changes that lead from `base` to `wanted`, both as `toJson(Settings)` gives them. It is refused if
/// someone else has meanwhile changed one of the same settings. `Miner::edit` sends it; ask it to learn the outcome.
struct EditSettings {
    static constexpr auto name = "editSettings";
    static constexpr Effect effect = Effect::Changes;
    using Reply = Done;
    /// The miner logs what really changed.
    static Text logText(const Text& /*who*/) { return {}; }

    QJsonObject base;
    QJsonObject wanted;
};

void describe(EditSettings& edit, auto& field) {
    field("base", edit.base);
    field("wanted", edit.wanted);
}

} // namespace request

} // namespace headframe
