#pragma once

#include "core/algorithms/searcher.h"

namespace headframe {

/// A few random nonces at a target that half of them meet, with exactly the set that a device must find.
/// It shows missed shares as well as wrong ones.
struct SpotCheck {
    Batch batch;
    std::vector<Candidate> expected;
    /// It is a published hash.
    bool isSelfTest = false;

    static SpotCheck draw(const Reference& reference, const AlgorithmTraits& traits, quint32 versions);
    /// One hash, with itself as the target.
    static SpotCheck of(const Candidate& known, ByteOrder order);

    /// Throws `DeviceFailure` unless the stage agrees.
    void require(Stage& stage) const;
    /// Whether the stage finds all that it should once it is shown the hashes that its kernel gets wrong by design.
    bool missedForDroppedCarry(Stage& stage) const;
};

/// The tightest target that `hash` meets.
Target targetOf(const Hash& hash, ByteOrder order);
/// An input of the algorithm's length, from which all nonces can be counted.
QByteArray randomInput(const AlgorithmTraits& traits);

} // namespace headframe
