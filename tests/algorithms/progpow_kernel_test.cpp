// Every variant of the ProgPoW kernel that the device can run, against every published hash. CTest runs this on each
// OpenCL runtime.

#include "core/algorithms/opencl/kernel_stage.h"
#include "core/algorithms/progpow/progpow.h"
#include "core/algorithms/spot_check.h"
#include "core/algorithms/words.h"
#include "tests/algorithms/fixtures.h"
#include "tests/algorithms/noting_store.h"

#include <QTest>

using namespace headframe;

namespace {

/// A real DAG is too large for these runtimes, and computing its items too slow. So the kernel looks its pieces up in
/// a table of what the CPU read: the cache, and then for each of 64 rows its number and its 16 pieces.
constexpr QByteArrayView kLookUp = R"(
    static __attribute__((noinline)) uint4 lookUp(__global const uint4* table, uint piece) {
        for (uint row = 1024; piece >= 1024 && row < 1024 + 64 * 17; row += 17) {
            if (table[row].x == piece / 16)
                return table[row + 1 + piece % 16];
        }
        return table[piece % 1024];
    }
    #define computePiece lookUp
)";

std::vector<quint32> tableOf(const test::ItemRanges& read, const LightCache& cache, quint32 parents) {
    std::vector<quint32> table;
    for (const auto& [first, end] : read) {
        if (!table.empty())
            table.insert(table.end(), 4, first / 4);
        const size_t words = (end - first) * LightCache::kItemWords;
        table.resize(table.size() + words);
        cache.dagItems(std::span(table).last(words), first, parents);
    }
    return table;
}

/// The defaults, and each other value of a parameter that chooses code.
std::vector<Tuning> kernelVariants(const Algorithm& algorithm, const DeviceFacts& device) {
    const std::vector<TuningParameter> space = algorithm.tuningSpace(device);
    std::vector<Tuning> variants{withDefaults({}, space)};
    for (const TuningParameter& parameter : space) {
        if (parameter.name == kWorkSize || parameter.name == kQueues || parameter.name == kRegisterLimit)
            continue;
        for (const int value : std::span(parameter.values).subspan(1)) {
            Tuning tuning{{parameter.name, value}};
            tuning.try_emplace("cache-copies", 1);
            variants.push_back(withDefaults(tuning, space));
        }
    }
    return variants;
}

std::vector<progpow::Variant> coins() {
    return {progpow::kawpow(), progpow::firopow(), progpow::evrprogpow(), progpow::progpowz()};
}

} // namespace

class ProgpowKernelTest : public QObject {
    Q_OBJECT

    const DeviceFacts m_device = test::firstDevice();

private slots:
    void publishedHashes_data() {
        QTest::addColumn<int>("coin");
        QTest::addColumn<test::Vector>("vector");
        const std::vector<test::Vector> vectors = test::publicVectors();
        int coin = 0;
        for (const progpow::Variant& variant : coins()) {
            const progpow::PublishedHash& hash = variant.published;
            const KnownAnswer known = knownAnswerOf({hash.height}, hash.input, hash.nonce, hash.hash, hash.mix);
            QTest::newRow(qPrintable(variant.name)) << coin << test::Vector{{}, {}, known.point, known.candidate};
            for (const test::Vector& vector : vectors) {
                if (vector.algorithm == variant.name && vector.candidate != known.candidate)
                    QTest::newRow(qPrintable(vector.id)) << coin << vector;
            }
            ++coin;
        }
    }

    void publishedHashes() {
        QFETCH(const int, coin);
        QFETCH(const test::Vector, vector);
        const progpow::Variant variant = coins().at(coin);
        const auto store = std::make_shared<test::NotingStore>(test::cacheFolder());
        const AlgorithmPtr made = makeProgpow(variant, store);
        const auto& algorithm = dynamic_cast<const KernelAlgorithm&>(*made);
        const ReferencePtr reference = *algorithm.reference(vector.point);
        QVERIFY(reference->hash(vector.candidate.input, vector.candidate.nonce) == vector.candidate.digest);
        const LightCache cache(reference->dagSeed());

        const auto context = std::make_shared<DeviceContext>(m_device, nullptr);
        ProgramCache programs(context, test::cacheFolder());
        Launcher launcher(context);
        const cl::Buffer table =
            uploadSeed(*context, launcher.sideQueue(), bytesOf(tableOf(store->read, cache, variant.epochs.parents)));
        for (const Tuning& tuning : kernelVariants(algorithm, m_device)) {
            const SearchPlan plan = algorithm.searchPlan(vector.point, tuning);
            ProgramText text = searchText(plan, ByteOrder::BigEndian, std::nullopt, tuning, m_device);
            const qsizetype reads = text.source.indexOf("#line 1 \"common/dag.cl\"");
            QVERIFY(reads > 0);
            text.source.insert(reads, kLookUp);
            KernelStage stage(algorithm, *context, launcher, {plan, programs.build(text, [] {}), nullptr, table},
                              {reference, tuning});
            const SpotCheck check = SpotCheck::of(vector.candidate, ByteOrder::BigEndian);
            QVERIFY2(searchNow(stage, check.batch).candidates == check.expected, qPrintable(describe(tuning)));
        }
    }

    void cleanup() { test::verifyOclgrindLog(); }

    // Only Hopper is offered it, but its portable form runs wherever it fits. The DAG is stored, and split.
    void copiesOfTheCache() {
        if (m_device.localMemoryBytes < 192 << 10 &&
            !offers(makeProgpow(progpow::kawpow(), {})->tuningSpace(m_device), "cache-copies", 8))
            QSKIP("This runtime has too little local memory.");
        DeviceFacts device = m_device;
        device.largestBufferBytes = 13'000;
        for (const progpow::Variant& variant : {progpow::firopow(), progpow::progpowz()}) {
            const AlgorithmPtr algorithm = makeProgpow(variant, std::make_shared<LightCacheStore>(QString()),
                                                       {{.cacheItems = 128, .rows = 256, .fewerParents = 16}});
            const auto searcher = algorithm->createSearcher({device, test::cacheFolder()});
            const StagePtr stage = searcher->prepare({31'000}, {{"cache-copies", 8}, {kVendorPrimitives, 1}}, {});
            QCOMPARE(stage->facts().countStep, 640U);

            // A whole group, and an odd number of hashes in the next.
            const Batch batch{{randomInput(algorithm->traits())}, Target::fromExpectedHashes(64), 0, 643};
            std::vector<Candidate> expected;
            for (quint64 nonce = 0; nonce < batch.count; ++nonce) {
                const Digest digest = stage->facts().reference->hash(batch.inputs.front(), nonce);
                if (batch.target.isMetBy(digest.hash, ByteOrder::BigEndian))
                    expected.push_back({batch.inputs.front(), nonce, digest});
            }
            QVERIFY(searchNow(*stage, batch).candidates == expected);
        }
    }
};

QTEST_GUILESS_MAIN(ProgpowKernelTest)
#include "progpow_kernel_test.moc"
