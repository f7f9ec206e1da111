// Quantus on the CPU, and its kernels against it. CTest runs this on each OpenCL runtime.

#include "core/algorithms/opencl/kernel_algorithm.h"
#include "core/algorithms/quantus/partial_rounds.h"
#include "core/algorithms/quantus/quantus.h"
#include "core/algorithms/spot_check.h"
#include "tests/algorithms/fixtures.h"
#include "tests/support/public_data.h"

#include <QJsonArray>
#include <QTest>

#include <numeric>
#include <random>

using namespace headframe;
using namespace headframe::quantus;

namespace {

State stateOf(const QJsonValue& numbers) {
    State state;
    for (size_t i = 0; i < kWidth; ++i)
        state[i] = parseHexNumber(numbers[static_cast<qsizetype>(i)].toString()).value();
    return state;
}

State randomState() {
    State state;
    std::ranges::generate(state, std::mt19937_64(7));
    return state;
}

/// From the S-box outputs of the fourth full round to the S-box inputs of the fifth, as the specification has it.
State plainPartialRounds(State state) {
    state = externalLayer(state);
    for (const Element constant : kPartialRoundConstants) {
        state[0] = sBox(state[0] + constant);
        state = internalLayer(state);
    }
    return state + kFullRoundConstants[4];
}

} // namespace

class Poseidon2Test : public QObject {
    Q_OBJECT

    const AlgorithmPtr m_quantus = makeQuantus();
    const WorkLayout m_layout = m_quantus->traits().layout;

private slots:
    void theFieldWrapsAtItsPrime() {
        const Element last = Element::kPrime - 1;
        QCOMPARE((last + last).value(), Element::kPrime - 2);
        QCOMPARE((last * last).value(), 1U);
        QCOMPARE((Element(1ULL << 48) * (1ULL << 48)).value(), last.value());
        QCOMPARE(Element(~0ULL).value(), 0xfffffffeU);
        QCOMPARE((Element(3) * Element(3).inverse()).value(), 1U);
    }

    void publishedPermutationsAndSponges() {
        const auto file = test::publicJson("vectors/quantus.json");
        if (!file)
            QSKIP("The public vectors are not beside the checkout.");
        const QJsonValue tables = (*file)["tables"];
        QVERIFY(permute({}) == stateOf(tables["permutation_of_zeros"]));
        QVERIFY(permute({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}) == stateOf(tables["permutation_of_1_to_12"]));
        for (const QJsonValue vector : (*file)["vectors"].toArray()) {
            const QString hash = toHex(sponge(*parseHex(vector["input"].toString() + vector["nonce"].toString())));
            QCOMPARE(hash.first(vector["nonce"].isNull() ? 64 : 128), vector["hash"].toString());
        }
    }

    void blockedRoundsGiveThePlainOnes() {
        const BlockedRounds rounds = blockedRounds();
        const State incoming = randomState();
        std::vector<Element> inputs;
        std::vector<Element> outputs;
        const auto tile = [&](size_t product) {
            std::vector known = product < 3 ? std::vector(incoming.begin(), incoming.end())
                                            : std::vector(inputs.end() - kWidth, inputs.end());
            known.insert(known.end(), outputs.end() - std::min(outputs.size(), kWidth), outputs.end());
            std::array<Element, 4> values;
            std::ranges::transform(rounds.products[product], values.begin(), [&](const std::vector<Element>& form) {
                return std::inner_product(known.begin(), known.end(), form.begin(), form.back());
            });
            return values;
        };
        for (size_t block = 0; block < 6; ++block) {
            std::array x = tile(block);
            inputs.insert(inputs.end(), x.begin(), x.end());
            const auto near = std::span(rounds.nearFactors).subspan(3 * block);
            x[0] = sBox(x[0]);
            x[1] = sBox(x[1] + x[0]);
            x[2] = sBox(x[2] + x[1] + near[0] * x[0]);
            x[3] = sBox(x[3] + x[2] + near[2] * x[1] + near[1] * x[0]);
            outputs.insert(outputs.end(), x.begin(), x.end());
        }
        State state;
        for (size_t i = 0; i < kWidth; ++i)
            state[i] = tile(6 + i / 4)[i % 4];
        QVERIFY(state == plainPartialRounds(incoming));
    }

    void tensorCoresAreTheDefaultOnlyWhereTheyAreFast() {
        const auto choices = [&](const char* architecture) {
            DeviceFacts device;
            device.architecture = architecture;
            const auto space = m_quantus->tuningSpace(device);
            return std::ranges::find(space, "tensor-cores", &TuningParameter::name)->values;
        };
        for (const char* architecture : {"sm_61", "sm_75", "gfx1100"})
            QCOMPARE(choices(architecture), std::vector{0});
        for (const char* architecture : {"sm_86", "sm_89", "sm_120"})
            QCOMPARE(choices(architecture), (std::vector{0, 1}));
        QCOMPARE(choices("sm_90"), (std::vector{1, 0}));
    }

    void kernelsFindWhatTheCpuFinds_data() {
        QTest::addColumn<Tuning>("tuning");
        const auto space = m_quantus->tuningSpace(test::firstDevice());
        QTest::newRow("portable") << Tuning{{kVendorPrimitives, 0}, {"carry-chains", 0}};
        QTest::newRow("carry chains") << Tuning{{kVendorPrimitives, 0}, {"carry-chains", 1}, {"rounds-at-once", 1}};
        if (offers(space, kVendorPrimitives, 1))
            QTest::newRow("integer") << Tuning{{"tensor-cores", 0}};
        if (offers(space, "tensor-cores", 1))
            QTest::newRow("tensor cores") << Tuning{{"tensor-cores", 1}};
    }

    void kernelsFindWhatTheCpuFinds() {
        QFETCH(const Tuning, tuning);
        try {
            const auto searcher = m_quantus->createSearcher({test::firstDevice(), test::cacheFolder()});
            const StagePtr stage = searcher->prepare({}, tuning, {});
            QCOMPARE(stage->facts().tuning, withDefaults(tuning, m_quantus->tuningSpace(test::firstDevice())));
            const auto require = [&](const Batch& batch, const std::vector<Candidate>& expected) {
                const BatchResult result = searchNow(*stage, batch);
                return result.droppedCarries == 0 && result.candidates == expected;
            };
            for (const test::Vector& vector : test::publicVectors()) {
                const SpotCheck check = SpotCheck::of(vector.candidate, m_layout.hashOrder);
                QVERIFY2(vector.algorithm != "quantus" || require(check.batch, check.expected), qPrintable(vector.id));
            }

            // More than one group on a CPU, up to the last step that the nonce can take.
            const QByteArray input = m_layout.inputFrom("any mining hash, and a nonce that begins like this");
            const Batch batch{{input}, Target::fromExpectedHashes(3, 64), m_layout.lastNonce() - 18, 19};
            std::vector<Candidate> expected;
            for (quint64 nonce = batch.firstNonce; nonce <= m_layout.lastNonce(); ++nonce) {
                const Digest digest = stage->facts().reference->hash(input, nonce);
                if (batch.target.isMetBy(digest.hash, m_layout.hashOrder))
                    expected.push_back({input, nonce, digest});
            }
            QVERIFY(!expected.empty() && require(batch, expected));

            // The kernel sees 8 bytes of the hash, and the last of the target's 64 still counts.
            QVERIFY(require({{input}, Target(expected[0].digest.hash).previous(), expected[0].nonce, 1}, {}));
        } catch (const DeviceFailure& failure) {
            QFAIL(qPrintable(failure.message.english() + failure.buildLog));
        }
    }

    void cleanup() { test::verifyOclgrindLog(); }
};

QTEST_GUILESS_MAIN(Poseidon2Test)
#include "poseidon2_test.moc"
