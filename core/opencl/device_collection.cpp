// From the drivers' lists to ours: each card once, in a steady order, under a lasting identity.

#include "core/opencl/device_description.h"
#include "core/opencl/discovery.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace headframe {
namespace {

struct Card {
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

bool isListingOf(const Card& card, const DeviceFacts& listing) {
    const DeviceFacts& kept = card.facts;
    const auto listedThere = [&](const DeviceFacts& other) { return onSamePlatform(other, listing); };
    if (listedThere(kept) || std::ranges::any_of(card.otherListings, listedThere) || kept.type != listing.type)
        return false;
    if (!kept.pciAddress.isEmpty() && !listing.pciAddress.isEmpty())
        return kept.pciAddress == listing.pciAddress;
    if (kept.type != DeviceType::Gpu)
        return kept.name == listing.name && kept.platformVersion == listing.platformVersion;
    const QString a = '-' + plainName(kept.name) + '-';
    const QString b = '-' + plainName(listing.name) + '-';
    return kept.vendor == listing.vendor && (a.contains(b) || b.contains(a));
}

std::vector<Card> allListings(const std::vector<DriverReport>& drivers) {
    std::vector<Card> listings;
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
void giveHardwareKeys(std::vector<Card>& listings) {
    for (Card& listing : listings) {
        DeviceFacts& facts = listing.facts;
        const auto countBeside = [&](const auto& matches) {
            return std::ranges::count_if(
                listings, [&](const Card& other) { return onSamePlatform(other.facts, facts) && matches(other); });
        };
        if (!facts.pciAddress.isEmpty())
            facts.hardwareKeys << "pci " + facts.pciAddress;
        if (!listing.uuid.isNull() && countBeside([&](const Card& other) { return other.uuid == listing.uuid; }) == 1)
            facts.hardwareKeys << "uuid " + listing.uuid.toString(QUuid::WithoutBraces);
        if (facts.hardwareKeys.isEmpty()) {
            const auto earlierTwins = countBeside(
                [&](const Card& other) { return other.position < listing.position && other.facts.name == facts.name; });
            facts.hardwareKeys << QString("name %1 %2").arg(plainName(facts.name)).arg(earlierTwins);
        }
    }
}

std::vector<Card> mergeListings(std::vector<Card> listings) {
    giveHardwareKeys(listings);
    std::ranges::sort(listings, {},
                      [](const Card& listing) { return std::pair(platformRank(listing.facts), listing.position); });
    std::vector<Card> cards;
    for (const Card& listing : listings) {
        const auto same =
            std::ranges::find_if(cards, [&](const Card& card) { return isListingOf(card, listing.facts); });
        if (same == cards.end())
            cards.push_back(listing);
        else
            same->otherListings.push_back(listing.facts);
    }
    return cards;
}

/// The name, then the best mark that tells twins apart: a UUID follows a card to another slot, an address does not.
QString identityOf(const Card& card, const std::vector<Card>& cards) {
    const QString name = plainName(card.facts.name);
    if (card.facts.type == DeviceType::Cpu)
        return name;
    if (!card.uuid.isNull() && std::ranges::count(cards, card.uuid, &Card::uuid) == 1) {
        const QByteArray digest = QCryptographicHash::hash(card.uuid.toRfc4122(), QCryptographicHash::Sha256);
        return name + '-' + QString::fromLatin1(digest.first(4).toHex());
    }
    return card.facts.pciAddress.isEmpty() ? name : name + '@' + card.facts.pciAddress;
}

} // namespace

Discovery collectDevices(std::vector<DriverReport> drivers) {
    std::vector<Card> cards = mergeListings(allListings(drivers));
    std::ranges::sort(cards, {}, [](const Card& card) {
        const DeviceFacts& facts = card.facts;
        return std::tuple(facts.type != DeviceType::Gpu, facts.type == DeviceType::Cpu, facts.pciAddress.isEmpty(),
                          facts.pciAddress, card.position);
    });

    Discovery discovery{.drivers = std::move(drivers)};
    QMap<QString, int> uses;
    for (const Card& card : cards) {
        DeviceFacts facts = card.facts;
        facts.index = int(discovery.devices.size());
        facts.id = identityOf(card, cards);
        if (const int use = ++uses[facts.id]; use > 1)
            facts.id += QString("#%1").arg(use);
        for (const DeviceFacts& listing : card.otherListings) {
            discovery.duplicates.push_back({listing, facts.id});
            facts.hardwareKeys << listing.hardwareKeys;
        }
        facts.hardwareKeys.removeDuplicates();
        discovery.devices.push_back(facts);
    }
    return discovery;
}

} // namespace headframe
