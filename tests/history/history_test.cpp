#include "core/earnings/estimates.h"
#include "core/status/exports.h"
#include "core/status/history_packing.h"
#include "core/status/recorder.h"
#include "core/status/share_luck.h"
#include "tests/history/mining_snapshot.h"

#include <QTest>

using namespace headframe;
using namespace headframe::test;

namespace {

constexpr qint64 day = 86400;

Sample hashing(qint64 time, double hashrate) {
    return {.start = time, .hashrate = Mean::of(hashrate), .accepted = 1};
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void staysBoundedAndKeepsThirtyDays() {
        History history;
        const qint64 end = start + 40 * day;
        for (qint64 time = start; time < end; time += 600)
            history.add({"a"}, "A", hashing(time, 5));
        for (size_t tier = 0; tier < History::tiers.size(); ++tier)
            QCOMPARE(history.series[{"a"}].byTier[tier].size(), History::tiers[tier].capacity);

        const Trace month = history.trace("a", {end - 30 * day, end}, 300);
        QVERIFY(month.samples.size() <= 301);
        QVERIFY(month.samples.first().start <= end - 30 * day + month.stepSeconds);
        QCOMPARE(month.samples[7].hashrate.value(), 5);
        QCOMPARE(month.samples[7].accepted, month.stepSeconds / 600);
        QCOMPARE(history.trace("a", {end - 300, end}, 300).stepSeconds, 1);

        for (int index = 0; index < 600; ++index)
            history.add({QString::number(index)}, {}, hashing(end + index, 1));
        QCOMPARE(history.series.size(), History::mostSeries);
        QVERIFY(history.series.contains({"599"}));
    }

    void recordsOnAfterTheClockIsSetBack() {
        History history;
        for (int second = 0; second < 1000; ++second)
            history.add({"a"}, "A", hashing(start + day + second, 5));
        history.add({"a"}, "A", hashing(start, 7));
        QCOMPARE(history.trace("a", {start, start + 300}, 300).samples, {hashing(start, 7)});
    }

    void recordsSharesEnergyAndMarks() {
        History history;
        Snapshot paused = miningAt(20, 3);
        paused.devices[0].state = DeviceState::Paused;
        paused.devices[0].reason = Text::verbatim("Too hot.");
        paused.profiles[0].pools[0].status.label = "b:2";
        record(history, miningAt(0, 1), miningAt(10, 3));
        record(history, miningAt(10, 3), paused);
        record(history, paused, miningAt(5000, 3));

        Sample total;
        for (const Sample& sample : history.trace(History::profileKey("main"), {start, start + day}, 300).samples)
            total += sample;
        QCOMPARE(total.accepted, 2U);
        QCOMPARE(total.joules, 1800.0F);
        QVERIFY(!total.celsius.value());
        QCOMPARE(history.marks[0].text.english(), "Device 0 paused. Too hot.");
        QCOMPARE(history.marks[1].text.english(), "main: kawpow on b:2");
    }

    void countsTheFirstSharesOfANewStart() {
        History history;
        Snapshot again = miningAt(1, 3);
        ++again.starts;
        record(history, miningAt(0, 2), again);
        QCOMPARE(history.series.first().byTier[0].last().accepted, 3U);
    }

    void aChangeOfAlgorithmBeginsAnotherLine() {
        History history;
        Snapshot other = miningAt(2, 5);
        other.profiles[0].algorithm = "etchash";
        other.devices[0].hashrate.reset();
        Snapshot later = other;
        later.time = later.time.addSecs(1);
        later.devices[0].hashrate = 9e6;
        record(history, miningAt(0, 1), miningAt(1, 3));
        record(history, miningAt(1, 3), other);
        record(history, other, later);
        for (const QString& key : {History::profileKey("main"), History::deviceKey("x")}) {
            const auto lines = history.traces(key, {start, start + day}, 10);
            QCOMPARE(lines.size(), 2);
            QCOMPARE((lines[{key, "main", "etchash"}].samples.at(0).hashrate.value()), 9e6);
            QCOMPARE((lines[{key, "main", "kawpow"}].samples.at(0).hashrate.value()), 1000);
            QCOMPARE((lines[{key, "main", "kawpow"}].samples.at(0).accepted), 4U);
        }
    }

    void savedSamplesAreShownInTheFinestStepsThatHoldThem() {
        History history;
        history.add({"a"}, "A", hashing(start - day, 1), 3);
        history.add({"a"}, "A", hashing(start, 2));
        QCOMPARE(history.trace("a", {start - 290, start + 10}, 300).stepSeconds, 1);
        QCOMPARE(history.trace("a", {start - 2 * day, start + 10}, 300).samples.size(), 2);
    }

    void packedSamplesAreWholeOrBounded() {
        History history;
        record(history, {}, miningAt(1, 1));
        const QByteArray bytes = packHistory(history);
        QVERIFY(unpackHistory(bytes) == history);
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(!unpackHistory(bytes.left(size)));

        History::Series full;
        for (size_t tier = 0; tier < History::tiers.size(); ++tier)
            full.byTier[tier].fill(hashing(start, 1), History::tiers[tier].capacity);
        for (int gpu = 0; gpu < 160; ++gpu)
            history.series[{QString::number(gpu)}] = full;
        QVERIFY(packHistory(history).size() < 1'400'000);
        QCOMPARE(unpackHistory(packHistory(history))->series.size(), history.series.size());
    }

    void csvHasEachShareOnceAndMissingAsMissing() {
        History history;
        Snapshot now = miningAt(1, 3);
        now.devices[0].sensors = {.coreCelsius = 61.5};
        record(history, miningAt(0, 1), now);
        const auto linesIn = [&](const CsvWriter& csv) {
            return samplesCsv(history, {start, start + 60}, csv).split('\n');
        };
        QCOMPARE(linesIn({}).size(), 3);
        QCOMPARE(linesIn({}).at(1), "2027-01-15 08:00:01,1,\"0: =GPU \"\"X\"\"\",main,kawpow,1000,61.5,,,2,0,no\r");
        QVERIFY(linesIn(CsvWriter(QLocale("de_DE"))).at(0).startsWith("\xef\xbb\xbftime_utc;seconds;"));
        QVERIFY(linesIn(CsvWriter(QLocale("de_DE"))).at(1).endsWith(";main;kawpow;1000;61,5;;;2;0;no\r"));
        QVERIFY(linesIn(CsvWriter(QLocale("de_CH"))).at(1).endsWith(";1000;61.5;;;2;0;no\r"));
        QVERIFY(linesIn(CsvWriter(QLocale("en_US"))).at(1).endsWith(",1000,61.5,,,2,0,no\r"));
    }

    void csvKeepsTextAsText() {
        CsvWriter csv;
        csv.addRow({"=1+1", " @a", "-2", "a;=b", "a\n=b", -1.5, 1e-9, 3e20, 0.1 + 0.2});
        QCOMPARE(csv.text().left(30), QByteArray("`'=1+1`,`'@a`,`'-2`,`a;=b`,`a ").replace('`', '"'));
        QVERIFY(csv.text().endsWith("=b\",-1.5,0.000000001,300000000000000000000,0.3\r\n"));
    }

    void tellsLuckFromAFault() {
        const auto after = [](quint64 shares) {
            ShareLuck luck;
            for (const Snapshot& snapshot : {miningAt(0), miningAt(1000, shares)})
                luck.update(snapshot, snapshot.profiles[0]);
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
            luck.update(snapshot, snapshot.profiles[0]);
        QVERIFY(!luck.rate());
        luck.update(resumed, resumed.profiles[0]);
        QCOMPARE(luck.rate()->hashrate, 1000);
    }

    void aRaisedDifficultyIsNoFault() {
        Snapshot waiting = miningAt(2000, 100);
        waiting.profiles[0].hashesPerShare = 1e6;
        ShareLuck luck;
        for (const Snapshot& snapshot : {miningAt(0), miningAt(1000, 100), waiting})
            luck.update(snapshot, snapshot.profiles[0]);
        QCOMPARE(luck.rate()->hashrate, 500);
        QVERIFY(luck.rate()->highest > 1000);
        QVERIFY(!luck.rate()->suggestsFault);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
