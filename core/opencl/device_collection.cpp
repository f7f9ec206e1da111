// From the drivers' lists to ours: each GPU once, in a steady order, under a lasting identity.

#include "core/opencl/device_description.h"
#include "core/opencl/discovery.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace headframe {
namespace {

struct Gpu {
    DeviceFacts facts;
    QUuid uuid;
    /// Among all listings, to break ties.
    size_t position = 0;
    std::vector<DeviceFacts> otherListings;
};

/// Lower is better: a maker's own runtime, then the portable ones by how well they are known to mine.
int platformRank(const DeviceFacts& device) {
    const QStringList portable{"rusticl", "Portable Computing Language", "OpenCLOn12", "Clover"};
    return (device.unusableBecause.isEmpty() ? 0 : 100) + int(portable.indexOf(device.platformName));
}

/// Without the remarks in brackets, where Mesa puts the versions of LLVM and the kernel.
QString plainName(QString name) {
    name.remove(QRegularExpression(R"(\([^)]*\))"));
    return name.toLower().split(QRegularExpression("[^a-z0-9]+"), Qt::SkipEmptyParts).join('-');
}

bool onSamePlatform(const DeviceFacts& a, const DeviceFacts& b) {
    return a.driverLibrary == b.driverLibrary && a.platformPosition == b.platformPosition;
}

bool isListingOf(const Gpu& gpu, const DeviceFacts& listing) {
    const DeviceFacts& kept = gpu.facts;
    const auto listedThere = [&](const DeviceFacts& other) { return onSamePlatform(other, listing); };
    if (listedThere(kept) || std::ranges::any_of(gpu.otherListings, listedThere) || kept.type != listing.type)
        return false;
    if (!kept.pciAddress.isEmpty() && !listing.pciAddress.isEmpty())
        return kept.pciAddress == listing.pciAddress;
    if (kept.type != DeviceType::Gpu)
        return kept.name == listing.name && kept.platformVersion == listing.platformVersion;
    const QString a = '-' + plainName(kept.name) + '-';
    const QString b = '-' + plainName(listing.name) + '-';
    return kept.vendor == listing.vendor && (a.contains(b) || b.contains(a));
}

std::vector<Gpu> allListings(const std::vector<DriverReport>& drivers) {
    std::vector<Gpu> listings;
    for (const DriverReport& driver : drivers) {
        for (size_t p = 0; p < driver.platforms.size(); ++p) {
            const PlatformReport& platform = driver.platforms[p];
            for (size_t d = 0; d < platform.devices.size(); ++d) {
                DeviceFacts facts = describeDevice(platform.properties, platform.devices[d]);
                facts.driverLibrary = driver.library;
                facts.platformPosition = int(p);
                facts.devicePosition = int(d);
                listings.push_back({facts, QUuid(platform.devices[d].value("CL_DEVICE_UUID_KHR")), listings.size()});
            }
        }
    }
    return listings;
}

/// Each listing's own keys. A UUID that a driver gives to twins is none, and a name serves only where nothing else
/// does.
void giveHardwareKeys(std::vector<Gpu>& listings) {
    for (Gpu& listing : listings) {
        DeviceFacts& facts = listing.facts;
        const auto countBeside = [&](const auto& matches) {
            return std::ranges::count_if(
                listings, [&](const Gpu& other) { return onSamePlatform(other.facts, facts) && matches(other); });
        };
        if (!facts.pciAddress.isEmpty())
            facts.hardwareKeys << "pci " + facts.pciAddress;
        if (!listing.uuid.isNull() && countBeside([&](const Gpu& other) { return other.uuid == listing.uuid; }) == 1)
            facts.hardwareKeys << "uuid " + listing.uuid.toString(QUuid::WithoutBraces);
        if (facts.hardwareKeys.isEmpty()) {
            const auto earlierTwins = countBeside(
                [&](const Gpu& other) { return other.position < listing.position && other.facts.name == facts.name; });
            facts.hardwareKeys << QString("name %1 %2").arg(plainName(facts.name)).arg(earlierTwins);
        }
    }
}

std::vector<Gpu> mergeListings(std::vector<Gpu> listings) {
    giveHardwareKeys(listings);
    std::ranges::sort(listings, {},
                      [](const Gpu& listing) { return std::pair(platformRank(listing.facts), listing.position); });
    std::vector<Gpu> gpus;
    for (const Gpu& listing : listings) {
        const auto same = std::ranges::find_if(gpus, [&](const Gpu& gpu) { return isListingOf(gpu, listing.facts); });
        if (same == gpus.end())
            gpus.push_back(listing);
        else
            same->otherListings.push_back(listing.facts);
    }
    return gpus;
}

/// The name, then the best mark that tells twins apart: a UUID follows a GPU to another slot, an address does not.
QString identityOf(const Gpu& gpu, const std::vector<Gpu>& gpus) {
    const QString name = plainName(gpu.facts.name);
    if (gpu.facts.type == DeviceType::Cpu)
        return name;
    if (!gpu.uuid.isNull() && std::ranges::count(gpus, gpu.uuid, &Gpu::uuid) == 1) {
        const QByteArray digest = QCryptographicHash::hash(gpu.uuid.toRfc4122(), QCryptographicHash::Sha256);
        return name + '-' + QString::fromLatin1(digest.first(4).toHex());
    }
    return gpu.facts.pciAddress.isEmpty() ? name : name + '@' + gpu.facts.pciAddress;
}

} // namespace

Discovery collectDevices(std::vector<DriverReport> drivers) {
    std::vector<Gpu> gpus = mergeListings(allListings(drivers));
    std::ranges::sort(gpus, {}, [](const Gpu& gpu) {
        const DeviceFacts& facts = gpu.facts;
        return std::tuple(facts.type != DeviceType::Gpu, facts.type == DeviceType::Cpu, facts.pciAddress.isEmpty(),
                          facts.pciAddress, gpu.position);
    });

    Discovery discovery{.drivers = std::move(drivers)};
    QMap<QString, int> uses;
    for (const Gpu& gpu : gpus) {
        DeviceFacts facts = gpu.facts;
        facts.index = int(discovery.devices.size());
        facts.id = identityOf(gpu, gpus);
        if (const int use = ++uses[facts.id]; use > 1)
            facts.id += QString("#%1").arg(use);
        for (const DeviceFacts& listing : gpu.otherListings) {
            discovery.duplicates.push_back({listing, facts.id});
            facts.hardwareKeys << listing.hardwareKeys;
        }
        facts.hardwareKeys.removeDuplicates();
        discovery.devices.push_back(facts);
    }
    return discovery;
}

} // namespace headframe
