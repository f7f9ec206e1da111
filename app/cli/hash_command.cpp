#include "app/cli/commands.h"
#include "app/cli/device_choice.h"
#include "app/cli/status_text.h"
#include "core/algorithms/searcher.h"
#include "core/algorithms/vram.h"
#include "core/doctor/computer.h"
#include "core/sensors/sensors.h"

namespace headframe::cli {
namespace {

/// `length` is unset where any will do.
QByteArray bytesOption(const Invocation& invocation, const QString& option, std::optional<qsizetype> length) {
    // Hex that was copied from a page may be broken over lines.
    const auto bytes = parseHex(invocation.arguments.value(option).simplified().remove(u' '));
    if (!length && (!bytes || !invocation.arguments.isSet(option)))
        throw CommandError(kBadUsage,
                           Text::tr("--%1 takes two hex digits for each byte, and nothing else.").arg(option));
    if (length && (!bytes || bytes->size() != length)) {
        const Text refusal = bytes ? Text::tr("--%1 takes %2 bytes here, as %3 hex digits, not %4.")
                                   : Text::tr("--%1 takes %2 bytes here, as %3 hex digits and nothing else.");
        throw CommandError(kBadUsage,
                           refusal.arg(option).arg(*length).arg(2 * *length).arg(bytes ? 2 * bytes->size() : 0));
    }
    return *bytes;
}

/// A function whose inputs vary in length takes any message and key, and its published vectors do.
std::optional<qsizetype> unlessAnyWillDo(const WorkLayout& layout, qsizetype length) {
    return layout.inputBounds ? std::nullopt : std::optional(length);
}

/// The input and the count of its nonce.
Candidate inputOptions(const Invocation& invocation, const AlgorithmTraits& traits) {
    const WorkLayout& layout = traits.layout;
    if (layout.nonce.isWide()) {
        const QByteArray message = bytesOption(invocation, "input", layout.nonce.offset);
        return {message + bytesOption(invocation, "nonce", layout.nonce.bytes)};
    }
    const QByteArray input = bytesOption(invocation, "input", unlessAnyWillDo(layout, layout.inputBytes));
    if (layout.nonce.offset && !invocation.arguments.isSet("nonce"))
        return {input, layout.countIn(input)};
    if (layout.nonce.offset && !layout.nonceIn(input))
        throw CommandError(kBadUsage, Text::tr("This input is too short to hold a nonce; leave out --nonce."));
    const auto nonce = parseHexNumber(invocation.arguments.value("nonce").trimmed());
    if (!nonce || *nonce > layout.lastNonce())
        throw CommandError(
            kBadUsage,
            Text::tr("%1 needs --nonce, a hex number up to %2.").arg(traits.title, toHexNumber(layout.lastNonce(), 0)));
    return {input, *nonce};
}

Digest hashOnDevice(const Invocation& invocation, const Algorithm& algorithm, const DeviceFacts& device,
                    const ChainPoint& point, const QByteArray& input, quint64 nonce) {
    // A GPU with room builds the real DAG in a second or two. Elsewhere that is far more than one hash needs.
    const VramFit fit = vramFit(algorithm, point, device, openSystemSensors()->read(device).freeMemoryBytes);
    const bool storeDag = device.isDiscreteGpu() && leavesRoom(fit.neededBytes, fit.availableBytes, device);
    try {
        const auto searcher = algorithm.createSearcher({device, invocation.paths.cacheFolder, storeDag});
        const StagePtr stage = searcher->prepare(point, {}, {});
        const BatchResult result = searchNow(*stage, {{input}, Target::easiest(), nonce, 1});
        if (result.candidates.size() != 1)
            throw CommandError(kFailure,
                               Text::tr("%1 returned no hash; see headframe-cli doctor.").arg(labelOf(device)));
        return result.candidates.front().digest;
    } catch (const DeviceFailure& failure) {
        throw CommandError(kFailure, labelled(labelOf(device), failure.withAdvice()));
    }
}

int hash(const Invocation& invocation) {
    const AlgorithmPtr algorithm = invocation.algorithm();
    const AlgorithmTraits& traits = algorithm->traits();
    const Candidate given = inputOptions(invocation, traits);
    const ChainPoint point{invocation.wholeNumber("height"),
                           invocation.arguments.isSet("key")
                               ? bytesOption(invocation, "key", unlessAnyWillDo(traits.layout, sizeof(Hash256)))
                               : QByteArray()};
    require(algorithm->check(point), kBadUsage);

    const auto print = [&](const Digest& digest, const QString& device) {
        if (invocation.json) {
            QJsonObject json{{"hash", toHex(digest.hash)}, {"mix", digest.mix ? toHex(*digest.mix) : QJsonValue()}};
            if (!device.isEmpty())
                json.insert("device", device);
            printJson(json);
        } else {
            printLine("hash " + toHex(digest.hash) + (digest.mix ? "\nmix  " + toHex(*digest.mix) : ""));
        }
    };
    if (const auto choice = DeviceChoice::of(invocation)) {
        const Computer computer{gatherSystemFacts(), discoverDevices()};
        for (const DeviceFacts& device : choice->select(computer.devices(), {traits.runtime}))
            print(hashOnDevice(invocation, *algorithm, device, point, given.input, given.nonce), device.name);
    } else {
        print(require(algorithm->reference(point), kFailure)->hash(given.input, given.nonce), {});
    }
    return kSuccess;
}

} // namespace

Command hashCommand() {
    return {"hash",
            Text::tr("Compute one hash, on the CPU reference or with a device's kernel."),
            {{{"a", "algo"}, Text::tr("The algorithm, such as kawpow."), "NAME"},
             {"input", Text::tr("The 80-byte header, the 32-byte header hash or message, or RandomX's blob."), "HEX"},
             {"nonce",
              Text::tr("A number, most significant digit first. For a header or blob, the default is its own."), "HEX"},
             {"height", Text::tr("The block height."), "N"},
             {"key", Text::tr("RandomX's key, or the epoch's seed hash where the height is not known."), "HEX"},
             deviceOption()},
            hash};
}

} // namespace headframe::cli
