#include "tests/nodes/real_node.h"

#include "core/pools/nodes/json_rpc.h"

#include <QJsonObject>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

#include <stdexcept>

namespace headframe::test {

std::vector<QString> freePorts(size_t count) {
    std::vector<QTcpServer> holders(count);
    std::vector<QString> ports;
    for (QTcpServer& holder : holders) {
        holder.listen(QHostAddress::LocalHost);
        ports.push_back(QString::number(holder.serverPort()));
    }
    return ports;
}

tl::expected<QJsonValue, Failure> callNode(const PoolSettings& node, HttpRequest request, HttpLogin login) {
    request.timeout = std::chrono::milliseconds(kPatienceMs);
    NodeLink link(*parseEndpoint(node), node.cookieFile, login);
    HttpOutcome reply;
    QEventLoop loop;
    link.send(request, [&](const HttpOutcome& outcome) {
        reply = outcome;
        loop.quit();
    });
    loop.exec();
    if (!reply)
        return tl::unexpected(reply.error());
    return rpcResult(*reply).map_error([](const RpcError& error) { return error.failure; });
}

Daemon::Daemon(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("NODE_PATH", HEADFRAME_RIG_MODULES);
    setProcessEnvironment(environment);
    setProcessChannelMode(ForwardedErrorChannel);
    // The kernel ends it even if the test crashes.
    start("setpriv", QStringList{"--pdeathsig", "KILL", program} + arguments);
}

Daemon::~Daemon() {
    kill();
    waitForFinished();
}

std::unique_ptr<Daemon> startRigScript(const QString& name, const QStringList& arguments) {
    if (!QFile::exists(HEADFRAME_RIG_MODULES "/bcoin"))
        return nullptr;
    return std::make_unique<Daemon>("node", QStringList{"--no-warnings", HEADFRAME_RIG_SCRIPTS "/" + name} + arguments);
}

std::unique_ptr<RealNode> RealNode::litecoin() {
    if (QStandardPaths::findExecutable("litecoind").isEmpty())
        return nullptr;
    auto node = std::make_unique<RealNode>();
    const auto ports = freePorts(2);
    const auto start = [&](const QString& name, const QStringList& own) {
        QDir(node->m_folder.path()).mkdir(name);
        const QStringList offline{"-regtest",
                                  "-dnsseed=0",
                                  "-dns=0",
                                  "-discover=0",
                                  "-upnp=0",
                                  "-listenonion=0",
                                  "-printtoconsole=0",
                                  "-datadir=" + node->m_folder.filePath(name)};
        node->m_daemons.push_back(std::make_unique<Daemon>("litecoind", offline + own));
    };
    start("a", {"-server", "-rpcbind=127.0.0.1", "-rpcallowip=127.0.0.1", "-rpcport=" + ports[0], "-listen=1",
                "-bind=127.0.0.1:" + ports[1], "-connect=0"});
    node->m_settings = {.url = "http://127.0.0.1:" + ports[0],
                        .cookieFile = node->m_folder.filePath("a/regtest/.cookie")};
    node->waitUntilItAnswers("getblockcount");
    // It gives out no templates without a peer.
    start("b", {"-server=0", "-disablewallet", "-listen=0", "-connect=127.0.0.1:" + ports[1]});

    node->call("createwallet", {"test"});
    // A new chain has no fees to estimate from.
    node->call("settxfee", {0.001});
    node->m_otherAddress = node->call("getnewaddress").toString();
    node->m_settings.coinbaseAddress = node->call("getnewaddress", {"", "bech32"}).toString();
    node->growTo(110);
    node->waitUntilItAnswers("getblocktemplate", {QJsonObject{{"rules", QJsonArray{"segwit", "mweb"}}}});
    return node;
}

std::unique_ptr<RealNode> RealNode::bcoin() {
    const QString port = freePorts(1).front();
    auto daemon = startRigScript("bcoin_node.js", {port, "secret"});
    if (!daemon)
        return nullptr;
    auto node = std::make_unique<RealNode>();
    node->m_daemons.push_back(std::move(daemon));
    // bcoin's regtest chain has Ravencoin's version byte, so these are published test addresses of that coin.
    node->m_settings = {.url = "http://127.0.0.1:" + port,
                        .user = "x",
                        .password = "secret",
                        .coinbaseAddress = "RKEFm5msiVyHx2pvQ7dreot68do3jRbY7r"};
    node->m_otherAddress = "RLMnXEtzq6HFWTyCC9kPCj7CtVq1dzFxmd";
    node->waitUntilItAnswers("getblockcount");
    return node;
}

QString RealNode::login() const {
    QFile cookie(m_settings.cookieFile);
    const bool hasCookie = cookie.exists() && cookie.open(QIODevice::ReadOnly);
    return hasCookie ? QString::fromLatin1(cookie.readAll()) : m_settings.user + u':' + m_settings.password;
}

QJsonValue RealNode::call(const QString& method, const QJsonArray& parameters) const {
    const auto result = tryCall(method, parameters);
    if (!result)
        throw std::runtime_error((method + ": " + result.error().message.english()).toStdString());
    return *result;
}

int RealNode::height() const {
    return call("getblockcount").toInt();
}

void RealNode::growTo(int wanted) const {
    if (const int missing = wanted - height(); missing > 0)
        call("generatetoaddress", {missing, m_otherAddress});
}

QString RealNode::payoutScript() const {
    const QJsonValue validation = call("validateaddress", {m_settings.coinbaseAddress});
    return validation["scriptPubKey"].toString();
}

QJsonValue RealNode::block(int height) const {
    const QJsonValue hash = call("getblockhash", {height});
    const bool isLitecoin = !m_settings.cookieFile.isEmpty();
    return call("getblock", isLitecoin ? QJsonArray{hash, 2} : QJsonArray{hash, true, true});
}

tl::expected<QJsonValue, Failure> RealNode::tryCall(const QString& method, const QJsonArray& parameters) const {
    return callNode(m_settings, rpcRequest(method, parameters));
}

void RealNode::waitUntilItAnswers(const QString& method, const QJsonArray& parameters) const {
    const QDeadlineTimer deadline(kPatienceMs);
    while (!tryCall(method, parameters) && !deadline.hasExpired() && m_daemons.back()->state() != QProcess::NotRunning)
        QTest::qWait(100);
    call(method, parameters);
}

} // namespace headframe::test
