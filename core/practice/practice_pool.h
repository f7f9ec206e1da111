#pragma once

#include "core/algorithms/algorithm.h"
#include "core/settings/settings.h"

#include <QObject>

#include <chrono>

class QTcpServer;

namespace headframe {

namespace practice {
class ShareJudge;
}

struct PracticeOptions {
    quint64 height = 0;
    /// How often the pretended chain grows by a block. Zero: never.
    std::chrono::milliseconds blockTime{20'000};
    /// Difficulty is varied towards one share in this time.
    std::chrono::milliseconds shareTime{2'000};
    /// The speed that the first difficulty assumes, in hashes a second.
    double expectedHashrate = 1000;
    /// How long shares for the previous block are still taken.
    std::chrono::milliseconds graceTime{10'000};
};

/// A real stratum server on loopback that issues jobs, varies difficulty and checks every share. It earns nothing.
/// It needs an event loop and never blocks it.
class PracticePool : public QObject {
    Q_OBJECT

public:
    PracticePool(std::shared_ptr<const Algorithm> algorithm, const PracticeOptions& options, QObject* parent = nullptr);
    ~PracticePool() override;

    /// Opens a free port, and says how to reach it.
    Result<PoolSettings> listen();
    /// Say so while no device hashes (compiling, building a DAG, paused). Otherwise the pool takes the silence for
    /// too high a difficulty, and eases it until a GPU that starts would find a share in every few hashes.
    void setMinersIdle(bool idle);

private:
    void accept();
    void growChain();

    std::shared_ptr<const Algorithm> m_algorithm;
    PracticeOptions m_options;
    ChainPoint m_point;
    bool m_minersIdle = false;
    QTcpServer* m_server;
    practice::ShareJudge* m_judge;
};

} // namespace headframe
