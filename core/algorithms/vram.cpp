#include "core/algorithms/vram.h"

#include <QLocale>

namespace headframe {
namespace {

constexpr quint64 kMebibyte = 1 << 20;
/// The driver's context, the kernels and their small buffers. A device under 1 GiB makes do with an eighth of its
/// memory.
constexpr quint64 kBufferBytes = 128 * kMebibyte;
/// What firmware and a screen are taken to hold, where no sensor tells.
constexpr quint64 kUnseenBytes = 256 * kMebibyte;
constexpr quint64 kDesktopBytes = 2048 * kMebibyte;

} // namespace

Text VramFit::amounts() const {
    return (measured ? Text::tr("It needs %1 of VRAM, and %2 is free.")
                     : Text::tr("It needs %1 of VRAM, and %2 is usable."))
        .arg(formatMebibytes(neededBytes), formatMebibytes(availableBytes));
}

VramFit vramFit(const Algorithm& algorithm, const ChainPoint& point, const DeviceFacts& device,
                std::optional<quint64> freeBytes) {
    // An integrated GPU's sensor sees only the little that the firmware has set aside for it.
    if (device.integrated)
        freeBytes.reset();
    const quint64 unseen = device.type == DeviceType::Cpu ? 0 : std::min(kUnseenBytes, device.memoryBytes);
    VramFit fit{.dagBytes = algorithm.dagBytes(point),
                .availableBytes = std::min(device.memoryBytes, freeBytes.value_or(device.memoryBytes - unseen)),
                .measured = freeBytes.has_value()};
    if (fit.dagBytes == 0)
        return fit;
    fit.cacheBytes = algorithm.cacheBytes(point);
    fit.neededBytes = fit.dagBytes + fit.cacheBytes + std::min(kBufferBytes, device.memoryBytes / 8);
    const quint64 least = algorithm.leastBytes(point);
    fit.leastBytes = least < fit.dagBytes ? least : fit.neededBytes;
    return fit;
}

bool leavesRoom(quint64 bytes, quint64 freeBytes, const DeviceFacts& device) {
    return bytes + std::max(kDesktopBytes, device.memoryBytes / 8) <= freeBytes;
}

QString formatMebibytes(quint64 bytes) {
    return QLocale(QLocale::English).toString((bytes + kMebibyte / 2) / kMebibyte) + " MiB";
}

} // namespace headframe
