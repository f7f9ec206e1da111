#include "core/algorithms/searcher.h"

#include "core/algorithms/vram.h"

#include <QtEndian>

#include <thread>

namespace headframe {

BatchResult searchNow(Stage& stage, const Batch& batch) {
    const auto launch = stage.launch(batch);
    for (;;) {
        if (auto result = launch->poll())
            return *result;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

std::vector<QByteArray> rollVersions(const QByteArray& header, quint32 mask, quint32 most) {
    std::vector<QByteArray> headers{header};
    const auto version = qFromLittleEndian<quint32>(header.constData());
    // (flips - mask) & mask steps through the subsets of the mask.
    for (quint32 flips = -mask & mask; flips != 0 && headers.size() < most; flips = (flips - mask) & mask)
        qToLittleEndian(version ^ flips, headers.emplace_back(header).data());
    return headers;
}

Text buildActivity(DagKind kind, bool urgent) {
    const ByDagKind present{Text::tr("Building the DAG"), Text::tr("Building the table"),
                            Text::tr("Building the dataset")};
    const ByDagKind next{Text::tr("Building the next DAG"), Text::tr("Building the next table"),
                         Text::tr("Building the next dataset")};
    return (urgent ? present : next).of(kind);
}

std::optional<DeviceFailure> dagMisfit(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device) {
    const VramFit fit = vramFit(algorithm, point, device, device.memoryBytes);
    if (fit.fits())
        return std::nullopt;
    return DeviceFailure(
        FaultKind::Unsuitable,
        Text::tr("%1 needs %2 of VRAM, and %3 is free.")
            .arg(algorithm.traits().title, formatMebibytes(fit.neededBytes), formatMebibytes(fit.availableBytes)),
        Text::tr("Choose a coin that needs less VRAM, or a larger GPU."));
}

Result<> checkDagFits(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device) {
    if (const auto misfit = dagMisfit(algorithm, point, device))
        return fail(misfit->withAdvice());
    return {};
}

} // namespace headframe
