#include "core/algorithms/ethash/light_cache.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <cryptopp/keccak.h>

using namespace headframe;

class LightCacheTest : public QObject {
    Q_OBJECT

    const Epoch m_epoch{3, 3, EpochRules().reducedTo({.cacheItems = 1024, .rows = 256})};

private slots:
    void everyHasherAgreesWithTheLibrary() {
        QRandomGenerator random(1);
        QCOMPARE(itemHashers().back().name, "portable");
        for (const ItemHasher& hasher : itemHashers()) {
            Item chained{};
            Item other{};
            for (int i = 0; i < 1000; ++i) {
                Item expected;
                std::ranges::transform(chained, other, expected.begin(), std::bit_xor());
                auto* const bytes = reinterpret_cast<quint8*>(expected.data());
                CryptoPP::Keccak_512().CalculateDigest(bytes, bytes, sizeof(Item));

                hasher.hashXor(other, chained, other);
                QVERIFY2(other == expected, hasher.name);
                chained = other;
                random.generate(other.begin(), other.end());
            }
        }
    }

    void aCacheIsOnDiskOnceItsStoreHasGone() {
        const QTemporaryDir folder;
        const auto computed = LightCacheStore(folder.path()).get(m_epoch, {});
        QCOMPARE(QDir(folder.filePath("light-caches")).entryList(QDir::Files).size(), 1);

        // Computing would notice the request to stop.
        std::stop_source stop;
        stop.request_stop();
        const auto loaded = LightCacheStore(folder.path()).get(m_epoch, stop.get_token());
        QVERIFY(loaded);
        QVERIFY(loaded->bytes() == computed->bytes());
    }

    void aDamagedFileIsComputedAgain_data() {
        QTest::addColumn<int>("addedBytes");
        QTest::newRow("changed") << 0;
        QTest::newRow("cut short") << -64;
        QTest::newRow("too long") << 64;
    }

    void aDamagedFileIsComputedAgain() {
        QFETCH(const int, addedBytes);
        const QTemporaryDir folder;
        const auto computed = LightCacheStore(folder.path()).get(m_epoch, {});
        QFile file(QDir(folder.filePath("light-caches")).entryInfoList(QDir::Files).at(0).filePath());
        QVERIFY(file.open(QIODevice::ReadWrite));
        if (addedBytes == 0)
            QVERIFY(file.seek(1000) && file.write("damage") > 0);
        else
            QVERIFY(file.resize(file.size() + addedBytes));
        file.close();
        QVERIFY(LightCacheStore(folder.path()).get(m_epoch, {})->bytes() == computed->bytes());
    }
};

QTEST_GUILESS_MAIN(LightCacheTest)
#include "light_cache_test.moc"
