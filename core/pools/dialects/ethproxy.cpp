// A node's `eth_getWork` calls over one connection, with new jobs pushed as replies that nobody asked for.

#include "core/pools/dialects/families.h"
#include "core/pools/dialects/prefixed.h"
#include "core/pools/pool_limits.h"

#include <QRegularExpression>

namespace headframe::stratum {
namespace {

bool isJob(const Message& message) {
    return message.result.toArray().size() >= 3 && parseHash(message.result[0].toString());
}

/// These pools want a bare address, so `address.worker` is taken apart. Account names stay whole.
Login withWorkerApart(Login login, const QString& addressPattern) {
    if (const auto match = QRegularExpression("^(" + addressPattern + R"()\.([^/]+)$)").match(login.user);
        match.hasMatch()) {
        login.user = match.captured(1);
        if (login.worker.isEmpty())
            login.worker = match.captured(2);
    }
    return login;
}

class EthproxyCodec : public Codec {
public:
    EthproxyCodec(const AlgorithmTraits& algorithm, const Login& login,
                  const QString& addressPattern = "0x[[:xdigit:]]{40}")
        : Codec(algorithm, withWorkerApart(login, addressPattern)) {}

    std::optional<Request> subscribe() const override { return std::nullopt; }

    Request authorize() const override {
        return withWorker({"eth_submitLogin", {login().user, login().passwordToSend()}});
    }

    std::optional<Request> askForWork() const override { return Request{"eth_getWork"}; }

    std::optional<Request> reportHashrate(quint64 hashesPerSecond, const Hash256& rig) const override {
        return withWorker(hashrateReport(hashesPerSecond, rig));
    }

    // A pushed job can carry any id, even that of a request under way, so only its shape tells.
    bool isNotification(const Message& message) const override {
        return Codec::isNotification(message) || message.result.toArray().size() >= 3;
    }

    Result<Notice> notified(const Message& message) override {
        if (!message.result.isArray())
            return Notice{};
        Fields fields(message.result.toArray(), Subject::Job);
        const Hash256 header = fields.hash(0, "header hash");
        Job job = prefixedJob(toHex(header), header, {});
        job.point.key = toBytes(fields.hash(1, "seed hash"));
        job.target = fields.hexTarget(2);
        job.point.height = readHeight(fields, message.result[3]);
        return fields.verdict().map([&] {
            const bool repeated = m_lastJob && m_lastJob->id == job.id && m_lastJob->point == job.point &&
                                  m_lastJob->target == job.target;
            if (!repeated)
                m_lastJob = std::make_shared<const Job>(std::move(job));
            return Notice{.job = m_lastJob, .repeated = repeated};
        });
    }

    std::optional<Request> submit(const Share& share) const override {
        return withWorker({"eth_submitWork", ethashSolution(share)});
    }

protected:
    // The seed is enough to mine, so a value that is no height is passed over.
    virtual std::optional<quint64> readHeight(Fields& /*job*/, const QJsonValue& value) const {
        Fields fields(QJsonArray{value}, Subject::Job);
        const quint64 height = fields.count(0, "height", limits::kHeight);
        return fields.verdict() ? std::optional(height) : std::nullopt;
    }

    Request withWorker(Request request) const {
        request.worker = login().worker;
        return request;
    }

private:
    JobPtr m_lastJob;
};

/// As Zano's node speaks it: hyle-team/zano, src/stratum/stratum_server.cpp.
class ZanoCodec : public EthproxyCodec {
public:
    // A first difficulty can follow the address, after a hyphen.
    ZanoCodec(const AlgorithmTraits& algorithm, const Login& login)
        : EthproxyCodec(algorithm, login, R"([[:alnum:]]{95,}(?:-\d+)?)") {}

    // The node refuses a rate of more than 16 bytes.
    std::optional<Request> reportHashrate(quint64 hashesPerSecond, const Hash256& rig) const override {
        return withWorker(hashrateReport(hashesPerSecond, rig, 16));
    }

private:
    // It selects the program. Text is hex even without `0x`.
    std::optional<quint64> readHeight(Fields& job, const QJsonValue& value) const override {
        const auto height = value.isString() ? parseHexNumber(value.toString()) : EthproxyCodec::readHeight(job, value);
        job.require(height && *height <= limits::kHeight, Text::tr("The height is missing or impossible."));
        return height;
    }
};

class EthproxyPoolSide : public PoolSide {
public:
    using PoolSide::PoolSide;

    RequestKind kindOf(const QString& method) const override {
        static const QMap<QString, RequestKind> kinds{{"eth_submitLogin", RequestKind::Login},
                                                      {"eth_submitWork", RequestKind::Share},
                                                      {"eth_getWork", RequestKind::Work},
                                                      {"eth_submitHashrate", RequestKind::Optional}};
        return kinds.value(method, RequestKind::Unknown);
    }

    QByteArrayList announce(const PoolWork& work) const override {
        return {resultLine(0, QJsonArray{"0x" + toHex(work.header), "0x" + work.seedHash(), "0x" + target(work).toHex(),
                                         "0x" + toHexNumber(work.height(), 16)})};
    }

    QString workId(const Message& share) const override {
        return PoolWork{.header = Fields(share.params, Subject::Share).hash(1, "header hash")}.id();
    }

    Result<Claim> readClaim(const PoolWork& work, const Message& share) const override {
        return readClaimWithMix(work, share.params, 0, {});
    }
};

} // namespace

std::vector<Dialect> ethproxyDialects() {
    const QString algorithms = "Ethash/Etchash/ProgPowZ";
    return {{"ethproxy", "ETHPROXY", algorithms, isJob, makeCodec<EthproxyCodec>, makePoolSide<EthproxyPoolSide>},
            {"zano", "Stratum (Zano)", algorithms, isJob, makeCodec<ZanoCodec>, makePoolSide<EthproxyPoolSide>}};
}

} // namespace headframe::stratum
