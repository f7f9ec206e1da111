#include "core/service/remote/local_sockets.h"

#include "core/service/remote/socket_files.h"
#include "core/settings/paths.h"

#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QRegularExpression>

namespace headframe {
namespace {

QString ownFolder(const QString& stateFolder) {
    return (stateFolder.isEmpty() ? Paths::standard().stateFolder : stateFolder) + "/control";
}

/// Rigs without a disk may share a home, and to each the others' sockets look dead.
QString hostTag() {
    return QString::number(qChecksum(QSysInfo::machineHostName().toUtf8()), 16);
}

/// The dead ones too.
std::vector<FoundMiner> minersIn(const QString& folder) {
    static const QRegularExpression form(R"(^(window|mine|service)-(\d+)-(\d+)\.\w+$)");
    std::vector<FoundMiner> miners;
    for (const QString& name : QDir(folder).entryList(QDir::Files | QDir::System, QDir::Name)) {
        if (const auto match = form.match(name); match.hasMatch())
            miners.push_back({match.captured(2).toLongLong(), match.captured(3).toLongLong(), match.captured(1),
                              folder + u'/' + name});
    }
    return miners;
}

enum class Probe { Alive, Denied, Dead };

Probe probe(const QString& file) {
    QLocalSocket socket;
    socket_files::connect(socket, file);
    // One that is still connecting has found a miner too busy to accept.
    if (socket.state() != QLocalSocket::UnconnectedState)
        return Probe::Alive;
    return socket.error() == QLocalSocket::SocketAccessError ? Probe::Denied : Probe::Dead;
}

QString listOf(const std::vector<FoundMiner>& miners) {
    QStringList entries;
    for (const FoundMiner& miner : miners)
        entries << QString("%1 (%2)").arg(miner.processId).arg(miner.kind);
    return entries.join(", ");
}

tl::expected<FoundMiner, LinkState> chooseMiner(const MinerAddress& address) {
    const auto fault = [](LinkStatus status, const Text& detail) { return tl::unexpected(LinkState{status, detail}); };
    const std::vector<FoundMiner> all = findMiners(address.stateFolder);
    const QString host = QSysInfo::machineHostName();
    if (all.empty())
        return fault(LinkStatus::NoMiner, Text::tr("No miner is running on %1 for this user.").arg(host));
    std::vector<FoundMiner> meant;
    std::ranges::copy_if(all, std::back_inserter(meant), [&](const FoundMiner& miner) {
        return (!address.serviceOnly || miner.isService()) &&
               (address.processId == 0 || address.processId == miner.processId || address.processId == miner.childId);
    });
    if (meant.empty() && address.processId == 0)
        return fault(LinkStatus::NoMiner, Text::tr("The service is not running."));
    if (meant.empty())
        return fault(LinkStatus::NoMiner, Text::tr("No miner on %1 has the process ID %2. These are running: %3.")
                                              .arg(host, QString::number(address.processId), listOf(all)));
    std::erase_if(meant, [](const FoundMiner& miner) { return miner.isDenied; });
    if (meant.empty())
        return fault(LinkStatus::LoginRefused,
                     Text::tr("The service is running on %1, but only root and the group headframe can reach it. Join "
                              "that group with \"sudo usermod -aG headframe $USER\", and log in again.")
                         .arg(host));
    if (meant.size() > 1)
        return fault(
            LinkStatus::SeveralMiners,
            Text::tr("Several miners are running on %1, with these process IDs: %2.").arg(host, listOf(meant)));
    return meant.front();
}

} // namespace

std::vector<FoundMiner> findMiners(const QString& stateFolder) {
    std::vector<FoundMiner> alive;
    for (const QString& folder : {ownFolder(stateFolder), socket_files::serviceFolder()}) {
        for (FoundMiner& miner : folder.isEmpty() ? std::vector<FoundMiner>() : minersIn(folder)) {
            const Probe found = probe(miner.socket);
            miner.isDenied = found == Probe::Denied;
            if (found != Probe::Dead)
                alive.push_back(std::move(miner));
        }
    }
    return alive;
}

tl::expected<void, LinkState> connectToMiner(QLocalSocket& socket, const MinerAddress& address) {
    return chooseMiner(address).and_then([&](const FoundMiner& miner) -> tl::expected<void, LinkState> {
        socket_files::connect(socket, miner.socket);
        if (socket.state() == QLocalSocket::ConnectedState)
            return {};
        socket.abort();
        return tl::unexpected(LinkState{LinkStatus::Unreachable, Text::tr("The miner does not answer.")});
    });
}

Result<std::shared_ptr<void>> listenForControl(QLocalServer& server, const QString& stateFolder,
                                               const FoundMiner& self) {
    const bool forGroup = self.isService() && socket_files::ownsServiceFolder();
    const QString folder = forGroup ? socket_files::serviceFolder() : ownFolder(stateFolder);
    if (!forGroup && !(QDir().mkpath(folder) &&
                       QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)))
        return fail(Text::tr("The folder %1 cannot be written.").arg(QDir::toNativeSeparators(folder)));
    for (const FoundMiner& earlier : minersIn(folder)) {
        if (earlier.socket.endsWith(u'.' + hostTag()) && probe(earlier.socket) == Probe::Dead)
            QFile::remove(earlier.socket);
    }
    const QString name = QString("%1-%2-%3.%4").arg(self.kind).arg(self.processId).arg(self.childId).arg(hostTag());
    return socket_files::listen(server, folder + u'/' + name, forGroup);
}

} // namespace headframe
