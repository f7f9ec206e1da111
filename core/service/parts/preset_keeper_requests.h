#pragma once

#include "core/service/miner.h"
#include "core/settings/pool_presets.h"

namespace headframe {

/// The owner's presets file on the computer that mines. It follows changes to the file.
struct OwnPresetsTopic {
    static constexpr auto name = "presets";
    OwnPresets own;
};

void describe(OwnPresetsTopic& topic, auto& field) {
    describe(topic.own, field);
}

inline PoolPresets presetsOf(const Miner& miner) {
    return PoolPresets(miner.topic<OwnPresetsTopic>().own);
}

} // namespace headframe
