#include "core/history/history1.h"
#include "core/history/history_store.h"
#include "core/service/parts/book_keeper.h"
#include "core/status/exports.h"
#include "core/storage/whole_file.h"
#include "core/types/utilities/digest.h"
#include "tests/history/mining_snapshot.h"
#include "tests/support/bad_disk.h"

#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace headframe;
using namespace headframe::test;

namespace {

using Rows = std::vector<LedgerRow>;

constexpr int patience = 60'000;
const QDate today(2027, 1, 15);

quint64 acceptedIn(const Rows& rows) {
    return std::transform_reduce(rows.begin(), rows.end(), quint64(0), std::plus(), std::mem_fn(&LedgerRow::accepted));
}

Bookings sharesOn(QDate day, quint64 accepted) {
    Bookings bookings;
    bookings.days.add({.start = day, .profile = "main", .accepted = accepted});
    return bookings;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// As the last release wrote it.
QByteArray history1File(const History& history) {
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream << int(history.series.size());
    for (const auto& [id, series] : history.series.asKeyValueRange()) {
        stream << id.key << series.title;
        for (const QList<Sample>& samples : series.byTier) {
            stream << int(samples.size());
            for (const Sample& s : samples)
                stream << s.start << s.hashrate.sum << s.hashrate.count << s.celsius.sum << s.celsius.count
                       << s.watts.sum << s.watts.count << s.joules << s.accepted << s.lost << s.practice;
        }
    }
    stream << 1 << qint64(0) << 0 << QString("main: kawpow on a:1");
    return "Headframe history 1\n" + toBytes(sha256d(body)) + body;
}

/// A miner that is shown snapshots, with its books.
struct Books {
    explicit Books(const QString& folder)
        : miner(Face::Command, {.stateFolder = folder}, Registry(std::vector<AlgorithmPtr>()),
                std::make_unique<SettingsStore>(Settings{.profiles = {{.coin = "ravencoin", .practice = false}},
                                                         .pricePerKilowattHour = 0.3,
                                                         .currency = "EUR"})),
          keeper(miner.addPart<BookKeeper>()) {}

    Rows read(const LedgerQuery& query = {}) {
        std::optional<Result<Rows>> rows;
        readWholeLedger(miner, query, &miner, [&](const Result<Rows>& answer) { rows = answer; });
        std::ignore = QTest::qWaitFor([&] { return rows.has_value(); }, patience);
        return rows.value().value();
    }

    LocalMiner miner;
    BookKeeper& keeper;
};

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QStringList m_told;

    QString folder() const { return m_folder->filePath("état 100% #?"); }
    QString file() const { return HistoryStore::fileIn(folder()); }
    HistoryStore store() {
        return {folder(), [this](LogLevel, const Text& text) { m_told << text.english(); }};
    }
    Rows onDisk(const LedgerQuery& query = {}) const {
        return HistoryStore::readOnly(folder(), query).value().answer(query);
    }

private slots:
    void initTestCase() {
        qputenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
        tzset();
    }
    void init() {
        m_folder.emplace();
        m_told.clear();
    }

    void anHourOfThreeGpusIsOneHourOfTheirProfile() {
        {
            Books books(folder());
            books.keeper.setCoinsPerHash("main", 1e-6);
            books.keeper.notePrice({today, "ravencoin", {0.5, "EUR"}});
            books.keeper.notePrice({today, "ravencoin", {2, "EUR"}});
            for (int second = 0; second <= 3600; second += 20) {
                Snapshot snapshot = miningAt(second, second / 100, 3);
                snapshot.devices[2].sensors = {};
                snapshot.devices[1].shares.blocks = second / 3000;
                books.miner.takeSnapshot(snapshot);
                if (second == 1800)
                    books.keeper.notePayout({today, "main", {10, "ravencoin"}});
            }
            QCOMPARE(acceptedIn(books.read()), 108U);
        }
        const Rows rows = onDisk();
        QCOMPARE(rows.size(), 1U);
        QCOMPARE(ledgerCsv(rows, {}, {}).split('\n').at(1),
                 "2027-01-15,main,kawpow,ravencoin,no,108,0,0,0,1,1080000,1,0.36,1,0.108,EUR,10.8,2,21.6,EUR,10,"
                 "ravencoin,20,EUR\r");
        QCOMPARE(taxCsv(rows, {}).split('\n').at(1),
                 "2027-01-15,main,ravencoin,10,2,20,EUR,10.8,21.6,0.36,0.108,EUR,1,"
                 "\"Paid to the whole wallet. Count it once if other rigs mine to that wallet too.\"\r");
        const Rows gpus = onDisk({.byGpu = true});
        QCOMPARE(acceptedIn(gpus), 108U);
        QCOMPARE(gpus.at(1).blocks, 1U);
        QCOMPARE(gpus.at(2).seconds, 3600);
        QVERIFY(!gpus.at(2).kilowattHours && !gpus.at(2).cost);
    }

    void aLongLedgerComesWholeThroughItsParts() {
        Bookings bookings;
        for (QDate day = today.addYears(-3); day < today; day = day.addDays(1)) {
            bookings.add(sharesOn(day, 20));
            for (int gpu = 0; gpu < 20; ++gpu)
                bookings.days.add({.start = day, .profile = "main", .gpu = QString::number(gpu), .accepted = 1});
        }
        bookings.payouts.push_back({today.addYears(-4), "main", {10, "ravencoin"}});
        store().add(bookings);

        Books books(folder());
        for (const Period period : {Period::Day, Period::Month, Period::Year}) {
            for (const bool byGpu : {false, true}) {
                QVERIFY(books.read({period, byGpu}) == bookings.answer({period, byGpu}));
                const LedgerQuery bounded{period, byGpu, today.addDays(-1000), today.addDays(-20)};
                QVERIFY(books.read(bounded) == bookings.answer(bounded));
            }
        }
        QCOMPARE(acceptedIn(books.read({Period::Year, false, today.addDays(-20), today.addDays(-1)})), 400U);
    }

    void electricityIsBookedAtThePriceOfItsTime() {
        Books books(folder());
        books.keeper.setElectricityPrice(
            [](const QDateTime& time) { return Amount{time.toSecsSinceEpoch() > start + 20 ? 3.0 : 1.0, "SEK"}; });
        for (const int second : {0, 20, 40, 5000})
            books.miner.takeSnapshot(miningAt(second));
        QCOMPARE(books.read().at(0).seconds, 40);
        QCOMPARE(books.read().at(0).cost->value, 0.004);
    }

    void theRestOfTheComputerIsSharedAmongTheProfilesThatWork() {
        Books books(folder());
        books.miner.adjustSettings("watts", [](Settings& settings) { settings.earnings.otherWatts = 90; });
        for (const int second : {0, 20, 40, 60}) {
            Snapshot snapshot = miningAt(second, 0, 3);
            snapshot.profiles.push_back({.name = "other", .algorithm = "etchash"});
            snapshot.devices[2].profile = "other";
            snapshot.devices[2].state = second == 20 ? DeviceState::Mining : DeviceState::Paused;
            if (second == 60)
                snapshot.devices[0].state = snapshot.devices[1].state = DeviceState::Paused;
            books.miner.takeSnapshot(snapshot);
        }
        const Rows rows = books.read();
        QCOMPARE(rows.at(0).kilowattHours.value(), (360 * 40 + 45 * 20 + 90 * 20) / 3.6e6);
        QCOMPARE(rows.at(1).cost.value().value, (180 + 45) * 20 / 3.6e6 * 0.3);
        QCOMPARE(books.read({.byGpu = true}).at(0).kilowattHours.value(), 180 * 40 / 3.6e6);

        Snapshot unmetered = miningAt(1);
        unmetered.devices[0].sensors = {};
        Books more(m_folder->filePath("more"));
        more.miner.adjustSettings("watts", [](Settings& settings) { settings.earnings.otherWatts = 90; });
        more.miner.takeSnapshot(miningAt(0));
        more.miner.takeSnapshot(unmetered);
        QVERIFY(!more.read().at(0).kilowattHours);
    }

    void theDayOnWhichClocksGoBackHas25Hours() {
        Bookings bookings;
        const qint64 first = QDate(2027, 10, 30).startOfDay().toSecsSinceEpoch() - start + 23 * 3600 - 1;
        for (qint64 second = first; second < first + 27 * 3600; second += 30) {
            for (const LedgerRow& row : ledgerRowsOf(miningAt(second), miningAt(second + 30), {}))
                bookings.days.add(row);
        }
        QCOMPARE(bookings.answer({}).at(1).seconds, 25 * 3600);
        QCOMPARE(bookings.answer({.by = Period::Month}).at(0).seconds, 26 * 3600);
    }

    void answersAfterStopAreBookedAndMeasuringIsNot() {
        Books books(folder());
        Snapshot stopped = miningAt(2, 5);
        stopped.running = false;
        stopped.devices[0].state = DeviceState::Off;
        for (const Snapshot& snapshot : {miningAt(0), miningAt(1, 3), stopped})
            books.miner.takeSnapshot(snapshot);
        QTRY_COMPARE_WITH_TIMEOUT(acceptedIn(onDisk()), 5U, patience);
        books.miner.startMeasuring({});
        books.miner.takeSnapshot(miningAt(3, 50));
        QCOMPARE(acceptedIn(books.read()), 5U);
    }

    void unlikeThingsAreNotAddedUp() {
        Bookings bookings;
        const LedgerRow row{today, "main", "kawpow", "ravencoin", false, {}, {}, 1};
        Rows rows(6, row);
        rows[1].cost = {1, "EUR"};
        rows[2].cost = {1, "USD"};
        rows[3].practice = true;
        rows[4].coin = "neurai";
        rows[5].algorithm = "etchash";
        for (const LedgerRow& each : rows)
            bookings.days.add(each);
        bookings.payouts = {{today, "main", {5, "neurai"}}, {today, "main", {0.001, "bitcoin"}}};
        bookings.add(DayPrice{today, "bitcoin", {50'000, "EUR"}});
        rows = bookings.answer({});
        QCOMPARE(rows.size(), 5U);
        QCOMPARE(std::ranges::find(rows, "neurai", &LedgerRow::coin)->paid->value, 5);
        QVERIFY(taxCsv({{.start = today, .kilowattHours = 0.25}}, {}).contains(",0.25,"));
        QVERIFY(taxCsv(rows, {}).contains("\n2027-01-15,main,bitcoin,0.001,50000,50,EUR,,,,,,,\"Paid to"));
    }

    void samplesAgeWithoutLosingAShare() {
        History whole;
        {
            HistoryStore books = store();
            for (int second = 300; second <= 3 * 86400; second += 300) {
                const Snapshot before = miningAt(second - 1, 0);
                books.add(recordingOf(before, miningAt(second, 1)));
                record(whole, before, miningAt(second, 1));
                if (second % 30'000 == 0)
                    QVERIFY(books.write());
            }
        }
        QCOMPARE(store().samples().series.first().byTier.back(), whole.series.first().byTier.back());
    }

    void history1IsTakenWholeAndOnceByWhoeverComesFirst() {
        History old;
        quint64 shares = 0;
        for (qint64 age = 20 * 86400; age > 0; age -= age > 9000 ? 701 : 3, ++shares) {
            const Sample sample{start - 900 * 86400 - age, Mean::of(5), {}, Mean::of(100), 36, 1};
            old.add({"device:x"}, "0: X", sample);
            old.add({"group:main"}, "main", sample);
        }
        old.add({"device:x"}, "0: X", {.start = start - 900 * 86400, .accepted = 2});
        const QByteArray bytes = history1File(old);
        QVERIFY(writeWholeFile(folder() + "/history.dat", bytes));
        QCOMPARE(acceptedIn(onDisk()), shares + 2);
        {
            std::vector<std::jthread> programs;
            programs.reserve(4);
            for (int each = 0; each < 4; ++each) {
                programs.emplace_back([this] {
                    HistoryStore books(folder(), [](LogLevel, const Text&) {});
                    for (int round = 0; round < 10; ++round) {
                        books.add(sharesOn(today, 1));
                        books.write();
                    }
                });
            }
        }
        const Rows years = onDisk({.by = Period::Year});
        QCOMPARE(years.size(), 2U);
        QCOMPARE(years[0].accepted, shares + 2);
        QCOMPARE(years[0].algorithm, "kawpow");
        QCOMPARE(years[0].kilowattHours.value(), shares * 1e-5);
        QCOMPARE(years[1].accepted, 40U);
        QCOMPARE(onDisk({Period::Year, true}).at(0).accepted, shares + 2);
        QCOMPARE(store().samples().series.first().byTier.back(), old.series.first().byTier.back());
        QCOMPARE(contentsOf(folder() + "/history.dat"), bytes);
    }

    void aDamagedHistory1IsLeftAndTakenOnceItIsWhole() {
        History old;
        old.add({"group:main"}, "main", {.start = start, .accepted = 4});
        QVERIFY(writeWholeFile(folder() + "/history.dat", history1File(old).chopped(1)));
        QVERIFY(store().read({})->isEmpty());
        QVERIFY(m_told.at(0).contains("history.dat"));
        QVERIFY(writeWholeFile(folder() + "/history.dat", history1File(old)));
        const Rows rows = store().read({})->answer({});
        QCOMPARE(acceptedIn(rows), 4U);
        QVERIFY(!rows.at(0).kilowattHours);
    }

    void whatCannotBeReadDoesNotPassForNoHistory() {
        QVERIFY(writeWholeFile(folder(), "no folder"));
        QVERIFY(!store().read({}));

        QVERIFY(QFile::remove(folder()) && writeWholeFile(folder() + "/history.dat", "x"));
        QVERIFY(HistoryStore::readOnly(folder(), {}, [this](LogLevel, const Text& text) { m_told << text.english(); }));
        QVERIFY(m_told.value(0).contains("history.dat"));
    }

    void aFullDiskLosesNothing() {
        HistoryStore books = store();
        books.add(sharesOn(today, 1));
        QVERIFY(books.write());
        quint64 shown = 0;
        {
            const FullDisk full(0);
            for (int round = 0; round < 3; ++round) {
                books.add(sharesOn(today, 10));
                books.write();
            }
            shown = acceptedIn(books.read({}).value_or(Bookings()).answer({}));
        }
        QCOMPARE(shown, 31U);
        QCOMPARE(m_told.size(), 1);
        QCOMPARE(acceptedIn(onDisk()), 1U);
        QVERIFY(books.write());
        QCOMPARE(acceptedIn(onDisk()), 31U);
    }

    void aDamagedFileIsKeptAndWhatIsLeftGoesOn_data() {
        QTest::addColumn<double>("from");
        QTest::addColumn<double>("to");
        QTest::addColumn<bool>("isCutOff");
        QTest::addColumn<quint64>("leastSaved");
        QTest::newRow("all") << 0.0 << 1.0 << false << 0ULL;
        QTest::newRow("a stretch") << 0.6 << 0.61 << false << 1500ULL;
        QTest::newRow("cut short") << 0.9 << 1.0 << true << 1500ULL;
    }
    void aDamagedFileIsKeptAndWhatIsLeftGoesOn() {
        QFETCH(const double, from);
        QFETCH(const double, to);
        QFETCH(const bool, isCutOff);
        QFETCH(const quint64, leastSaved);
        Bookings years;
        for (int age = 1; age <= 2000; ++age)
            years.add(sharesOn(QDate(2026, 1, 1).addDays(-age), 1));
        store().add(years);
        QByteArray bytes = contentsOf(file());
        const auto length = static_cast<qsizetype>(bytes.size() * (to - from)) + 512;
        bytes.replace(static_cast<qsizetype>(bytes.size() * from), length, QByteArray(isCutOff ? 0 : length, 'x'));
        QVERIFY(writeWholeFile(file(), bytes));

        store().add(sharesOn(today, 5));
        QCOMPARE(contentsOf(file() + ".damaged"), bytes);
        QCOMPARE(m_told.size(), 1);
        QCOMPARE(onDisk().back().accepted, 5U);
        QVERIFY(acceptedIn(onDisk()) >= leastSaved + 5 && acceptedIn(onDisk()) <= 2005);
    }

    void aFileThatIsDeletedOrNewerIsNotWrittenTo() {
        HistoryStore books = store();
        books.add(sharesOn(today, 1));
        QVERIFY(books.write() && QDir(folder()).removeRecursively());
        books.add(sharesOn(today, 2));
        QVERIFY(books.write());
        QCOMPARE(acceptedIn(onDisk()), 2U);

        Database(file(), Database::Access::Write).run("PRAGMA user_version = 3");
        store().add(sharesOn(today, 1));
        QVERIFY(m_told.at(0).contains("newer Headframe") && !QFile::exists(file() + ".damaged"));
    }
};

QTEST_GUILESS_MAIN(LedgerTest)
#include "ledger_test.moc"
