// The engine's pure parts: nonces, heat, and which device mines what.

#include "core/engine/device_plans.h"

#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

DeviceFacts deviceOf(DeviceType type, quint64 gibibytes) {
    DeviceFacts device;
    device.id = toString(type);
    device.type = type;
    device.memoryBytes = gibibytes << 30;
    return device;
}

/// A card that settles at 30 °C idle and `fullCelsius` flat out, and draws 50 to 300 W.
struct WarmCard {
    double fullCelsius;
    HeatLimits limits;
    HeatGovernor governor;
    Instant now;
    double celsius = 30;
    double hottest = 0;

    double duty() const { return governor.pauseReason(now).isEmpty() ? governor.duty() : 0; }
    double watts() const { return 50 + 250 * duty(); }

    void runFor(Seconds time) {
        for (const Instant end = now + time; now < end; now += 2s) {
            celsius += (30 + (fullCelsius - 30) * duty() - celsius) * 2 / 30;
            hottest = std::max(hottest, celsius);
            governor.observe({.coreCelsius = celsius, .powerWatts = watts()}, limits, now);
        }
    }
};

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

    void heatLimitsComeFromTheOwnerThenTheCard() {
        const auto values = [](const HeatLimits& limits) {
            return QList{limits.targetCelsius, limits.cutoffCelsius, limits.memoryCutoffCelsius};
        };
        QCOMPARE(values(HeatLimits::of({}, {})), QList({75, 85, 100}));
        QCOMPARE(values(HeatLimits::of({}, {.coreLimitCelsius = 89, .memoryLimitCelsius = 95})), QList({77, 87, 93}));
        QCOMPARE(values(HeatLimits::of({}, {.coreLimitCelsius = 511, .memoryLimitCelsius = 0})), QList({75, 85, 100}));
        QCOMPARE(values(HeatLimits::of({.cutoffCelsius = 60}, {.coreLimitCelsius = 89})), QList({55, 60, 100}));
    }

    void aCoolCardIsNeverSlowed() {
        WarmCard card{.fullCelsius = 74};
        card.runFor(10min);
        QCOMPARE(card.duty(), 1.0);
        QVERIFY(card.governor.easingReason().isEmpty());
        QVERIFY(card.governor.unprotected().contains("memory temperature"));
    }

    void aHotCardSettlesAtItsTarget() {
        WarmCard card{.fullCelsius = 110};
        card.runFor(10min);
        QVERIFY(std::abs(card.celsius - 75) < 1);
        QVERIFY(card.hottest < 85);
        QVERIFY(card.governor.easingReason().contains("temperature"));
    }

    void aWattTargetIsMet() {
        WarmCard card{.fullCelsius = 60, .limits = {.targetWatts = 150}};
        card.runFor(2min);
        QVERIFY(std::abs(card.watts() - 150) < 2);
        QVERIFY(card.governor.easingReason().contains("150 W"));
    }

    void aCutOffHoldsUntilTheCardIsCool() {
        HeatGovernor governor;
        const auto pausedAt = [&](double core, double memory) {
            governor.observe({.coreCelsius = core, .memoryCelsius = memory}, {}, {});
            return governor.pauseReason({});
        };
        QVERIFY(pausedAt(84, 99).isEmpty());
        QVERIFY(pausedAt(85, 60).contains("core reached"));
        QVERIFY(!pausedAt(76, 60).isEmpty());
        QVERIFY(pausedAt(75, 60).isEmpty());
        QVERIFY(pausedAt(50, 100).contains("memory reached"));
        QVERIFY(pausedAt(50, 90).isEmpty());
    }

    void aSilentOrSenselessSensorPauses() {
        const Instant start;
        for (const std::optional<double> later : {std::optional<double>(), {0.0}, {511.0}}) {
            HeatGovernor governor;
            governor.observe({.coreCelsius = 60}, {}, start);
            governor.observe({.coreCelsius = later}, {}, start + 9s);
            QVERIFY(governor.pauseReason(start + 9s).isEmpty());
            QVERIFY(governor.pauseReason(start + 10s).contains("missing or nonsense"));
            governor.observe({.coreCelsius = 60}, {}, start + 12s);
            QVERIFY(governor.pauseReason(start + 12s).isEmpty());
        }
        HeatGovernor withoutSensors;
        withoutSensors.observe({}, {}, start);
        QVERIFY(withoutSensors.pauseReason(start + 1h).isEmpty());
        QVERIFY(withoutSensors.unprotected().contains("cannot protect"));
    }

    void aCardThatPoweredDownIsWokenByWork() {
        const Instant start;
        HeatGovernor governor;
        governor.observe({.coreCelsius = 60}, {}, start);
        const auto pausesAfter = [&](Seconds time, bool hasWork) {
            governor.observe({}, {}, start + time);
            governor.noteDemand(hasWork, start + time);
            return !governor.pauseReason(start + time).isEmpty();
        };
        QVERIFY(!pausesAfter(60s, false));
        QVERIFY(!pausesAfter(100s, true) && !pausesAfter(109s, true));
        QVERIFY(pausesAfter(110s, true));
        // A pool that comes and goes buys no more time.
        QVERIFY(pausesAfter(112s, false) && pausesAfter(115s, true));
    }

    void aProcessorStandsInOnlyToPractise() {
        const EngineOptions options{Registry::standard({})};
        const DeviceFacts cpu = deviceOf(DeviceType::Cpu, 16);
        Settings settings;
        QVERIFY(planDevices(settings, {cpu}, options)[0].enabled);
        QVERIFY(!planDevices(settings, {deviceOf(DeviceType::Gpu, 8), cpu}, options)[1].enabled);
        settings.groups[0].practice = false;
        QVERIFY(!planDevices(settings, {cpu}, options)[0].enabled);
        settings.devices[cpu.id].enabled = true;
        QVERIFY(planDevices(settings, {cpu}, options)[0].enabled);
    }

    void aSmallCardPractisesOnASmallDataset() {
        const EngineOptions options{Registry::standard({})};
        for (const auto& [gibibytes, height] : {std::pair{12, 4'660'000ULL}, {8, 0}}) {
            const std::vector devices{deviceOf(DeviceType::Gpu, gibibytes)};
            QCOMPARE(planPractice("main", devices, planDevices({}, devices, options), options).height, height);
        }
    }
};

QTEST_GUILESS_MAIN(PolicyTest)
#include "policy_test.moc"
