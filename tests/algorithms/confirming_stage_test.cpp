// Dropped carries against hardware errors, on a pretended kernel that gives the first 8 bytes of SHA-256d.

#include "core/algorithms/confirming_stage.h"
#include "core/algorithms/sha256d/sha256d.h"
#include "core/algorithms/spot_check.h"

#include <QTest>

using namespace headframe;

namespace {

constexpr qsizetype kEstimatedBytes = 8;
constexpr WorkLayout kLayout{.inputBytes = 80, .nonce = layouts::kBitcoinHeader.nonce};

class Estimator : public Stage {
public:
    /// The first byte that it reports for a nonce in place of the right one, if any.
    std::function<std::optional<quint8>(quint64 nonce)> spoil;

    const StageFacts& facts() const override { return m_facts; }
    std::unique_ptr<Launch> launch(const Batch& batch) override {
        auto done = std::make_unique<Done>();
        for (quint64 nonce = batch.firstNonce; nonce < batch.firstNonce + batch.count; ++nonce) {
            Digest digest = m_facts.reference->hash(batch.inputs.front(), nonce);
            std::fill(digest.hash.begin() + kEstimatedBytes, digest.hash.end(), 0);
            digest.hash[0] = spoil(nonce).value_or(digest.hash[0]);
            if (batch.target.isMetBy(digest.hash, kLayout.hashOrder))
                done->result.candidates.push_back({batch.inputs.front(), nonce, digest});
        }
        return done;
    }

private:
    struct Done : Launch {
        std::optional<BatchResult> poll() override { return result; }
        BatchResult result;
    };

    StageFacts m_facts{.reference = makeSha256d()->reference({}).value()};
};

} // namespace

class ConfirmingStageTest : public QObject {
    Q_OBJECT

    const QByteArray m_input = QByteArray(80, 'x');
    const Target m_target = Target::fromExpectedHashes(8);
    std::shared_ptr<Estimator> m_kernel;
    StagePtr m_stage;

    Candidate exact(quint64 nonce) const { return {m_input, nonce, m_kernel->facts().reference->hash(m_input, nonce)}; }
    bool isShare(quint64 nonce) const { return m_target.isMetBy(exact(nonce).digest.hash, kLayout.hashOrder); }
    quint64 firstFrom(quint64 nonce, bool share) const {
        while (isShare(nonce) != share)
            ++nonce;
        return nonce;
    }
    BatchResult search(quint64 first, quint32 count) {
        return searchNow(*m_stage, {{m_input}, m_target, first, count});
    }
    /// What the share checker would count.
    qsizetype hardwareErrors(const BatchResult& result) const {
        return std::ranges::count_if(result.candidates,
                                     [&](const Candidate& each) { return each != exact(each.nonce); });
    }
    void spoilOnly(quint64 spoiled, quint8 firstByte) {
        m_kernel->spoil = [=](quint64 nonce) { return nonce == spoiled ? std::optional(firstByte) : std::nullopt; };
    }

private slots:
    void init() {
        m_kernel = std::make_shared<Estimator>();
        m_stage = confirmingStage(m_kernel, kLayout, kEstimatedBytes);
    }

    void aDroppedCarryIsNeitherShareNorError() {
        spoilOnly(firstFrom(0, false), 0);
        const BatchResult result = search(0, 64);
        QCOMPARE(result.droppedCarries, 1U);
        std::vector<Candidate> shares;
        for (quint64 nonce = firstFrom(0, true); nonce < 64; nonce = firstFrom(nonce + 1, true))
            shares.push_back(exact(nonce));
        QVERIFY(!shares.empty() && result.candidates == shares);
    }

    void anErrorThatDoesNotRepeatIsTheHardwares() {
        m_kernel->spoil = [once = true](quint64) mutable {
            return std::exchange(once, false) ? std::optional<quint8>(0) : std::nullopt;
        };
        const BatchResult result = search(firstFrom(0, false), 1);
        QCOMPARE(result.droppedCarries, 0U);
        QCOMPARE(hardwareErrors(result), 1);
    }

    void aDeviceThatIsAlwaysWrongGetsNoExcuse() {
        m_kernel->spoil = [](quint64) { return 0; };
        QCOMPARE(hardwareErrors(search(firstFrom(0, false), 1)), 1);
    }

    void repeatableErrorsBeyondChanceAreTheHardwares() {
        m_kernel->spoil = [](quint64 nonce) { return nonce % 100 == 0 ? std::optional<quint8>(0) : std::nullopt; };
        const BatchResult result = search(0, 2000);
        QVERIFY(result.droppedCarries <= 5);
        QVERIFY(hardwareErrors(result) >= 14);
    }

    void droppedCarriesAtTheirLimitAreNeverErrors() {
        // One for each 4,000 shares, which is ten times the limit.
        for (quint64 first = 0; first < 6 * 32'000; first += 32'000) {
            spoilOnly(firstFrom(first, false), 0);
            const BatchResult result = search(first, 32'000);
            QCOMPARE(result.droppedCarries, 1U);
            QCOMPARE(hardwareErrors(result), 0);
        }
    }

    void aSpotCheckForgivesAShareLostToADroppedCarry() {
        const quint64 lost = firstFrom(0, true);
        const SpotCheck check{{{m_input}, m_target, lost, 1}, {exact(lost)}};
        spoilOnly(lost, 0xff);
        QVERIFY(searchNow(*m_stage, check.batch).candidates.empty());
        check.require(*m_stage);

        m_kernel->spoil = [](quint64) { return 0xff; };
        QVERIFY_THROWS_EXCEPTION(DeviceFailure, check.require(*m_stage));
    }
};

QTEST_GUILESS_MAIN(ConfirmingStageTest)
#include "confirming_stage_test.moc"
