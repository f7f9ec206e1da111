#pragma once

#include "core/types/work/algorithm_traits.h"

#include <QJsonArray>
#include <QJsonObject>

// Replies in the shapes that the nodes' sources give them, with made-up values.
namespace headframe::test {

inline const AlgorithmTraits kSha256d{.name = "sha256d", .title = "SHA-256d", .rollsVersions = true};
inline const AlgorithmTraits kKawpow{
    .name = "kawpow", .title = "KawPow", .layout = layouts::kHeaderHashWithMix, .dialects = {"kawpow"}};
inline const AlgorithmTraits kEtchash{.name = "etchash", .title = "Etchash", .layout = layouts::kHeaderHashWithMix};
inline const AlgorithmTraits kAutolykos{.name = "autolykos2", .title = "Autolykos 2", .layout = layouts::kHeaderHash};
inline const AlgorithmTraits kRandomx{.name = "randomx", .title = "RandomX", .layout = layouts::kMoneroBlob};

/// 32 bytes that read differently backwards.
inline QString sampleHash(int number) {
    return toHexNumber(number, 8) + QString("0123456789abcdef").repeated(3) + "00000000";
}

inline const QString kSampleTarget = "00000000ffff" + QString(52, u'0');

inline QJsonObject sampleTemplate(int height, int transactionCount = 1, int transactionBytes = 60) {
    QJsonArray transactions;
    for (int i = 0; i < transactionCount; ++i)
        transactions += QJsonObject{{"data", QString("ab").repeated(transactionBytes)}, {"txid", sampleHash(i)}};
    return {{"version", 0x20000000},
            {"rules", QJsonArray{"csv", "!segwit", "taproot"}},
            {"previousblockhash", sampleHash(height - 1)},
            {"transactions", transactions},
            {"coinbaseaux", QJsonObject{{"flags", ""}}},
            {"coinbasevalue", 312'500'000},
            {"target", kSampleTarget},
            {"bits", "1d00ffff"},
            {"curtime", 1'700'000'000},
            {"height", height},
            {"default_witness_commitment", "6a24aa21a9ed" + sampleHash(0)}};
}

inline QJsonObject sampleRavencoinTemplate(int height) {
    QJsonObject block = sampleTemplate(height);
    block["pprpcheader"] = sampleHash(height);
    block["pprpcepoch"] = height / 7500;
    return block;
}

inline QJsonArray sampleEthereumWork(int height) {
    return {"0x" + sampleHash(height), "0x" + sampleHash(1), "0x" + kSampleTarget, "0x" + toHexNumber(height, 1)};
}

inline QJsonObject sampleMoneroTemplate(int height, int transactionCount = 1) {
    const QString header = "1010f29ee3d906" + sampleHash(height - 1) + "00000000";
    return {{"blockhashing_blob", QString(header + sampleHash(height) + "02")},
            {"blocktemplate_blob", QString(header + "023d" + sampleHash(9).repeated(transactionCount))},
            {"prev_hash", sampleHash(height - 1)},
            {"seed_hash", sampleHash(1)},
            {"next_seed_hash", sampleHash(2)},
            {"difficulty", 700'000'000'000LL},
            {"height", height},
            {"status", "OK"}};
}

/// Its last digits would not survive in a double.
inline const QByteArray kSampleErgoBound = "748014723576678314041035877227113663879264849498014394977645987";

inline QByteArray sampleErgoCandidate(int height) {
    return QString("{\n  \"msg\" : \"%1\",\n  \"b\" : %2,\n  \"h\" : %3,\n  \"pk\" : \"02%1\"\n}")
        .arg(sampleHash(height), QString::fromLatin1(kSampleErgoBound), QString::number(height))
        .toLatin1();
}

} // namespace headframe::test
