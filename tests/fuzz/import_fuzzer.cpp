#include "core/import/import.h"
#include "core/import/miner_setup.h"
#include "core/pools/endpoint.h"

#include <algorithm>

using namespace headframe;

namespace {

void requireFitToShow(const QString& sentence) {
    const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control; };
    if (sentence.isEmpty() || sentence.size() > 2000 || std::ranges::any_of(sentence, isControl))
        qFatal("A sentence is not fit to show.");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const auto import =
        importText(QString::fromUtf8(data, static_cast<qsizetype>(size)), {"kawpow", "etchash", "scrypt", "randomx"});
    if (!import) {
        requireFitToShow(import.error().message);
        return 0;
    }
    std::ranges::for_each(english(import->leftOut) + english(import->problems), requireFitToShow);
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
