#include "tests/ui/rigs_made_up.h"

#include "core/service/parts/book_keeper_requests.h"
#include "core/service/parts/control_socket.h"
#include "core/storage/whole_file.h"
#include "tests/ui/made_up.h"

#include <QFile>
#include <QRandomGenerator>

namespace headframe::test {
namespace {

constexpr std::chrono::milliseconds kSnapshotInterval{500};

} // namespace

MadeUpRig::MadeUpRig(const QString& stateFolder, int gpus, Settings settings, Face face)
    : snapshot(madeUpSnapshot(gpus)),
      miner(face, {{}, {}, stateFolder}, Registry::standard({}), std::make_unique<SettingsStore>(std::move(settings))) {
    miner.serve<request::ReadSamples>(
        [this](const request::ReadSamples&, const Caller&, const auto& answer) { answer(miner.history()); });
    miner.addPart<ControlSocket>();
    QObject::connect(&miner, &LocalMiner::startRequested, &ticker, [this] {
        snapshot.running = true;
        snapshot.ownerPause.reset();
    });
    QObject::connect(&miner, &LocalMiner::stopRequested, &ticker, [this] { snapshot.running = false; });
    QObject::connect(&miner, &LocalMiner::pauseRequested, &ticker, [this] { snapshot.ownerPause.emplace(); });
    ticker.callOnTimeout([this] { tick(); });
    ticker.start(kSnapshotInterval);
    tick();
}

void MadeUpRig::tick() {
    snapshot.time = snapshot.time.addMSecs(kSnapshotInterval.count());
    snapshot.runningFor += kSnapshotInterval;
    const auto wobble = [] { return 0.99 + QRandomGenerator::global()->bounded(0.02); };
    for (DeviceSnapshot& device : snapshot.devices) {
        device.totals.hashes += static_cast<quint64>(device.hashrate.value_or(0) * Seconds(kSnapshotInterval).count());
        device.shares.accepted = device.totals.hashes / 4'300'000'000;
        device.shares.acceptedHashes = static_cast<double>(device.totals.hashes);
    }
    Snapshot shown = snapshot;
    for (DeviceSnapshot& device : shown.devices) {
        for (auto* figure : {&device.hashrate, &device.sensors.powerWatts, &device.sensors.coreCelsius}) {
            if (*figure)
                **figure *= wobble();
        }
        if (!shown.running || shown.ownerPause) {
            device.hashrate.reset();
            device.state = shown.running ? DeviceState::Paused : DeviceState::Off;
        }
    }
    miner.takeSnapshot(shown);
}

StandInSsh::StandInSsh(const QString& cli) {
    const QString script =
        QString("#!/bin/sh\n"
                "while [ \"$1\" != -- ]; do shift; done\n"
                "[ -d \"%1/$2\" ] || { echo \"ssh: connect to host $2 port 22: No route to host\" >&2; exit 255; }\n"
                "XDG_DATA_HOME=\"%1/$2\" SSH_CONNECTION='192.0.2.7 50000 192.0.2.8 22' exec '%2' relay\n")
            .arg(m_folder.path(), cli);
    const QString program = m_folder.filePath("ssh");
    if (!writeWholeFile(program, script.toUtf8()) ||
        !QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner))
        throw std::runtime_error("The stand-in for ssh could not be written.");
    qputenv("PATH", m_folder.path().toUtf8() + ':' + m_path);
}

StandInSsh::~StandInSsh() {
    qputenv("PATH", m_path);
}

QString StandInSsh::stateFolder(const QString& folder, const QString& host) {
    return folder + u'/' + host + "/headframe";
}

} // namespace headframe::test
