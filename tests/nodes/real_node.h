#pragma once

#include "core/pools/nodes/node_link.h"

#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

namespace headframe::test {

/// For the slowest step on a heavily loaded machine.
constexpr int kPatienceMs = 180000;

std::vector<QString> freePorts(size_t count);
/// Makes one JSON-RPC call, and waits for its result.
tl::expected<QJsonValue, Failure> callNode(const PoolSettings& node, HttpRequest request,
                                           HttpLogin login = HttpLogin::Basic);

/// A child process that ends with its owner.
class Daemon : public QProcess {
public:
    Daemon(const QString& program, const QStringList& arguments);
    ~Daemon() override;
};

/// One of the scripts in rig/, or null if bcoin is not installed.
std::unique_ptr<Daemon> startRigScript(const QString& name, const QStringList& arguments);

/// Other people's node software on a private chain, on loopback.
class RealNode {
public:
    /// Null if it is not installed. Otherwise it answers calls, and Litecoin has a wallet with coins to spend.
    static std::unique_ptr<RealNode> litecoin();
    static std::unique_ptr<RealNode> bcoin();

    /// With an address of the node's chain to pay.
    const PoolSettings& settings() const { return m_settings; }
    QString login() const;

    /// Throws if the call fails, which ends the test with the node's message.
    QJsonValue call(const QString& method, const QJsonArray& parameters = {}) const;
    int height() const;
    /// Has the node itself mine up to that height, paying someone else.
    void growTo(int height) const;
    QString payoutScript() const;
    /// With its transactions decoded.
    QJsonValue block(int height) const;

private:
    tl::expected<QJsonValue, Failure> tryCall(const QString& method, const QJsonArray& parameters = {}) const;
    void waitUntilItAnswers(const QString& method, const QJsonArray& parameters = {}) const;

    QTemporaryDir m_folder;
    PoolSettings m_settings;
    QString m_otherAddress;
    std::vector<std::unique_ptr<Daemon>> m_daemons;
};

} // namespace headframe::test
