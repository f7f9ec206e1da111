#include "core/service/parts/book_keeper.h"
#include "core/service/parts/earnings_keeper.h"
#include "core/service/parts/speed_meter.h"
#include "core/service/parts/switcher.h"
#include "tests/earnings/feed_stand_in.h"

#include <QTemporaryDir>
#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

constexpr int kPatience = 60'000;

/// One run of a miner with one GPU, whose engine is played here.
struct Run {
    Run(const QTemporaryDir& folder, const Settings& settings)
        : miner(Face::Command, {folder.filePath("settings.json"), folder.filePath("cache"), folder.path()},
                Registry::standard({}), std::make_unique<SettingsStore>(settings)) {
        miner.addPart<EarningsKeeper>(&books);
        miner.takeSnapshot(snapshot(std::nullopt));
    }

    /// Mining for so many seconds, or stopped.
    Snapshot snapshot(std::optional<int> seconds) const {
        const DeviceFacts facts{.id = "gpu0",
                                .type = DeviceType::Gpu,
                                .memoryBytes = quint64{24} << 30,
                                .largestBufferBytes = quint64{24} << 30};
        Snapshot shown{.time = start.addSecs(seconds.value_or(0)),
                       .devicesKnown = true,
                       .devices = {{facts, true, "main"}},
                       .profiles = {{"main", "kawpow"}}};
        if (!seconds)
            return shown;
        shown.running = true;
        shown.starts = 1;
        shown.runningFor = Seconds(*seconds);
        shown.devices[0].state = DeviceState::Mining;
        shown.devices[0].hashrate = 47e6;
        shown.devices[0].sensors.powerWatts = 270;
        shown.devices[0].totals = {static_cast<quint64>(47e6 * *seconds), Seconds(*seconds)};
        return shown;
    }

    template <class Request>
    typename Request::Reply ask(const Request& request) {
        std::optional<typename Request::Reply> reply;
        miner.ask(request, &miner, [&](const auto& answer) { reply = answer.value(); });
        return QTest::qWaitFor([&] { return reply.has_value(); }, kPatience) ? *reply
                                                                             : throw std::logic_error("No answer.");
    }
    WhatPays refresh() { return ask(request::RefreshPrices()); }

    QDateTime start = QDateTime::currentDateTime();
    LocalMiner miner;
    BookKeeper& books = miner.addPart<BookKeeper>();
};

Settings ravencoin(const FeedStandIn& feeds, bool agrees) {
    Settings settings{.profiles = {{.coin = "ravencoin", .practice = false, .pools = {{"stratum+tcp://127.0.0.1:1"}}}},
                      .pricePerKilowattHour = 0.3,
                      .currency = "EUR"};
    feeds.pointAtIt(settings);
    settings.earnings.lookUpPrices = agrees;
    return settings;
}

} // namespace

class EarningsKeeperTest : public QObject {
    Q_OBJECT

private slots:
    void asksOnlyBetweenConsentAndItsWithdrawal() {
        const QTemporaryDir folder;
        FeedStandIn feeds;
        feeds.kryptex.on("/api/v1/rates", [](const auto&) { return std::nullopt; });
        Run run(folder, ravencoin(feeds, false));
        QVERIFY(run.refresh().basis.market.feeds.empty());
        QCOMPARE(feeds.requests(), 0);

        run.miner.edit([](Settings& settings) { settings.earnings.lookUpPrices = true; });
        QTRY_VERIFY_WITH_TIMEOUT(run.miner.topic<WhatPays>().feeds.at(0).answeredAt.isValid(), kPatience);
        const int asked = feeds.requests();
        run.miner.edit([&](Settings& settings) {
            settings.earnings.lookUpPrices = false;
            settings.earnings.kryptexUrl = feeds.whatToMine.url();
        });
        const WhatPays pays = run.refresh();
        QVERIFY(!pays.isAsking && pays.table.rows.front().quote.price);
        QVERIFY(feeds.requests() == asked && feeds.whatToMine.calls("/api/v1/rates").empty());
    }

    void answersAndBackOffOutlastTheProgram() {
        const QTemporaryDir folder;
        FeedStandIn feeds;
        feeds.whatToMine.on("/coins.json", {503, ""});
        for (int again = 0; again < 3; ++again) {
            const WhatPays pays = Run(folder, ravencoin(feeds, true)).refresh();
            QVERIFY(pays.feeds.at(0).problem.english().contains("503"));
            QCOMPARE(*pays.basis.market.quote("ravencoin", "EUR", pays.time).price, 0.002 * kEurosPerDollar);
            QCOMPARE(feeds.whatToMine.calls("/coins.json").size(), 1U);
            QCOMPARE(feeds.kryptex.calls("/api/v1/rates").size(), 1U);
        }
        const FeedStandIn moved;
        QCOMPARE(Run(folder, ravencoin(moved, true)).refresh().feeds.at(0).problem.english(), "");
    }

    void minersWithDifferentFeedsEachKeepTheirPace() {
        const QTemporaryDir folder;
        const std::array<FeedStandIn, 2> feeds;
        for (int again = 0; again < 2; ++again) {
            for (const FeedStandIn& own : feeds) {
                Run(folder, ravencoin(own, true)).refresh();
                QCOMPARE(own.kryptex.calls("/api/v1/rates").size(), 1U);
            }
        }
    }

    void theTableGoesByTheAveragePriceAndTheLedgerByTheHours() {
        const QTemporaryDir folder;
        const FeedStandIn feeds;
        Settings settings = ravencoin(feeds, false);
        settings.electricityHours = {{{.from = {0, 0}, .until = {6, 0}}, 0.1}};
        Run run(folder, settings);
        run.start = QDateTime({2027, 1, 4}, {5, 58});
        run.miner.addPart<Switcher>(run.books, [&] { return run.start; });
        run.miner.edit([](Settings& edited) { edited.earnings.otherWatts = 50; });
        QCOMPARE(run.miner.settingsInForce().pricePerKilowattHour, 0.1);
        QCOMPARE(run.refresh().table.pricePerKilowattHour.value(), (6 * 0.1 + 18 * 0.3) / 24);

        for (int seconds = 0; seconds <= 180; ++seconds)
            run.miner.takeSnapshot(run.snapshot(seconds));
        const Amount cost = run.ask(request::ReadLedger{{Period::Year}}).rows.at(0).cost.value();
        QVERIFY(cost.unit == "EUR" && std::abs(cost.value / ((0.270 + 0.050) / 60 * (2 * 0.1 + 0.3)) - 1) < 0.01);
    }

    void aFileThatCannotBeWrittenCostsAMessage() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("earnings.json"));
        const FeedStandIn feeds;
        Run run(folder, ravencoin(feeds, true));
        run.refresh();
        QVERIFY(run.refresh().table.rows.front().quote.isReliable());
        QCOMPARE(feeds.kryptex.calls("/api/v1/rates").size(), 1U);
        QCOMPARE(
            std::ranges::count_if(run.miner.recentLog(),
                                  [](const LogEntry& entry) { return entry.text.english().contains("earnings.json"); }),
            1);
    }

    void aMeasurementIsRememberedUntilMiningReplacesIt() {
        const QTemporaryDir folder;
        const FeedStandIn feeds;
        {
            Run run(folder, ravencoin(feeds, false));
            const WhatPays before = run.refresh();
            QStringList algorithms;
            for (const MeasuringRound& round : roundsForAllCoins(before.basis, before.table))
                algorithms << round.algorithm;
            QCOMPARE(algorithms.join(' '),
                     "quantus octopus kawpow progpowz firopow evrprogpow autolykos2 etchash ethash");
            run.miner.publish(Measuring{
                .speeds = {{"kawpow", "gpu0", 40e6, 250}, {"quantus", "gpu0", {}, {}, Text::verbatim("Failed.")}}});
        }
        Run run(folder, ravencoin(feeds, false));
        std::map<QString, Speed> speeds = run.refresh().basis.devices.at(0).speeds;
        QVERIFY(speeds.size() == 1 && speeds["kawpow"].hashrate == 40e6 && !speeds["kawpow"].isFromMining);
        for (int seconds = 0; seconds < 40; seconds += 2)
            run.miner.takeSnapshot(run.snapshot(seconds));
        speeds = run.refresh().basis.devices.at(0).speeds;
        QVERIFY(speeds["kawpow"].hashrate == 47e6 && speeds["kawpow"].watts == 270 && speeds["kawpow"].isFromMining);
    }

    void theLedgerAndThePowerSearchGetThePrices() {
        const QTemporaryDir folder;
        const FeedStandIn feeds;
        Run run(folder, ravencoin(feeds, true));
        run.refresh();
        for (int seconds = 0; seconds <= 10; ++seconds)
            run.miner.takeSnapshot(run.snapshot(seconds));
        const double eurosPerHash = 1250 / (6.1e11 * 60) * 0.99 * 0.002 * kEurosPerDollar;
        QCOMPARE(run.miner.settingsInForce().incomePerHash.at("main"), eurosPerHash);
        QVERIFY(run.miner.settings().incomePerHash.empty());

        const LedgerRow row = run.ask(request::ReadLedger{{Period::Year}}).rows.at(0);
        QCOMPARE(row.estimatedIncome.value().unit, "EUR");
        QVERIFY(std::abs(row.estimatedIncome->value / (470e6 * eurosPerHash) - 1) < 1e-6);
    }
};

QTEST_GUILESS_MAIN(EarningsKeeperTest)
#include "earnings_keeper_test.moc"
