#include "core/service/fleet/fleet.h"

#include "core/service/remote/local_sockets.h"
#include "core/types/utilities/units.h"

#include <span>

namespace headframe {
namespace {

using namespace std::chrono_literals;

/// Starting many `ssh` in one go would hold up the window, and a jump host drops logins that come all at once.
constexpr auto kTimeBetweenRigs = 50ms;
constexpr auto kTimeBetweenLooks = 3s;

} // namespace

Fleet::Fleet(Miner& own, LinkTimes times) : m_times(times) {
    m_members.push_back(std::make_unique<FleetMember>(own));
    m_nextRig.setSingleShot(true);
    m_nextRig.setInterval(kTimeBetweenRigs);
    m_nextRig.callOnTimeout(this, &Fleet::followSettings);
    connect(&own, &Miner::settingsChanged, &m_nextRig, qOverload<>(&QTimer::start));
    m_nextRig.start();
    m_nextLook.setSingleShot(true);
    m_nextLook.callOnTimeout(this, &Fleet::lookForNeighbours);
}

Result<> Fleet::addRig(RigSettings rig) {
    rig = {rig.host.trimmed(), rig.name.simplified()};
    if (rig.host.startsWith("ssh "))
        rig.host = rig.host.mid(4).trimmed();
    if (Result<> valid = checkHost(rig.host); !valid)
        return valid;
    const std::vector<RigSettings>& rigs = own().miner().settings().rigs;
    if (std::ranges::count(rigs, rig.host, &RigSettings::host) > 0)
        return fail(Text::tr("That rig is in the list already."));
    if (!rig.name.isEmpty() &&
        std::ranges::any_of(m_members, [&](auto& each) { return each->name().translated() == rig.name; }))
        return fail(Text::tr("Another rig has that name."));
    if (rigs.size() >= mostRigs)
        return fail(Text::tr("The list holds no more than %n rigs.", "The list holds no more than one rig.", mostRigs));
    own().miner().edit([&](Settings& settings) { settings.rigs.push_back(rig); });
    return {};
}

void Fleet::removeRig(const QString& host) {
    own().miner().edit([&](Settings& settings) {
        std::erase_if(settings.rigs, [&](const RigSettings& rig) { return rig.host == host; });
    });
}

void Fleet::followSettings() {
    const std::vector<RigSettings> all = own().miner().settings().rigs;
    const std::span rigs(all.data(), std::min(all.size(), mostRigs));
    removeWhere([&](const FleetMember& member) {
        return member.kind() == FleetMember::Kind::Rig &&
               std::ranges::count(rigs, member.address().host, &RigSettings::host) == 0;
    });
    for (const RigSettings& rig : rigs) {
        // An empty host would mean this computer.
        if (rig.host.isEmpty())
            continue;
        const Text name = Text::verbatim(printable(rig.name.isEmpty() ? rig.host : rig.name, 60));
        FleetMember* known = find({rig.host});
        if (!known) {
            m_nextRig.start();
            return add({rig.host}, name);
        }
        known->rename(name);
    }
}

void Fleet::setShown(FleetMember& member) {
    if (m_shown && m_shown != &member && m_shown->remote())
        m_shown->remote()->watch(Watch::Summary);
    m_shown = &member;
    if (member.remote())
        member.remote()->watch(Watch::Everything);
}

void Fleet::lookForNeighbours() {
    m_disk.run([this, folder = own().miner().state().paths.stateFolder] {
        QMetaObject::invokeMethod(this, [this, found = findMiners(folder)] { takeNeighbours(found); });
    });
}

void Fleet::takeNeighbours(const std::vector<FoundMiner>& found) {
    m_nextLook.start(kTimeBetweenLooks);
    std::vector<MinerAddress> present;
    for (const FoundMiner& miner : found) {
        if (miner.kind == "window")
            continue;
        // The service is the same one after a restart.
        present.push_back({.processId = miner.isService() ? 0 : miner.processId,
                           .serviceOnly = miner.isService(),
                           .stateFolder = own().miner().state().paths.stateFolder});
        if (!find(present.back()))
            add(present.back(), miner.isService() ? Text::tr("The service here")
                                                  : Text::tr("headframe-cli here (%1)").arg(miner.processId));
    }
    removeWhere([&](const FleetMember& member) {
        return member.kind() == FleetMember::Kind::Neighbour && &member != m_shown &&
               std::ranges::count(present, member.address()) == 0;
    });
}

FleetMember* Fleet::find(const MinerAddress& address) const {
    const auto found = std::ranges::find(m_members, address, &FleetMember::address);
    return found == m_members.end() ? nullptr : found->get();
}

void Fleet::add(const MinerAddress& address, const Text& name) {
    emit added(m_members.emplace_back(std::make_unique<FleetMember>(address, name, m_times)).get());
    emit membersChanged();
}

void Fleet::removeWhere(const std::function<bool(const FleetMember&)>& isGone) {
    const size_t before = m_members.size();
    for (size_t index = before; index-- > 0;) {
        if (!isGone(*m_members[index]))
            continue;
        emit aboutToRemove(m_members[index].get());
        const std::unique_ptr<FleetMember> leaving = std::move(m_members[index]);
        m_members.erase(m_members.begin() + static_cast<std::ptrdiff_t>(index));
        if (m_shown == leaving.get())
            m_shown = nullptr;
    }
    if (m_members.size() != before)
        emit membersChanged();
}

} // namespace headframe
