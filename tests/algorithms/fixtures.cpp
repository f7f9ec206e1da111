#include "tests/algorithms/fixtures.h"

#include "core/algorithms/autolykos2/autolykos2.h"
#include "core/algorithms/ethash/ethash.h"
#include "core/algorithms/kawpow/kawpow.h"
#include "core/algorithms/scrypt/scrypt.h"
#include "core/algorithms/sha256d/sha256d.h"
#include "core/opencl/discovery.h"
#include "tests/support/public_data.h"

#include <QJsonArray>
#include <QStandardPaths>

#include <QtEndian>

namespace headframe::test {

QString cacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/headframe";
}

Registry reducedRegistry() {
    const auto lightCaches = std::make_shared<LightCacheStore>(QString());
    const EpochSizes sizes{.cacheItems = 128, .rows = 256, .fewerParents = 16};
    return Registry({makeKawpow(lightCaches, sizes), makeEtchash(lightCaches, sizes), makeEthash(lightCaches, sizes),
                     makeAutolykos2(151), makeScrypt(), makeSha256d()});
}

DeviceFacts firstDevice() {
    static const auto devices = discoverDevices().devices;
    if (devices.empty())
        qFatal("No OpenCL device; ./run tests installs one.");
    return devices.front();
}

std::vector<Vector> publicVectors() {
    std::vector<Vector> vectors;
    const Registry registry = Registry::standard({});
    for (const AlgorithmPtr& algorithm : registry.all()) {
        const QString name = algorithm->traits().name;
        const QJsonArray entries = publicJson("vectors/" + name + ".json").value_or(QJsonObject())["vectors"].toArray();
        for (const QJsonValue entry : entries) {
            const auto text = [&](const char* key) { return entry[key].toString(); };
            const auto height =
                entry["height"].isNull() ? std::nullopt : std::optional<quint64>(entry["height"].toInteger());
            // RandomX's own vectors name no nonce, and hash their input as it is.
            const QByteArray field = parseHex(text("input"))->mid(algorithm->traits().nonceOffset().value_or(0), 4);
            const quint64 ownNonce = field.size() == 4 ? qFromLittleEndian<quint32>(field.constData()) : 0;
            vectors.push_back({text("id"),
                               name,
                               {height, *parseHex(text("key"))},
                               {*parseHex(text("input")),
                                parseHexNumber(text("nonce")).value_or(ownNonce),
                                {*parseHash(text("hash")), parseHash(text("mix"))}}});
        }
    }
    return vectors;
}

} // namespace headframe::test
