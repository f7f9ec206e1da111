// The engine's pure parts: nonces, and which device mines what.

#include "core/engine/device_plans.h"

#include <QTest>

using namespace headframe;

namespace {

DeviceFacts deviceOf(DeviceType type, quint64 gibibytes) {
    DeviceFacts device;
    device.id = toString(type);
    device.type = type;
    device.memoryBytes = gibibytes << 30;
    return device;
}

} // namespace

class PolicyTest : public QObject {
    Q_OBJECT

private slots:
    void everyNonceIsHandedOutOnce_data() {
        QTest::addColumn<quint64>("first");
        QTest::addColumn<quint64>("startOffset");
        QTest::newRow("from zero") << 0ULL << 0ULL;
        QTest::newRow("from the middle") << 0x5500ULL << 37ULL;
        QTest::newRow("at the top of 64 bits") << ~0ULL - 99 << 99ULL;
    }

    void everyNonceIsHandedOutOnce() {
        QFETCH(const quint64, first);
        QFETCH(const quint64, startOffset);
        NonceAllocator allocator({first, first + 99}, 3, startOffset, startOffset % 3);
        std::set<std::pair<quint64, quint64>> seen;
        for (quint32 wanted = 1; const auto claim = allocator.claim(wanted); wanted += 6) {
            QVERIFY(claim->count >= 1 && claim->count <= wanted && claim->roll < 3);
            for (quint32 i = 0; i < claim->count; ++i)
                QVERIFY(claim->firstNonce + i - first < 100 && seen.emplace(claim->roll, claim->firstNonce + i).second);
        }
        QCOMPARE(seen.size(), 300U);
        QVERIFY(!allocator.claim(1));
    }

    void allOf64BitsCanBeSearched() {
        NonceAllocator allocator({0, ~0ULL}, 1, ~0ULL - 1);
        QCOMPARE(allocator.claim(10)->count, 2U);
        QCOMPARE(allocator.claim(10)->firstNonce, 0ULL);
    }

    void aJobSentAgainGoesOnWhereItStopped() {
        NonceBook book;
        Job job{.id = "a", .nonces = {0, 999}, .input = [](quint64) { return QByteArray("work"); }};
        const auto first = book.allocatorFor(job);
        job.id = "b";
        QCOMPARE(book.allocatorFor(job), first);
        job.nonces = {1000, 1999};
        QVERIFY(book.allocatorFor(job) != first);
    }

    void aForgottenJobIsNotSearchedFromTheSamePlace() {
        const Job job{
            .nonces = {0, 0xffffffff}, .rollCount = ~0ULL, .input = [](quint64) { return QByteArray("work"); }};
        const auto firstRoll = [&] { return NonceBook().allocatorFor(job)->claim(1)->roll; };
        QVERIFY(firstRoll() != firstRoll());
    }

    void aProcessorStandsInOnlyToPractise() {
        const EngineOptions options{Registry::standard({})};
        const DeviceFacts cpu = deviceOf(DeviceType::Cpu, 16);
        Settings settings;
        QVERIFY(planDevices(settings, {cpu}, options)[0].enabled);
        QVERIFY(!planDevices(settings, {deviceOf(DeviceType::Gpu, 8), cpu}, options)[1].enabled);
        settings.profiles[0].practice = false;
        QVERIFY(!planDevices(settings, {cpu}, options)[0].enabled);
        settings.devices[cpu.id].enabled = true;
        QVERIFY(planDevices(settings, {cpu}, options)[0].enabled);
    }

    void aSmallGpuPractisesOnASmallDag() {
        const EngineOptions options{Registry::standard({})};
        for (const auto& [gibibytes, height] : {std::pair{12, 4'660'000ULL}, {8, 0}}) {
            const std::vector devices{deviceOf(DeviceType::Gpu, gibibytes)};
            QCOMPARE(planPractice("main", devices, planDevices({}, devices, options), options).height, height);
        }
    }
};

QTEST_GUILESS_MAIN(PolicyTest)
#include "policy_test.moc"
