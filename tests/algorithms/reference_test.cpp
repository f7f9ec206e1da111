#include "core/algorithms/autolykos2/reference.h"
#include "core/algorithms/opencl/kernel_algorithm.h"
#include "tests/algorithms/fixtures.h"

#include <QTest>

using namespace headframe;

class ReferenceTest : public QObject {
    Q_OBJECT

    const Registry m_registry = Registry::standard(test::cacheFolder());

    const KernelAlgorithm& algorithm(const QString& name) const {
        return dynamic_cast<const KernelAlgorithm&>(**m_registry.find(name));
    }

private slots:
    void knownAnswers() {
        for (const AlgorithmPtr& each : m_registry.all()) {
            if (each->traits().runtime != Runtime::OpenCl)
                continue;
            const auto [point, known] = algorithm(each->traits().name).knownAnswer().value();
            QVERIFY2(each->reference(point).value()->hash(known.input, known.nonce) == known.digest,
                     qPrintable(each->traits().name));
        }
    }

    void publishedVectors_data() {
        QTest::addColumn<test::Vector>("vector");
        const auto vectors = test::publicVectors();
        if (vectors.empty())
            QSKIP("The public vectors are not beside the checkout.");
        for (const test::Vector& vector : vectors)
            QTest::newRow(qPrintable(vector.id)) << vector;
    }

    void publishedVectors() {
        QFETCH(const test::Vector, vector);
        const auto reference = m_registry.find(vector.algorithm).value()->reference(vector.point).value();
        const Digest digest = reference->hash(vector.candidate.input, vector.candidate.nonce);
        QCOMPARE(toHex(digest.hash), toHex(vector.candidate.digest.hash));
        QVERIFY(digest.mix == vector.candidate.digest.mix);
    }

    // The sizes are from chfast/ethash's tests, and from Ergo's AutolykosPowSchemeSpec.scala.
    void dagSizes() {
        QCOMPARE(algorithm("ethash").dagBytes({0}), 1'073'739'904ULL);
        QCOMPARE(algorithm("ethash").dagBytes({2047 * 30'000}), 18'245'220'736ULL);
        QCOMPARE(algorithm("kawpow").dagBytes({412 * 7500 + 7499}), 4'529'846'144ULL);
        QCOMPARE(algorithm("etchash").dagBytes({412 * 60'000 + 59'999}), 4'529'846'144ULL);
        QCOMPARE(algorithm("sha256d").dagBytes({}), 0ULL);
        QCOMPARE(autolykosElements(614'399), 67'108'864U);
        QCOMPARE(autolykosElements(614'400), 70'464'240U);
        QCOMPARE(autolykosElements(41'984'000), 2'143'944'600U);
    }

    void etchashSeedsAreTwoStepsApart() {
        const KernelAlgorithm& etchash = algorithm("etchash");
        const ChainPoint secondHalf = etchash.pointAt(200 * 60'000 + 45'000);
        QCOMPARE(secondHalf.key, algorithm("ethash").pointAt(400 * 30'000).key);
        QCOMPARE(etchash.stageKey({{}, secondHalf.key}), etchash.stageKey({secondHalf.height, {}}));
        QVERIFY(!etchash.check({{}, algorithm("ethash").pointAt(401 * 30'000).key}));
    }

    void whatIsBuiltAhead() {
        QCOMPARE(algorithm("kawpow").nextPoint({7498})->height, 7500ULL);
        QCOMPARE(algorithm("autolykos2").nextPoint({5})->height, 6ULL);
        const KernelAlgorithm& etchash = algorithm("etchash");
        const QString nextEpoch = etchash.stageKey({12'060'000});
        QVERIFY(!etchash.nextPoint(etchash.pointAt(12'000'000)));
        QCOMPARE(etchash.stageKey(*etchash.nextPoint(etchash.pointAt(12'059'990))), nextEpoch);
        QCOMPARE(etchash.stageKey(*etchash.nextPoint({{}, etchash.pointAt(12'000'000).key})), nextEpoch);
        QVERIFY(!algorithm("kawpow").nextPoint({2048 * 7500 - 1}));
    }

    void badPointsAndNamesAreExplained() {
        QVERIFY(algorithm("kawpow").check({}).error().message.english().contains("needs a block height"));
        QVERIFY(algorithm("kawpow").check({~0ULL}).error().message.english().contains("past the last"));
        QVERIFY(
            algorithm("ethash").check({{}, QByteArray(32, 'x')}).error().message.english().contains("no Ethash epoch"));
        QVERIFY(!algorithm("autolykos2").reference({1ULL << 32}));
        QVERIFY(m_registry.find(" KawPow "));
        QVERIFY(m_registry.find("x11").error().message.english().contains("kawpow, etchash"));
    }

    void stoppingALightCacheLeavesNothingBehind() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!algorithm("kawpow").reference({2000 * 7500}, stop.get_token()));
        QVERIFY(!algorithm("kawpow").reference({2000 * 7500}, stop.get_token()));
    }

    void versionsRollOnlyInsideTheMask() {
        const QByteArray header = QByteArray::fromHex("00000020") + QByteArray(76, 'x');
        QStringList versions;
        for (const QByteArray& rolled : rollVersions(header, 0x00012000, 16))
            versions << toHex(rolled.left(4));
        QCOMPARE(versions, QStringList({"00000020", "00200020", "00000120", "00200120"}));
        QCOMPARE(rollVersions(header, 0, 16).size(), 1U);
        QCOMPARE(rollVersions(header, 0x1fffe000, 16).size(), 16U);
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "reference_test.moc"
