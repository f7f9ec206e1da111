#include "core/desktop/desktop.h"
#include "core/rules/rulebook.h"
#include "core/rules/schedule.h"
#include "core/settings/settings_json.h"

#include <QJsonDocument>
#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

/// 4 January 2027 is a Monday.
QDateTime at(Weekday day, int hour, int minute = 0) {
    return {QDate(2027, 1, 4 + static_cast<int>(day)), QTime(hour, minute)};
}

auto parseBackground(const QString& members) {
    return settingsFromJson(QJsonDocument::fromJson(QString(R"({"background": {%1}})").arg(members).toUtf8()).object());
}

const QDateTime noon = at(Weekday::Monday, 12);

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void defaultsProtectAndStartNothing() {
        const BackgroundSettings defaults;
        QVERIFY(!defaults.mineWhenOpened && !defaults.keepAwake);
        Rulebook book;
        QCOMPARE(book.judge(defaults.rules, "gpu", noon), Throttle());
        book.observe({.onBattery = true}, noon);
        QCOMPARE(book.judge(defaults.rules, "gpu", noon), (Throttle{0, Text::verbatim("The computer is on battery.")}));
        QCOMPARE(book.judge(RuleSettings::none(), "gpu", noon), Throttle());
        QCOMPARE(questionsFor(RuleSettings::none(), {}), Questions());
    }

    void aPauseOutranksSlowing() {
        const RuleSettings rules{.onBattery = Reaction::Slow, .whileInUse = Reaction::Pause, .slowPercent = 40};
        Rulebook book;
        book.observe({.onBattery = true, .idleFor = 299s}, noon);
        QVERIFY(book.judge(rules, "gpu", noon).pauses());
        book.observe({.onBattery = true, .idleFor = 300s}, noon);
        QCOMPARE(book.judge(rules, "gpu", noon),
                 (Throttle{0.4, Text::verbatim("Slowed to 40%. The computer is on battery.")}));
    }

    void onlyALastingLoadOnADisplayGpuCounts() {
        Rulebook book;
        const auto dutyAt = [&](int second, double percent) {
            book.observe({.gpus = {{"display", {true, "game", percent}}, {"spare", {false, "game", percent}}}},
                         noon.addSecs(second));
            return book.judge({}, "display", noon.addSecs(second)).duty;
        };
        QCOMPARE(dutyAt(0, 90), 1);
        QCOMPARE(dutyAt(2, 90), 1);
        QCOMPARE(dutyAt(3, 19), 1);
        QCOMPARE(dutyAt(6, 20), 1);
        QCOMPARE(dutyAt(9, 20), 0);
        QCOMPARE(book.judge({}, "spare", noon.addSecs(9)).duty, 1);
        QCOMPARE(book.judge({.everyGpu = true}, "spare", noon.addSecs(9)).duty, 0);
        QCOMPARE(dutyAt(30, 0), 0);
        QCOMPARE(dutyAt(33, 50), 0);
        QCOMPARE(dutyAt(62, 0), 0);
        QCOMPARE(dutyAt(63, 0), 1);
    }

    void aClockSetBackProlongsNothingAndNamesStayText() {
        Rulebook book;
        book.observe({.fullScreenProgram = "a\n%2\x1b", .gpus = {{"display", {true}}}}, noon);
        const QString reason = book.judge({}, "display", noon).reason.english();
        QVERIFY2(reason.contains("%2") && !reason.contains(u'\n') && !reason.contains(u'\x1b'), qPrintable(reason));
        QCOMPARE(book.judge({}, "display", noon.addSecs(-3600)), Throttle());
    }

    void aProgramWithoutANameIsGivenNone() {
        Rulebook book;
        book.observe({.fullScreenProgram = kUnnamedProgram, .gpus = {{"display", {true}}}}, noon);
        QCOMPARE(book.judge({}, "display", noon).reason.english(),
                 "A program is full screen. Auto-pause lasts until 30 s after that ends.");
    }

    void schedule_data() {
        QTest::addColumn<QDateTime>("now");
        QTest::addColumn<QString>("opens");
        using enum Weekday;
        QTest::newRow("before the night") << at(Sunday, 21, 59) << "Sunday at 22:00";
        QTest::newRow("first minute") << at(Sunday, 22) << "";
        QTest::newRow("into the next week") << at(Monday, 6, 59) << "";
        QTest::newRow("the end is outside") << at(Monday, 7) << "Wednesday at 09:30";
        QTest::newRow("the night before is not chosen") << at(Sunday, 3) << "Sunday at 22:00";
        QTest::newRow("24 hours") << at(Thursday, 9, 29) << "";
        QTest::newRow("after 24 hours") << at(Thursday, 9, 30) << "Sunday at 22:00";
    }
    void schedule() {
        QFETCH(QDateTime, now);
        QFETCH(QString, opens);
        const RuleSettings rules{
            .schedule = {{{Weekday::Sunday}, {22, 0}, {7, 0}}, {{Weekday::Wednesday}, {9, 30}, {9, 30}}}};
        const Throttle throttle = Rulebook().judge(rules, "gpu", now);
        QCOMPARE(throttle.pauses(), !opens.isEmpty());
        QVERIFY2(throttle.reason.english().contains(opens), qPrintable(throttle.reason.english()));
    }

    void aScheduleWithoutDaysSaysSo() {
        QVERIFY(Rulebook().judge({.schedule = {{.days = {}}}}, "gpu", noon).reason.english().contains("no day"));
    }

    void settingsAreReadAsPeopleWriteThem() {
        const auto settings = parseBackground(
            R"("whileInUse": "Slow", "schedule": [{"days": ["Sat", "sun"], "from": " 7:05", "until": "24:00"}])");
        QVERIFY(settings);
        const RuleSettings expected{.whileInUse = Reaction::Slow,
                                    .schedule = {{{Weekday::Saturday, Weekday::Sunday}, {7, 5}, {0, 0}}}};
        QCOMPARE(settings->background.rules, expected);
        QVERIFY(settingsFromJson(toJson(*settings)) == *settings);
        for (const QString time : {R"("7 pm")", R"("25:00")", R"("7:5")", "7"})
            QCOMPARE(parseBackground(R"("schedule": [{"from": )" + time + "}]").error().path,
                     "background.schedule[0].from");
        QCOMPARE(parseBackground(R"("slowPercent": 0)").error().path, "background.slowPercent");
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
