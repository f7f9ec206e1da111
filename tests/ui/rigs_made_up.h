#pragma once

#include "core/service/local_miner.h"

#include <QTemporaryDir>
#include <QTimer>

namespace headframe::test {

/// A real miner with a real control socket, whose engine is made up: it shows figures at the engine's usual rate, and
/// obeys Start, Stop and Pause.
struct MadeUpRig {
    MadeUpRig(const QString& stateFolder, int gpus, Settings settings, Face face = Face::Service);

    void tick();

    Snapshot snapshot;
    LocalMiner miner;
    QTimer ticker;
};

/// While it lives, `ssh HOST` runs the real `headframe-cli relay` on this computer, for the state folder of that host.
class StandInSsh {
public:
    explicit StandInSsh(const QString& cli);
    ~StandInSsh();
    Q_DISABLE_COPY_MOVE(StandInSsh)

    QString folder() const { return m_folder.path(); }
    static QString stateFolder(const QString& folder, const QString& host);

private:
    QTemporaryDir m_folder;
    QByteArray m_path = qgetenv("PATH");
};

} // namespace headframe::test
