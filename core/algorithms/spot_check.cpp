#include "core/algorithms/spot_check.h"

#include "core/algorithms/words.h"

#include <QRandomGenerator>

namespace headframe {

Target targetOf(const Hash& hash, ByteOrder order) {
    return Target(order == ByteOrder::BigEndian ? hash : hash.reversed());
}

QByteArray randomInput(const AlgorithmTraits& traits) {
    std::vector<quint32> words(traits.layout.inputBytes / 4);
    QRandomGenerator::global()->fillRange(words.data(), std::ssize(words));
    return traits.layout.inputFrom(bytesOf(words));
}

SpotCheck SpotCheck::draw(const Reference& reference, const AlgorithmTraits& traits, quint32 versions) {
    // Every lane of the widest team owns one of them.
    constexpr quint32 hashes = 16;
    SpotCheck check;
    check.batch.inputs = rollVersions(randomInput(traits), ~0U, versions);
    check.batch.count = std::max(hashes / versions, 3U);
    check.batch.firstNonce = QRandomGenerator::global()->generate64() % (traits.layout.lastNonce() - check.batch.count);

    std::vector<QByteArray> inputs = check.batch.inputs;
    std::ranges::sort(inputs);
    std::vector<Target> targets;
    for (quint64 nonce = check.batch.firstNonce; nonce < check.batch.firstNonce + check.batch.count; ++nonce) {
        for (const QByteArray& input : inputs) {
            check.expected.push_back({input, nonce, reference.hash(input, nonce)});
            targets.push_back(targetOf(check.expected.back().digest.hash, traits.layout.hashOrder));
        }
    }
    std::ranges::sort(targets);
    check.batch.target = targets[std::min<size_t>(targets.size() / 2, kResultCapacity - 1)];
    std::erase_if(check.expected, [&](const Candidate& candidate) {
        return !check.batch.target.isMetBy(candidate.digest.hash, traits.layout.hashOrder);
    });
    return check;
}

SpotCheck SpotCheck::of(const Candidate& known, ByteOrder order) {
    return {{{known.input}, targetOf(known.digest.hash, order), known.nonce, 1}, {known}, true};
}

bool SpotCheck::missedForDroppedCarry(Stage& stage) const {
    Batch every = batch;
    every.target = Target::easiest();
    const BatchResult result = searchNow(stage, every);
    return result.droppedCarries > 0 && std::ranges::all_of(expected, [&](const Candidate& candidate) {
               return std::ranges::count(result.candidates, candidate) == 1;
           });
}

void SpotCheck::require(Stage& stage) const {
    // An overclock's odd hardware error does not recur on the same nonces. A faulty kernel or DAG fails every time.
    constexpr int tries = 3;
    for (int tried = 0; tried < tries; ++tried) {
        if (searchNow(stage, batch).candidates == expected)
            return;
    }
    if (!(stage.facts().dropsCarries && missedForDroppedCarry(stage))) {
        throw DeviceFailure(FaultKind::WrongResults,
                            isSelfTest ? Text::tr("The device computed wrong hashes in its self-test.")
                                       : Text::tr("The device computed wrong hashes in a spot check against the CPU."),
                            Text::tr("Undo any overclock, or change the driver."));
    }
}

} // namespace headframe
