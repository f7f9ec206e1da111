#include "core/import/import.h"
#include "core/import/miner_setup.h"
#include "core/pools/endpoint.h"
#include "tests/fuzz/fit_to_show.h"

using namespace headframe;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const auto import =
        importText(QString::fromUtf8(data, static_cast<qsizetype>(size)), {"kawpow", "etchash", "scrypt", "randomx"});
    if (!import) {
        test::requireFitToShow(import.error().message, 2000);
        return 0;
    }
    for (const auto& sentences : {import->leftOut, import->problems}) {
        for (const auto& sentence : sentences)
            test::requireFitToShow(sentence, 2000);
    }
    if (import->profile.pools.empty())
        qFatal("An import has no pool.");
    for (const PoolSettings& pool : import->profile.pools) {
        const QString fields = pool.url + pool.user + pool.password + pool.worker + pool.proxy + pool.coinbaseAddress;
        if (fields.contains(kUnknown) || fields.contains(kConflicting) || fields.contains(kSecret) ||
            !parseEndpoint(pool))
            qFatal("A pool has a value that should not have been taken.");
        const auto endpoint = parseEndpoint({.url = pool.url});
        if (!endpoint || !endpoint->password.isEmpty())
            qFatal("The address %s is unusable or holds a password.", qPrintable(pool.url));
    }
    return 0;
}
