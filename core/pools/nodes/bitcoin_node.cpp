#include "core/coins/address.h"
#include "core/pools/nodes/block_template.h"
#include "core/pools/nodes/json_rpc.h"
#include "core/pools/nodes/protocols.h"
#include "core/types/utilities/units.h"

#include <QRandomGenerator>

#include <algorithm>
#include <limits>

namespace headframe {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype kExtranonceBytes = 16;

/// Half is drawn for each job, so that rigs which pay the same address never hash the same header.
QByteArray extranonce(quint64 salt, quint64 roll) {
    return *parseHex(toHexNumber(salt, 16) + toHexNumber(roll, 16));
}

/// Some chains put their own meaning into the bits that BIP 320 frees.
quint32 rollableBits(quint32 version) {
    constexpr quint32 versionBitsScheme = 1;
    const bool areFree = version >> 29 == versionBitsScheme && (version & stratum::kRollableVersionBits) == 0;
    return areFree ? stratum::kRollableVersionBits : 0;
}

class BitcoinNode : public NodeProtocol {
public:
    explicit BitcoinNode(const NodeSetup& setup)
        : m_address(setup.payoutAddress), m_coin(setup.coin), m_algorithm(setup.algorithm) {}

    QString name() const override { return "getblocktemplate"; }

    std::vector<HttpRequest> openingRequests() const override {
        return {rpcRequest("getblockchaininfo"), rpcRequest("validateaddress", {m_address})};
    }

    NodeResult<Text> readOpening(const std::vector<HttpReply>& replies) override {
        const auto chain = rpcResult(replies.at(0));
        const auto validation = rpcResult(replies.at(1));
        if (!chain || !validation)
            return tl::unexpected((chain ? validation : chain).error().failure);
        const auto script = payoutScript(printable((*chain)["chain"].toString(), 20), *validation);
        if (!script)
            return tl::unexpected(script.error());
        m_payoutScript = *script;
        const bool isChecked = !possibleScripts(m_address).empty();
        return (isChecked ? Text::tr("Blocks pay %1.") : Text::tr("Blocks pay %1, which only the node could check."))
            .arg(printable(m_address));
    }

    HttpRequest workRequest() const override { return templateRequest(); }

    NodeResult<NodeWork> readWork(const HttpReply& reply) const override {
        const auto result = rpcResult(reply);
        if (!result)
            return tl::unexpected(result.error().failure);
        auto read = readBlockTemplate(*result);
        if (!read)
            return tl::unexpected(read.error());
        if (read->hasMweb && m_algorithm.name != "scrypt")
            return refusal(
                Text::tr("This is a Litecoin node, which needs the scrypt algorithm. Choose that, or another node."));

        const auto block = std::make_shared<const BlockTemplate>(std::move(*read));
        const stratum::BitcoinWork work = workFor(*block, m_payoutScript, kExtranonceBytes);
        const quint64 salt = QRandomGenerator::system()->generate64();
        const auto submission = [block, work, salt](const Share& share) {
            const QByteArray coinbase = work.coinbaseStart + extranonce(salt, share.roll) + work.coinbaseEnd;
            return blockSubmission(*block, share.input, share.nonce, coinbase);
        };
        return NodeWork{.job = {.id = toHex(sha256d(work.header({}))).first(16),
                                .point = {.height = block->height},
                                .target = block->target,
                                .rollCount = std::numeric_limits<quint64>::max(),
                                .input = [work, salt](quint64 roll) { return work.header(extranonce(salt, roll)); },
                                .versionMask = m_algorithm.rollsVersions ? rollableBits(block->version) : 0},
                        .parent = toHex(reversed(block->parent)),
                        .submission = submission};
    }

    // This only collects newer transactions and their fees.
    std::chrono::milliseconds workLifetime() const override { return 30s; }
    std::optional<HttpRequest> tipRequest() const override { return bestBlockRequest(); }
    QString readTip(const HttpReply& reply) const override { return readBestBlock(reply); }

    NodeResult<BlockVerdict> readVerdict(const HttpReply& reply) const override { return readSubmitVerdict(reply); }

private:
    /// The node knows best which addresses its chain has, but is not trusted to say whom an address pays.
    NodeResult<QByteArray> payoutScript(const QString& chain, const QJsonValue& validation) const {
        const auto owners = addressOwners(m_address);
        if (!validation["isvalid"].toBool())
            return addressRefusal(m_address, chain);
        const auto script = parseHex(validation["scriptPubKey"].toString());
        if (!script || script->isEmpty())
            return refusal(Text::tr("The node does not say how a block can pay this address. Use an ordinary one."));

        std::vector<QByteArray> expected;
        for (const AddressOwner& owner : owners) {
            if (owner.coin == m_coin)
                expected.push_back(owner.script);
        }
        if (m_coin && expected.empty())
            return foreignNodeRefusal(*m_coin);
        if (!m_coin)
            expected = possibleScripts(m_address);
        if (!expected.empty() && std::ranges::count(expected, *script) == 0)
            return refusal(
                Text::tr("The node would have blocks pay someone other than the payout address. Do not use it."));
        return *script;
    }

    QString m_address;
    const Coin* m_coin;
    AlgorithmTraits m_algorithm;
    QByteArray m_payoutScript;
};

} // namespace

std::unique_ptr<NodeProtocol> createBitcoinNode(const NodeSetup& setup) {
    return std::make_unique<BitcoinNode>(setup);
}

} // namespace headframe
