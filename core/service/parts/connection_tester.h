#pragma once

#include "core/service/local_miner.h"
#include "core/service/parts/connection_tester_requests.h"

class QThread;

namespace headframe {

/// Answers `request::TestConnection`, on a thread of its own.
class ConnectionTester : public QObject {
public:
    explicit ConnectionTester(LocalMiner& miner);
    ~ConnectionTester() override;

private:
    void start(const request::TestConnection& test, const Answer<TestedConnection>& answer);
    void cancel();

    LocalMiner& m_miner;
};

} // namespace headframe
