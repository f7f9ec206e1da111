#pragma once

#include "core/import/import.h"
#include "tests/coins/known_addresses.h"

#include <QTemporaryDir>

namespace headframe::test {

inline const QStringList kAlgorithms{"kawpow", "etchash", "ethash", "autolykos2", "scrypt", "sha256d", "randomx"};

/// The samples name wallets by their coin's ticker.
inline QString withWallets(QString text) {
    return text.replace("RVN", kRavencoinAddress)
        .replace("0xETC", kEthereumAddress)
        .replace("9ERG", kErgoAddress)
        .replace("4XMR", kMoneroAddress)
        .replace("BTC", kBitcoinAddress);
}

/// The algorithm and coin, then the fields of each pool that are set.
inline QString summary(const Result<Import>& import) {
    if (!import)
        return import.error().message.english();
    QStringList lines{import->profile.algorithm + u'/' + import->profile.coin};
    for (const PoolSettings& pool : import->profile.pools) {
        QString line = pool.url + (pool.enabled ? "" : " disabled");
        for (const auto& [name, value] : {std::pair(" u=", pool.user),
                                          {" p=", pool.password},
                                          {" w=", pool.worker},
                                          {" as=", pool.dialect},
                                          {" proxy=", pool.proxy},
                                          {" pays=", pool.coinbaseAddress}})
            line += value.isEmpty() ? QString() : name + value;
        lines += line;
    }
    return lines.join(" | ");
}

inline Result<Import> read(const QString& text, const QString& chosenAlgorithm = {}) {
    return importText(withWallets(text), kAlgorithms, chosenAlgorithm);
}

/// What `summary` should give, where `tcp:` and `tls:` stand for the schemes.
inline QString expectedSummary(const QString& brief) {
    return withWallets(brief).replace("tcp:", "stratum+tcp://").replace("tls:", "stratum+ssl://");
}

inline Result<Import> readFile(const QString& name, const QByteArray& bytes) {
    const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return fail(Text::verbatim(file.errorString()));
    return importFile(file.fileName(), kAlgorithms);
}

} // namespace headframe::test
