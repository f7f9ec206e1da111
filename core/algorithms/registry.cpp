#include "core/algorithms/registry.h"

#include "core/algorithms/autolykos2/autolykos2.h"
#include "core/algorithms/ethash/ethash.h"
#include "core/algorithms/octopus/octopus.h"
#include "core/algorithms/progpow/progpow.h"
#include "core/algorithms/quantus/quantus.h"
#include "core/algorithms/randomx/randomx.h"
#include "core/algorithms/scrypt/scrypt.h"
#include "core/algorithms/sha256d/sha256d.h"
#include "core/types/utilities/units.h"

namespace headframe {

Registry Registry::standard(const QString& cacheFolder) {
    const auto lightCaches = std::make_shared<LightCacheStore>(cacheFolder);
    return Registry({
        makeQuantus(),
        makeProgpow(progpow::kawpow(), lightCaches),
        makeEtchash(lightCaches),
        makeEthash(lightCaches),
        makeProgpow(progpow::firopow(), lightCaches),
        makeProgpow(progpow::evrprogpow(), lightCaches),
        makeProgpow(progpow::progpowz(), lightCaches),
        makeAutolykos2(),
        makeOctopus(lightCaches),
        makeRandomx(),
        makeScrypt(),
        makeSha256d(),
    });
}

Result<AlgorithmPtr> Registry::find(const QString& name) const {
    QStringList names;
    for (const AlgorithmPtr& algorithm : m_algorithms) {
        if (algorithm->traits().name.compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return algorithm;
        names << algorithm->traits().name;
    }
    return fail(Text::tr("There is no algorithm \"%1\"; choose one of %2.").arg(printable(name, 40), names.join(", ")));
}

} // namespace headframe
