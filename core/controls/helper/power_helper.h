#pragma once

#include "core/controls/helper/held_gpu.h"
#include "core/controls/protocol.h"

#include <QStringList>

#include <map>

namespace headframe {

/// What the helper works on. The shipped one has these fixed; tests give stand-ins.
struct HelperSetup {
    std::function<Gpus()> findGpus;
    QString recordFolder;
};

/// Answers one miner's requests.
class PowerHelper {
public:
    explicit PowerHelper(HelperSetup setup) : m_setup(std::move(setup)) {}

    /// Brings back the old values of the GPUs that it holds, and of those that a killed helper left changed. Gives a
    /// sentence for each that failed, whose record is kept for the next time.
    Texts restoreAll();
    /// Takes bytes as they arrive, and gives the replies to the requests that they complete.
    QByteArray receive(QByteArrayView bytes);

private:
    PowerReply answer(const PowerRequest& request);
    Result<> hold(const GpuControls& gpu);
    std::optional<GpuControls> find(const QString& pciAddress);

    const HelperSetup m_setup;
    /// The last look, which keeps the drivers' libraries open.
    Gpus m_gpus;
    std::map<QString, std::unique_ptr<HeldGpu>> m_held;
    QByteArray m_line;
};

/// The way to the miner. `read` waits, and gives nothing once the miner has gone or the helper is told to end.
struct MinerChannel {
    std::function<QByteArray()> read;
    std::function<void(const QByteArray&)> write;
};

/// On Linux, standard input and output; `arguments` must be empty. On Windows, the pipe of the process whose number is
/// the one argument.
Result<MinerChannel> openMinerChannel(const QStringList& arguments);

/// The whole program: restores, serves the miner until it goes, and restores again. With `--restore` it only restores.
/// Gives the exit code.
int runPowerHelper(const HelperSetup& setup, const QStringList& arguments);

} // namespace headframe
