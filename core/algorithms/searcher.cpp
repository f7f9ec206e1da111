#include "core/algorithms/searcher.h"

#include "core/types/units.h"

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

Result<> checkDatasetFits(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device) {
    const quint64 bytes = algorithm.leastBytes(point);
    if (bytes <= device.memoryBytes)
        return {};
    return fail(QString("This %1 dataset needs %2, but the device has only %3; choose a coin with a smaller dataset, "
                        "or a larger card.")
                    .arg(algorithm.traits().title, formatBytes(bytes), formatBytes(device.memoryBytes)));
}

} // namespace headframe
