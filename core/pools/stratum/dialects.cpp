#include "core/pools/stratum/dialects.h"

#include "core/pools/stratum/ergo_codec.h"
#include "core/pools/stratum/ethash_codecs.h"
#include "core/pools/stratum/kawpow_codec.h"
#include "core/pools/stratum/monero_codec.h"
#include "core/pools/stratum/v1_codec.h"
#include "core/types/units.h"

namespace headframe::stratum {
namespace {

template <class T, auto... options>
std::unique_ptr<Codec> create(const AlgorithmTraits& algorithm, const Login& login) {
    return std::make_unique<T>(algorithm, login, options...);
}

bool isNamed(const Dialect& dialect, const QString& name) {
    return dialect.name.compare(name, Qt::CaseInsensitive) == 0 ||
           dialect.title.compare(name, Qt::CaseInsensitive) == 0;
}

} // namespace

const std::vector<Dialect>& allDialects() {
    using enum WorkFormat;
    static const std::vector<Dialect> dialects{
        {"stratum-v1", "Stratum V1", BitcoinHeader, create<V1Codec>},
        {"kawpow", "KawPow stratum", Kawpow, create<KawpowCodec>},
        {"ethereumstratum", "EthereumStratum/1.0.0", Ethash, create<EthereumStratumCodec>},
        {"ethproxy", "ETHPROXY", Ethash, create<EthproxyCodec>},
        {"ethash-legacy", "Legacy Ethash stratum", Ethash, create<LegacyEthashCodec>},
        {"ergo", "Ergo stratum", Autolykos, create<ErgoCodec, ErgoDifficulty::Judged>},
        {"ergo-plain", "Ergo stratum, difficulty ignored", Autolykos, create<ErgoCodec, ErgoDifficulty::Ignored>,
         false},
        {"ergo-multiplied", "Ergo stratum, target times difficulty", Autolykos,
         create<ErgoCodec, ErgoDifficulty::Multiplies>, false},
        {"monero", "Monero stratum", Monero, create<MoneroCodec, TopNonceByte::Judged>},
        {"monero-nicehash", "Monero stratum, NiceHash nonces", Monero, create<MoneroCodec, TopNonceByte::Pools>, false},
    };
    return dialects;
}

Result<std::vector<Dialect>> dialectsToTry(const AlgorithmTraits& algorithm, const QString& forced,
                                           const QString& hint) {
    const QString wanted = forced.trimmed();
    const bool isForced = !wanted.isEmpty() && wanted.compare("auto", Qt::CaseInsensitive) != 0;
    std::vector<Dialect> chosen;
    QStringList names;
    for (const Dialect& dialect : allDialects()) {
        if (dialect.format != algorithm.format)
            continue;
        names << dialect.name;
        if (isForced ? isNamed(dialect, wanted) : dialect.triedUnasked || dialect.name == hint)
            chosen.insert(dialect.name == hint ? chosen.begin() : chosen.end(), dialect);
    }
    if (chosen.empty())
        return fail(QString("\"%1\" is not a pool dialect for %2. Leave it empty to have it found, or use one of: %3.")
                        .arg(printable(wanted, 40), algorithm.name, names.join(", ")));
    return chosen;
}

} // namespace headframe::stratum
