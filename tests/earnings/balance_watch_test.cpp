#include "core/service/balance_wording.h"
#include "core/service/parts/balance_watch.h"
#include "core/service/parts/book_keeper.h"
#include "core/service/parts/earnings_requests.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "tests/coins/known_addresses.h"
#include "tests/earnings/posed_miner.h"
#include "tests/nodes/mock_node.h"

#include <QJsonDocument>
#include <QTcpSocket>
#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

const QString kFirstUrl = "stratum+tcp://127.0.0.1:1";
const QString kBackupUrl = "stratum+tcp://127.0.0.1:2";

Settings agreedSettings() {
    Settings settings{
        .profiles = {{"main",
                      "kawpow",
                      "ravencoin",
                      false,
                      {{kFirstUrl, test::kRavencoinAddress + ".rig"}, {kBackupUrl, test::kRavencoinAddress}}}},
        .currency = "USD"};
    settings.balanceHosts = {"127.0.0.1"};
    return settings;
}

/// Two pools on loopback, and the owner's presets for them.
struct Pools {
    Pools() {
        for (const auto& [name, url] : {std::pair{QString("first"), kFirstUrl}, {"backup", kBackupUrl}}) {
            own.presets.push_back(
                {.coin = "ravencoin",
                 .name = name,
                 .servers = {{.url = url}},
                 .feePercent = 2,
                 .minimumPayout = 10,
                 .balanceApi = BalanceApi{server.url() + u'/' + name + "/{wallet}", "balance", {}, "paid", {}, 2}});
            says(4, 100, name);
        }
    }
    void says(double unpaid, double paid, const QString& pool = "first") {
        server.on(u'/' + pool + u'/' + wallet,
                  {200, QString(R"({"balance":%1,"paid":"%2"})").arg(unpaid * 100).arg(paid * 100).toUtf8()});
    }
    size_t asked(const QString& pool = "first") const { return server.calls(u'/' + pool + u'/' + wallet).size(); }
    BalanceApi& api() { return own.presets.front().balanceApi.value(); }

    QString wallet = test::kRavencoinAddress;
    test::MockNode server;
    OwnPresets own;
};

struct Rig : test::PosedMiner {
    Rig(const QTemporaryDir& folder, const Pools& pools, const Settings& settings = agreedSettings(),
        Face face = Face::Command)
        : PosedMiner(folder, settings, 1, face) {
        miner.publish(OwnPresetsTopic{pools.own});
        miner.addPart<BalanceWatch>(miner.addPart<BookKeeper>(), clock);
    }

    template <class Request>
    typename Request::Reply await(const Request& request) {
        std::optional<typename Request::Reply> reply;
        miner.ask(request, &miner, [&](const auto& answer) { reply = answer.value(); });
        std::ignore = QTest::qWaitFor([&] { return reply.has_value(); }, 60'000);
        return reply.value();
    }
    PoolBalance refresh() { return await(request::RefreshBalances()).pools.at(0); }
    PoolBalance shown() const { return miner.topic<Balances>().pools.at(0); }
    Amount booked() {
        Amount sum;
        for (const LedgerRow& row : await(request::ReadLedger()).rows)
            sum = row.paid ? Amount{sum.value + row.paid->value, row.paid->unit} : sum;
        return sum;
    }
    /// The GPU finds one coin an hour, before the fee.
    void quote() {
        pays.time = now;
        pays.basis.market.take("feed",
                               {{{"ravencoin", {0.02, kHashrate * 3600, 1}}, {"bitcoin", {50'000, 1e23, 3.125}}}}, now);
        miner.publish(pays);
    }

    WhatPays pays{.isReady = true};
};

} // namespace

class BalanceWatchTest : public QObject {
    Q_OBJECT

private slots:
    void asksOnlyTheAgreedHostOfThePoolInUse() {
        const QTemporaryDir folder;
        Pools pools;
        Settings settings = agreedSettings();
        settings.balanceHosts.clear();
        settings.earnings.lookUpPrices = true;
        Rig rig(folder, pools, settings);
        rig.pass();
        QVERIFY(rig.refresh().host == "127.0.0.1" && !rig.shown().isAgreed && pools.asked() == 0);

        rig.miner.edit([](Settings& edited) { edited.balanceHosts = {"127.0.0.1"}; });
        AWAIT(rig.shown().wallet.account.balance);
        QVERIFY(pools.asked() == 1 && pools.asked("backup") == 0);
        QCOMPARE(progressToPayout(rig.shown()), 0.4);

        rig.downUrls << kFirstUrl;
        rig.pass(1h);
        QCOMPARE(rig.refresh().wallet.source.pool, "backup");
        QVERIFY(pools.asked() == 1 && pools.asked("backup") == 1);

        rig.downUrls.clear();
        pools.api().url.replace("127.0.0.1", "localhost");
        rig.miner.publish(OwnPresetsTopic{pools.own});
        rig.pass(1h);
        QVERIFY(rig.refresh().host == "localhost" && !rig.shown().isAgreed && pools.asked() == 1);
    }

    void anotherComputerMakesAWindowAskOnlyIfItsUserAllowsThat() {
        const QTemporaryDir folder;
        const Pools pools;
        Rig rig(folder, pools, agreedSettings(), Face::Window);
        rig.pass();
        QVERIFY(rig.refresh().wallet.account.balance);
        const size_t before = pools.asked();
        for (const bool allows : {false, true}) {
            rig.miner.edit([&](Settings& edited) { edited.allowOtherComputers = allows; });
            Balances told;
            rig.miner.handle(request::RefreshBalances::name, {}, {Caller::Origin::OtherComputer},
                             [&](const Result<QJsonValue>& reply) { told = fromWire<Balances>(reply.value()); });
            AWAIT(!told.pools.empty());
            QCOMPARE(pools.asked(), before + (allows ? 1 : 0));
        }
    }

    void unitsComeFromTheSameHostOnly() {
        const QTemporaryDir folder;
        Pools pools;
        pools.api().unitsUrl = pools.server.url() + "/stats";
        pools.api().units = "units";
        pools.server.on("/stats", {200, R"({"units":1000})"});
        Rig rig(folder, pools);
        QCOMPARE(rig.refresh().wallet.account.balance.value().unpaid, 0.4);
        pools.api().unitsUrl.replace("127.0.0.1", "localhost");
        rig.miner.publish(OwnPresetsTopic{pools.own});
        QVERIFY(rig.refresh().problem.english().contains("one host") && pools.server.calls("/stats").size() == 1);
    }

    void kryptexTellsTheTotalPaidInASecondAnswer() {
        const QTemporaryDir folder;
        Pools pools;
        const PoolPresets builtIn;
        pools.api() = builtIn.ofCoin("quantus").front()->balanceApi.value();
        for (QString* url : {&pools.api().url, &pools.api().paidUrl})
            url->replace("https://pool.kryptex.com", pools.server.url());
        const QString payouts = "/qtc/api/v1/miner/payouts/" + pools.wallet + "/stats";
        pools.server.on("/qtc/api/v1/miner/balance/" + pools.wallet,
                        {200, R"({"total":0.5,"unconfirmed":0.25,"confirmed":0.25,"threshold":2})"});
        pools.server.on(payouts, {200, R"({"paid":"7.5","unpaid":0.5})"});
        Rig rig(folder, pools);
        QVERIFY(rig.refresh().wallet.account.balance == Balance(0.25, 0.25, 7.5, 2));
        pools.server.on(payouts, {503, ""});
        QVERIFY(rig.refresh().problem.english().contains("503"));
        pools.server.on(payouts, {404, ""});
        QVERIFY(rig.refresh().problem.isEmpty());
        pools.server.on(payouts, {200, R"({"paid":9.5})"});
        rig.refresh();
        QVERIFY(rig.booked() == Amount(2, "ravencoin"));

        pools.api().paidUrl.replace("127.0.0.1", "localhost");
        rig.miner.publish(OwnPresetsTopic{pools.own});
        QVERIFY(rig.refresh().problem.english().contains("one host"));
    }

    void goesThroughTheProxyAndNeverRoundIt() {
        const QTemporaryDir folder;
        Pools pools;
        pools.api().url.replace("127.0.0.1", "localhost");
        QTcpServer proxy;
        QVERIFY(proxy.listen(QHostAddress::LocalHost));
        QByteArray wanted;
        connect(&proxy, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* socket = proxy.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [&, socket] {
                const bool isGreeting = wanted.isEmpty();
                wanted += socket->readAll();
                isGreeting ? void(socket->write("\x05\x00", 2)) : socket->abort();
            });
        });
        Settings settings = agreedSettings();
        settings.balanceHosts = {"localhost"};
        settings.profiles[0].pools[0].proxy = QString("socks5://me:hunter2@127.0.0.1:%1").arg(proxy.serverPort());
        Rig rig(folder, pools, settings);
        QVERIFY(!rig.refresh().problem.isEmpty());
        // SOCKS5's address type 3: a name, for the proxy to resolve.
        QVERIFY(wanted.contains("\x03\x09localhost") && pools.asked() == 0);
        QVERIFY(!QJsonDocument(rig.miner.topics()).toJson().contains("hunter2") && !rig.log.contains("hunter2"));
    }

    void booksEachPayoutOnce() {
        const QTemporaryDir folder;
        Pools pools;
        {
            Rig rig(folder, pools);
            Rig other(folder, pools);
            rig.refresh();
            other.refresh();
            pools.says(1, 110);
            rig.refresh();
            other.refresh();
            QVERIFY(rig.log.contains("first paid out 10") && !other.log.contains("paid out"));
        }
        Rig rig(folder, pools);
        QCOMPARE(rig.shown().wallet.account.balance.value().totalPaid, 110);
        rig.refresh();
        pools.says(0, 0);
        rig.refresh();
        pools.says(2, 110);
        rig.refresh();
        QVERIFY(rig.booked() == Amount(10, "ravencoin"));
    }

    void aBadAnswerCostsAMessageAndSlowsTheAsking() {
        const QTemporaryDir folder;
        Pools pools;
        Rig rig(folder, pools);
        rig.pass();
        rig.refresh();
        pools.server.on("/first/" + pools.wallet,
                        {200, R"({"balance":1,"paid":50000})" + QByteArray(kLargestBalanceAnswer, ' ')});
        QVERIFY(!rig.refresh().problem.isEmpty());
        QVERIFY(rig.shown().wallet.account.balance == Balance(4, 0, 100) && rig.log.contains("No balance came"));
        rig.pass(20min);
        rig.quote();
        QVERIFY(!rig.shown().isAsking);
        pools.says(5, 100);
        rig.pass(11min);
        rig.quote();
        AWAIT(rig.shown().problem.isEmpty());
        QCOMPARE(pools.asked(), 3);
    }

    void warnsWhenTooLittleIsCredited() {
        const QTemporaryDir folder;
        Pools pools;
        pools.own.presets.front().minimumPayout = 40;
        Rig rig(folder, pools);
        rig.pass();
        rig.quote();
        rig.refresh();
        for (int hour = 1; hour <= 32; ++hour) {
            pools.says(4 + hour * 0.5, 100);
            rig.pass(1h);
            rig.quote();
            rig.refresh();
        }
        QCOMPARE(rig.shown().wallet.account.week().credited, 16);
        QCOMPARE(rig.shown().wallet.account.week().estimated, 32 * 0.98);
        QCOMPARE(rig.shown().expectedPayout, rig.now.date().addDays(2));
        QVERIFY(rig.log.count("credited only") == 1 &&
                english(warningLines(rig.shown())).join(u' ').contains("credited only"));
    }

    void aPoolThatPaysInBitcoinIsCountedInBitcoin() {
        const QTemporaryDir folder;
        Pools pools;
        pools.wallet = test::kBitcoinAddress;
        pools.own.presets.front().payoutCoin = "bitcoin";
        pools.says(1, 1);
        Settings settings = agreedSettings();
        settings.profiles[0].pools = {{.url = kFirstUrl, .user = pools.wallet + ".rig", .payoutCoin = "bitcoin"}};
        Rig rig(folder, pools, settings);
        rig.pass();
        rig.quote();
        rig.refresh();
        rig.pass(1h);
        pools.says(0.5, 1.5);
        QCOMPARE(rig.refresh().wallet.account.week().estimated, 0.98 * 0.02 / 50'000);
        QVERIFY(rig.booked() == Amount(0.5, "bitcoin") && unpaidLine(rig.shown()).english().contains("BTC"));
    }

    void warnsOfABalanceThatIsLeftBehind() {
        const QTemporaryDir folder;
        const Pools pools;
        Settings settings;
        {
            Rig rig(folder, pools);
            rig.pass();
            rig.refresh();
            rig.miner.edit(
                [](Settings& edited) { edited.profiles[0].pools[0].user = test::kRavencoinAddress + ".other"; });
            QVERIFY(!rig.log.contains("unpaid"));
            rig.miner.edit([](Settings& edited) { edited.profiles[0].pools[0].enabled = false; });
            QCOMPARE(rig.log.count("stays unpaid at first"), 1);
            settings = rig.miner.settings();
        }
        settings.profiles[0].pools.erase(settings.profiles[0].pools.begin());
        Rig rig(folder, pools, settings);
        rig.pass();
        QCOMPARE(rig.log.count("stays unpaid at first"), 1);
    }
};

QTEST_GUILESS_MAIN(BalanceWatchTest)
#include "balance_watch_test.moc"
