#include "core/pools/nodes/block_template.h"

#include "core/pools/nodes/json_rpc.h"
#include "core/types/utilities/units.h"

#include <QJsonObject>
#include <QtEndian>

#include <cstring>
#include <limits>

namespace headframe {
namespace {

/// Bitcoin's largest template is about 9 MB.
constexpr qsizetype kTemplateBytes = 64 << 20;
/// Leaves room for the height and the extranonce in a script of 100 bytes at most.
constexpr qsizetype kCoinbaseFlagBytes = 64;
constexpr qsizetype kLongestId = 1000;

template <class Integer>
QByteArray littleEndian(quint64 number) {
    QByteArray bytes(sizeof(Integer), '\0');
    qToLittleEndian(static_cast<Integer>(number), bytes.data());
    return bytes;
}

QByteArray compactSize(quint64 size) {
    if (size < 0xfd)
        return littleEndian<quint8>(size);
    return size <= 0xffff ? '\xfd' + littleEndian<quint16>(size) : '\xfe' + littleEndian<quint32>(size);
}

QByteArray withSize(const QByteArray& bytes) {
    return compactSize(bytes.size()) + bytes;
}

/// The shortest script that pushes the height, which is the only one that nodes take.
QByteArray heightScript(quint64 height) {
    if (height <= 16)
        return littleEndian<quint8>(height == 0 ? 0 : 0x50 + height);
    QByteArray number = littleEndian<quint64>(height);
    while (number.back() == 0)
        number.chop(1);
    // The top bit is the sign.
    return withSize((number.back() & 0x80) != 0 ? number + '\0' : number);
}

std::vector<Hash256> coinbaseBranches(std::vector<Hash256> others) {
    std::vector<Hash256> branches;
    while (!others.empty()) {
        branches.push_back(others.front());
        std::vector<Hash256> parents;
        for (size_t left = 1; left < others.size(); left += 2)
            parents.push_back(sha256d(toBytes(others[left]) + toBytes(others[std::min(left + 1, others.size() - 1)])));
        others = std::move(parents);
    }
    return branches;
}

std::optional<quint32> readWord(const QJsonValue& json) {
    // Some nodes print the version as a signed number.
    constexpr qint64 invalid = std::numeric_limits<qint64>::max();
    const qint64 number = json.toInteger(invalid);
    const bool fits = number >= std::numeric_limits<qint32>::min() && number <= std::numeric_limits<quint32>::max();
    return fits ? std::optional(static_cast<quint32>(number)) : std::nullopt;
}

NodeResult<void> readHeaderFields(const QJsonValue& json, BlockTemplate& block) {
    const auto version = readWord(json["version"]);
    const auto time = readWord(json["curtime"]);
    const auto parent = parseHash(json["previousblockhash"].toString());
    const auto bits = parseHexNumber(json["bits"].toString());
    const auto target = bits && *bits >> 32 == 0 ? Target::fromCompact(*bits) : std::nullopt;
    const auto height = readHeight(json["height"]);
    if (!version || !time || !parent)
        return malformedWork(!version ? "version" : !time ? "time" : "previous block");
    if (!target || target->isZero() || !height)
        return malformedWork(height ? "target" : "height");
    block.version = *version;
    block.time = *time;
    block.parent = reversed(*parent);
    block.bits = *bits;
    block.target = *target;
    block.height = *height;
    return {};
}

NodeResult<void> readRules(const QJsonValue& json, BlockTemplate& block) {
    for (const auto entry : json["rules"].toArray()) {
        QString rule = entry.toString();
        const bool mustBeUnderstood = rule.startsWith(u'!');
        rule.remove(0, mustBeUnderstood ? 1 : 0);
        if (rule == "segwit")
            block.segwit = true;
        else if (rule == "mweb")
            block.hasMweb = true;
        else if (mustBeUnderstood)
            return refusal(
                Text::tr(
                    "This chain's blocks follow the rule \"%1\", which Headframe cannot meet. Mine it through a pool.")
                    .arg(printable(rule, 40)));
    }
    return {};
}

NodeResult<void> readCoinbaseFields(const QJsonValue& json, BlockTemplate& block) {
    block.coinbaseValue = json["coinbasevalue"].toInteger(-1);
    if (block.coinbaseValue < 0 && json["coinbasetxn"].isObject())
        return refusal(Text::tr("This server writes its own payee into the block and would ignore the payout address. "
                                "Use a node of your own, or the pool's stratum URL."));
    if (block.coinbaseValue < 0)
        return malformedWork("reward");
    for (const auto entry : json["coinbaseaux"].toObject()) {
        const auto flags = parseHex(entry.toString());
        if (!flags || block.coinbaseFlags.size() + flags->size() > kCoinbaseFlagBytes)
            return malformedWork("coinbase flags");
        block.coinbaseFlags += *flags;
    }
    const auto commitment = parseHex(json["default_witness_commitment"].toString());
    if (!commitment || commitment->size() > kLongestId)
        return malformedWork("witness commitment");
    block.witnessCommitment = *commitment;
    return {};
}

bool appendHex(QByteArray& hex, const QJsonValue& json) {
    const QByteArray digits = json.toString().toLatin1();
    hex += digits;
    return !digits.isEmpty() && digits.size() % 2 == 0 &&
           std::strspn(digits.constData(), "0123456789abcdefABCDEF") == size_t(digits.size());
}

NodeResult<void> readTransactions(const QJsonValue& json, BlockTemplate& block) {
    if (!json["transactions"].isArray())
        return malformedWork("transaction list");
    std::vector<Hash256> ids;
    for (const QJsonValue transaction : json["transactions"].toArray()) {
        // Nodes from before segwit have no `txid`, and there `hash` is the same thing.
        const auto id = parseHash(transaction["txid"].toString(transaction["hash"].toString()));
        if (!id || !appendHex(block.tailHex, transaction["data"]))
            return malformedWork("transaction list");
        ids.push_back(reversed(*id));
    }
    block.transactionCount = std::ssize(ids);
    block.branches = coinbaseBranches(std::move(ids));

    if (!json["mweb"].toString().isEmpty() && !appendHex(block.tailHex.append("01"), json["mweb"]))
        return malformedWork("MWEB block");
    return {};
}

std::optional<Verdict> verdictFor(const QString& reason) {
    // An earlier attempt arrived, although its answer did not.
    if (reason == "duplicate")
        return Verdict::Accepted;
    // The node has stored it, on a branch that is not the best.
    if (reason.endsWith("inconclusive") || reason.startsWith("stale"))
        return Verdict::Stale;
    // A node that is catching up after a restart, or whose clock is behind, can still come round.
    if (reason == "prev-blk-not-found" || reason == "time-too-new")
        return std::nullopt;
    return Verdict::Rejected;
}

} // namespace

HttpRequest templateRequest() {
    // Litecoin insists on `mweb`, and other nodes pass over rules that they do not know.
    const QJsonObject options{{"rules", QJsonArray{"segwit", "mweb"}},
                              {"capabilities", QJsonArray{"coinbasevalue", "workid"}}};
    HttpRequest request = rpcRequest("getblocktemplate", {options});
    request.largestReplyBytes = kTemplateBytes;
    return request;
}

HttpRequest bestBlockRequest() {
    return rpcRequest("getbestblockhash");
}

QString readBestBlock(const HttpReply& reply) {
    const auto hash = parseHash(rpcResult(reply).value_or(QJsonValue()).toString());
    return hash ? toHex(*hash) : QString();
}

NodeResult<BlockVerdict> readSubmitVerdict(const HttpReply& reply) {
    constexpr int undecodable = -22;
    const auto result = rpcResult(reply);
    if (!result) {
        const auto& [code, failure] = result.error();
        // How Ravencoin says that it has forgotten the header, which it does at each new block.
        if (code == kRpcInvalidParameters)
            return BlockVerdict{Verdict::Stale, failure.message};
        if (code == undecodable)
            return BlockVerdict{Verdict::Rejected, failure.message};
        return tl::unexpected(failure);
    }
    if (result->isNull() || result->toBool())
        return BlockVerdict{};
    const QString reason = printable(result->toString("rejected")).remove("rejected: ");
    if (const auto verdict = verdictFor(reason))
        return BlockVerdict{*verdict, Text::verbatim(reason)};
    return tl::unexpected(Failure{Text::tr("The node says \"%1\".").arg(reason)});
}

NodeResult<BlockTemplate> readBlockTemplate(const QJsonValue& json) {
    BlockTemplate block{.workId = json["workid"].toString().left(kLongestId)};
    for (const auto read : {readHeaderFields, readRules, readCoinbaseFields, readTransactions}) {
        if (const auto outcome = read(json, block); !outcome)
            return tl::unexpected(outcome.error());
    }
    return block;
}

stratum::BitcoinWork workFor(const BlockTemplate& block, const QByteArray& payoutScript, qsizetype extranonceBytes) {
    const QByteArray allOnes = littleEndian<quint32>(0xffffffff);
    const QByteArray scriptFront = heightScript(block.height) + block.coinbaseFlags + compactSize(extranonceBytes);
    const bool commits = !block.witnessCommitment.isEmpty();

    stratum::BitcoinWork work{
        .branches = block.branches, .version = block.version, .bits = block.bits, .time = block.time};
    qbswap<sizeof(quint32)>(block.parent.data(), sizeof(Hash256) / sizeof(quint32), work.previousHash.data());
    work.coinbaseStart = littleEndian<quint32>(1) + compactSize(1) + toBytes({}) + allOnes +
                         compactSize(scriptFront.size() + extranonceBytes) + scriptFront;
    work.coinbaseEnd =
        allOnes + compactSize(commits ? 2 : 1) + littleEndian<quint64>(block.coinbaseValue) + withSize(payoutScript);
    if (commits)
        work.coinbaseEnd += littleEndian<quint64>(0) + withSize(block.witnessCommitment);
    work.coinbaseEnd += littleEndian<quint32>(0);
    return work;
}

HttpRequest blockSubmission(const BlockTemplate& block, const QByteArray& header, quint32 nonce,
                            const QByteArray& coinbase) {
    QByteArray first = coinbase;
    if (block.segwit && !block.witnessCommitment.isEmpty()) {
        // The witness goes before the lock time, and its marker after the version.
        first.insert(first.size() - sizeof(quint32), compactSize(1) + withSize(toBytes({})));
        first.insert(sizeof(quint32), QByteArray::fromHex("0001"));
    }
    const QByteArray front =
        header.chopped(sizeof nonce) + littleEndian<quint32>(nonce) + compactSize(block.transactionCount + 1) + first;
    QJsonArray parameters{toHex(front)};
    if (!block.workId.isEmpty())
        parameters += QJsonObject{{"workid", block.workId}};
    HttpRequest request = rpcRequest("submitblock", parameters);
    // Hex needs no escaping, so the tail goes straight to the end of the first parameter.
    request.body.insert(request.body.indexOf("[\"") + 2 + 2 * front.size(), block.tailHex);
    return request;
}

} // namespace headframe
