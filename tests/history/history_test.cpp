#include "core/earnings/estimates.h"
#include "core/history/history_files.h"
#include "core/status/recorder.h"
#include "core/status/share_luck.h"
#include "core/storage/whole_file.h"

#include <QTemporaryDir>
#include <QTest>

using namespace headframe;

namespace {

constexpr qint64 start = 1'800'000'000;
constexpr qint64 day = 86400;

Sample hashing(qint64 time, double hashrate) {
    return {.start = time, .hashrate = Mean::of(hashrate), .accepted = 1};
}

Snapshot miningAt(int second, quint64 accepted = 0) {
    Snapshot snapshot{.time = QDateTime::fromSecsSinceEpoch(start + second), .running = true};
    snapshot.runningFor = Seconds(second);
    snapshot.groups = {{.name = "main", .algorithm = "kawpow", .pools = {{.status = {"a:1", PoolState::Active}}}}};
    snapshot.groups[0].hashesPerShare = 1e4;
    DeviceSnapshot device{.facts = {.id = "x", .name = "=Card \"X\""}, .enabled = true, .group = "main"};
    device.state = DeviceState::Mining;
    device.hashrate = 1000;
    device.sensors.powerWatts = 180;
    device.shares = {.accepted = accepted, .acceptedHashes = accepted * 1e4};
    device.totals.hashes = second * 1000ULL;
    snapshot.devices = {device};
    return snapshot;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void staysBoundedAndKeepsThirtyDays() {
        History history;
        const qint64 end = start + 40 * day;
        for (qint64 time = start; time < end; time += 600)
            history.add("a", "A", hashing(time, 5));
        for (size_t tier = 0; tier < History::tiers.size(); ++tier)
            QCOMPARE(history.series["a"].byTier[tier].size(), History::tiers[tier].capacity);

        const Trace month = history.trace("a", {end - 30 * day, end}, 300);
        QVERIFY(month.samples.size() <= 301);
        QVERIFY(month.samples.first().start <= end - 30 * day + month.stepSeconds);
        QCOMPARE(month.samples[7].hashrate.value(), 5);
        QCOMPARE(month.samples[7].accepted, month.stepSeconds / 600);
        QCOMPARE(history.trace("a", {end - 300, end}, 300).stepSeconds, 1);

        for (int index = 0; index < 300; ++index)
            history.add(QString::number(index), {}, hashing(end + index, 1));
        QCOMPARE(history.series.size(), History::mostSeries);
        QVERIFY(history.series.contains("299"));
    }

    void recordsOnAfterTheClockIsSetBack() {
        History history;
        for (int second = 0; second < 1000; ++second)
            history.add("a", "A", hashing(start + day + second, 5));
        history.add("a", "A", hashing(start, 7));
        QCOMPARE(history.trace("a", {start, start + 300}, 300).samples, {hashing(start, 7)});
    }

    void recordsSharesEnergyAndMarks() {
        History history;
        Snapshot paused = miningAt(20, 3);
        paused.devices[0].state = DeviceState::Paused;
        paused.devices[0].reason = "Too hot.";
        paused.groups[0].pools[0].status.label = "b:2";
        record(history, miningAt(0, 1), miningAt(10, 3));
        record(history, miningAt(10, 3), paused);
        record(history, paused, miningAt(5000, 3));

        Sample total;
        for (const Sample& sample : history.trace(History::groupKey("main"), {start, start + day}, 300).samples)
            total += sample;
        QCOMPARE(total.accepted, 2U);
        QCOMPARE(total.joules, 1800.0F);
        QVERIFY(!total.celsius.value());
        QCOMPARE(history.marks[0].text, "Device 0 paused. Too hot.");
        QCOMPARE(history.marks[1].text, "main: kawpow on b:2");
    }

    void countsTheFirstSharesOfANewStart() {
        History history;
        Snapshot again = miningAt(1, 3);
        ++again.starts;
        record(history, miningAt(0, 2), again);
        QCOMPARE(history.series[History::deviceKey("x")].byTier[0].last().accepted, 3U);
    }

    void survivesRestartsAndNoticesDamage() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("état/history");
        QVERIFY(loadHistory(path) == History());
        History history;
        record(history, {}, miningAt(1, 1));
        QVERIFY(saveHistory(history, path));
        QVERIFY(loadHistory(path) == history);
        QVERIFY(QFile::resize(path, QFileInfo(path).size() - 1));
        const qint64 damagedSize = QFileInfo(path).size();
        QVERIFY(!loadHistory(path));
        QVERIFY(saveHistory({}, path) && QFile::resize(path, 1));
        QVERIFY(!loadHistory(path));
        QCOMPARE(QFileInfo(path + ".unreadable").size(), damagedSize);
    }

    void theFirstFileFormatIsReadAndWritten() {
        const Sample sample{start, {1.5F, 2}, {3.5F, 4}, {5.5F, 6}, 7.5F, 8, 9, true};
        const History history{{{"key", {"title", {{{}, {sample}, {}, {}}}}}}, {{start, MarkKind::Pause, "text"}}};
        QByteArray body;
        QDataStream stream(&body, QIODevice::WriteOnly);
        stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
        stream << 1 << QString("key") << QString("title") << 0 << 1 << start << 1.5F << 2 << 3.5F << 4 << 5.5F << 6
               << 7.5F << 8 << 9 << true << 0 << 0 << 1 << start << 1 << QString("text");
        const QByteArray whole = "Headframe history 1\n" + toBytes(sha256d(body)) + body;

        const QTemporaryDir folder;
        QFile file(folder.filePath("history"));
        QVERIFY(writeWholeFile(file.fileName(), whole) && loadHistory(file.fileName()) == history);
        QVERIFY(saveHistory(history, file.fileName()) && file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), whole);
    }

    void csvKeepsTextAsTextAndMissingAsMissing() {
        History history;
        history.add("device:x", "=Card \"X\", 2", hashing(start, 1234));
        QVERIFY(historyCsv(history, {start, start + 60}).startsWith("\xef\xbb\xbftime,"));
        QCOMPARE(historyCsv(history, {start, start + 60}).split('\n').at(1),
                 "2027-01-15T08:00:00Z,1,device,\"'=Card \"\"X\"\", 2\",1234,,,0.0000,1,0,no\r");
    }

    void tellsLuckFromAFault() {
        const auto after = [](quint64 shares) {
            ShareLuck luck;
            for (const Snapshot& snapshot : {miningAt(0), miningAt(1000, shares)})
                luck.update(snapshot, snapshot.groups[0]);
            return luck.rate();
        };
        QVERIFY(after(0)->suggestsFault);
        QCOMPARE(after(0)->lowest, 0);
        // The exact 95% interval for a Poisson count of 100 is 81.36 to 121.63.
        QCOMPARE(after(100)->hashrate, 1000);
        QCOMPARE(qRound(after(100)->lowest), 814);
        QCOMPARE(qRound(after(100)->highest), 1216);
        QVERIFY(!after(80)->suggestsFault);
        QVERIFY(after(60)->suggestsFault);
    }

    void waitsForTheFirstShareAndLeavesPausesOut() {
        Snapshot paused = miningAt(40);
        paused.devices[0].hashrate.reset();
        paused.runningFor += Seconds(3600);
        Snapshot resumed = miningAt(100, 10);
        resumed.runningFor += Seconds(3600);
        ShareLuck luck;
        for (const Snapshot& snapshot : {miningAt(0), miningAt(40), paused})
            luck.update(snapshot, snapshot.groups[0]);
        QVERIFY(!luck.rate());
        luck.update(resumed, resumed.groups[0]);
        QCOMPARE(luck.rate()->hashrate, 1000);
    }

    void aRaisedDifficultyIsNoFault() {
        Snapshot waiting = miningAt(2000, 100);
        waiting.groups[0].hashesPerShare = 1e6;
        ShareLuck luck;
        for (const Snapshot& snapshot : {miningAt(0), miningAt(1000, 100), waiting})
            luck.update(snapshot, snapshot.groups[0]);
        QCOMPARE(luck.rate()->hashrate, 500);
        QVERIFY(luck.rate()->highest > 1000);
        QVERIFY(!luck.rate()->suggestsFault);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
