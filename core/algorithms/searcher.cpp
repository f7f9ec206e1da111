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

Result<> checkDagFits(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device) {
    const VramFit fit = vramFit(algorithm, point, device, device.memoryBytes);
    if (fit.fits())
        return {};
    return fail(QString("%1 %2; choose a coin with a smaller DAG, or a larger GPU.")
                    .arg(algorithm.traits().title, fit.amounts()));
}

} // namespace headframe
