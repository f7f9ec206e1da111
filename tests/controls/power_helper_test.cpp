// The power helper as a process, on stand-in drivers.

#include "core/controls/installation.h"
#include "core/controls/protocol.h"
#include "tests/controls/posed_gpus.h"
#include "tests/types/marking_translator.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <csignal>

#include <unistd.h>

using namespace headframe;
using namespace headframe::test;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60'000)

namespace {

class Helper {
public:
    explicit Helper(const PosedGpus& gpus) {
        process.start(gpus.helperCommand().front(), gpus.helperCommand().mid(1));
        greeting = reply().error.english();
    }
    ~Helper() { leave(); }
    Q_DISABLE_COPY_MOVE(Helper)

    PowerReply ask(const QByteArray& line) {
        process.write(line);
        return reply();
    }
    PowerReply ask(const QString& gpu, const PowerLimits& limits) { return ask(toLine(PowerRequest{gpu, limits})); }
    int leave() {
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return process.exitCode();
    }
    void signal(int number) {
        kill(pid_t(process.processId()), number);
        process.waitForFinished(-1);
    }

    QProcess process;
    QString greeting;

private:
    PowerReply reply() {
        while (!process.canReadLine() && process.waitForReadyRead(60'000)) {
        }
        return parsePowerReply(process.readLine()).value_or(PowerReply{Text::verbatim("(no reply)")});
    }
};

QString sysfs(const QString& gpu, const QString& file) {
    return "sys/bus/pci/devices/" + gpu + u'/' + file;
}

using Files = QMap<QString, QString>;
const PowerLimits lowered{.watts = 130, .coreMegahertz = 1200};

} // namespace

class PowerHelperTest : public QObject {
    Q_OBJECT

private slots:
    void setsAndRestoresExactly_data() {
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<PowerLimits>("limits");
        QTest::addColumn<Files>("changed");
        const auto row = [](const QString& gpu, const PowerLimits& limits, const Files& changed) {
            QTest::newRow(qPrintable(gpu + u' ' + describe(limits).english())) << gpu << limits << changed;
        };
        row(pci::rtx3070, lowered, {{"rtx3070/power", "130000"}, {"rtx3070/core", "1200"}});
        row(pci::rtx3070, {.percent = 60}, {{"rtx3070/power", "132000"}});
        row(pci::rtx3070, {.percent = 46}, {{"rtx3070/power", "101000"}});
        row(pci::laptop, {.coreMegahertz = 900}, {{"laptop/core", "900"}});
        row(pci::rx7900, {.watts = 261}, {{sysfs(pci::rx7900, "hwmon/hwmon3/power1_cap"), "261000000"}});
        const QString table = sysfs(pci::rx6600, "pp_od_clk_voltage");
        row(pci::rx6600, {.watts = 94, .coreMegahertz = 1300},
            {{sysfs(pci::rx6600, "hwmon/hwmon3/power1_cap"), "94000000"},
             {sysfs(pci::rx6600, "power_dpm_force_performance_level"), "manual"},
             {table, PosedGpus().read(table).replace("2744", "1300")}});
        row(pci::a380, {.watts = 40, .coreMegahertz = 1500},
            {{sysfs(pci::a380, "hwmon/hwmon2/power1_max"), "40000000"},
             {sysfs(pci::a380, "drm/card1/gt_max_freq_mhz"), "1500"}});
        row(pci::a380OnXe, {.watts = 40, .coreMegahertz = 1500},
            {{sysfs(pci::a380OnXe, "hwmon/hwmon2/power2_max"), "40000000"},
             {sysfs(pci::a380OnXe, "tile0/gt0/freq0/max_freq"), "1500"}});
        row(pci::b580, {.watts = 120}, {{sysfs(pci::b580, "hwmon/hwmon2/power1_cap"), "120000000"}});
        row(pci::rx6800OnWindows, {.percent = 92, .coreMegahertz = 1300}, {{"rx6800/9", "-8"}, {"rx6800/0", "1300"}});
        row(pci::rx580OnWindows, {.percent = 70}, {{"rx580/power", "-30"}});
    }

    void setsAndRestoresExactly() {
        QFETCH(const QString, gpu);
        QFETCH(const PowerLimits, limits);
        QFETCH(const Files, changed);
        const PosedGpus gpus;
        const Files before = gpus.state();
        Files expected = before;
        expected.insert(changed);
        for (const int ending : {0, SIGTERM, SIGKILL}) {
            Helper helper(gpus);
            const PowerReply reply = helper.ask(gpu, limits);
            QCOMPARE(reply.error.english(), "");
            QVERIFY(reply.inForce == limits);
            Files during = gpus.state();
            QVERIFY(during.remove("records/" + QString(gpu).replace(u':', u'-') + ".json"));
            QCOMPARE(during, expected);
            if (ending == 0)
                QCOMPARE(helper.leave(), 0);
            else
                helper.signal(ending);
            if (ending == SIGKILL) {
                QVERIFY(gpus.state() != before);
                const Helper next(gpus);
                QCOMPARE(gpus.state(), before);
            }
            QCOMPARE(gpus.state(), before);
        }
    }

    void laterValuesKeepTheFirstRecord() {
        const PosedGpus gpus;
        const Files before = gpus.state();
        Helper helper(gpus);
        helper.ask(pci::rtx3070, lowered);
        QCOMPARE(helper.ask(pci::rtx3070, {.watts = 180}).error.english(), "");
        QCOMPARE(gpus.read("rtx3070/core"), "0");
        // Its range ends at the limit that it had, and not at the one that it has been given since.
        helper.ask(pci::b580, {.watts = 100});
        QCOMPARE(helper.ask(pci::b580, {.watts = 190}).error.english(), "");
        helper.ask(pci::b580, {});
        helper.ask(pci::rtx3070, {});
        QCOMPARE(gpus.state(), before);
    }

    void theLimitsComeBackWhenTheMinerIsKilled() {
        const PosedGpus gpus;
        const Files before = gpus.state();
        QProcess miner;
        miner.setChildProcessModifier([] { setpgid(0, 0); });
        miner.start(STAND_IN_MINER, gpus.helperCommand());
        EVENTUALLY(gpus.read("rtx3070/core") == "1200");
        kill(-pid_t(miner.processId()), SIGKILL);
        miner.waitForFinished(-1);
        EVENTUALLY(gpus.state() == before);
    }

    void refusesAndChangesNothing_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const auto request = [](const QString& gpu, const PowerLimits& limits, const QString& cause) {
            QTest::newRow(qPrintable(gpu + u' ' + describe(limits).english()))
                << toLine(PowerRequest{gpu, limits}) << cause;
        };
        request(pci::rtx3070, {.watts = 221}, "from 100 to 220 W, not 221 W");
        request(pci::rtx3070, {.watts = 99}, "from 100 to 220 W");
        request(pci::rtx3070, {.percent = 101}, "from 46 to 100%, not 101%");
        request(pci::rtx3070, {.watts = 150, .percent = 70}, "not both");
        request(pci::rtx3070, {.watts = 150, .coreMegahertz = 2101}, "from 210 to 2100 MHz");
        request(pci::gtx1070, lowered, "clock offset");
        request(pci::laptop, lowered, "most laptops");
        request(pci::rx6600, {.watts = 101}, "from 94 to 100 W");
        request(pci::rx6600, {.coreMegahertz = 2800}, "from 700 to 2744 MHz");
        request(pci::rx580, {.watts = 1}, "from 50 to 150 W");
        request(pci::rx580, lowered, "voltage");
        request(pci::rx7900, {.coreMegahertz = 1500}, "boot option");
        request(pci::a380, {.watts = 56}, "to 55 W");
        request(pci::rx6800OnWindows, {.watts = 150}, "only in percent");
        request(pci::rx6800OnWindows, {.coreMegahertz = 2300}, "from 700 to 2250 MHz");
        request(pci::rx9070OnWindows, {.coreMegahertz = 500}, "clock offset");
        for (const QString& gpu : {pci::networkCard, QString("../devices/" + pci::b580), QString()})
            request(gpu, {.watts = 15}, "found no GPU");

        const auto raw = [](const QByteArray& line, const QString& cause) {
            QTest::newRow(line.left(60).toPercentEncoding(" {}[]\":,").constData()) << line + '\n' << cause;
        };
        for (const char* value : {"0", "-130", "130.5", "\"130\"", "null", "true", "[130]", "1e30", "4294967426"})
            raw(R"({"gpu":"0000:01:00.0","watts":)" + QByteArray(value) + '}', "whole number");
        for (const char* line : {"", "set 130", "[]", "{}", R"({"gpu":1})", R"({"gpu":"0000:01:00.0")", "\xff\xfe"})
            raw(line, "JSON object");
        raw(R"({"gpu":"0000:01:00.0","watts":130,"fan":0})", "may hold only");
        raw(QByteArray(100'000, ' ') + R"({"gpu":"0000:01:00.0","watts":130})", "at most 256 bytes");
    }

    void refusesAndChangesNothing() {
        QFETCH(const QByteArray, line);
        QFETCH(const QString, cause);
        const PosedGpus gpus;
        Helper helper(gpus);
        for (const PowerLimits& held : {PowerLimits(), PowerLimits{.watts = 170}}) {
            QCOMPARE(helper.ask(pci::rtx3070, held).error.english(), "");
            const Files before = gpus.state();
            const QString error = helper.ask(line).error.english();
            QVERIFY2(error.contains(cause), qPrintable(error));
            QCOMPARE(gpus.state(), before);
        }
    }

    void leavesTheOwnersClockLockAlone() {
        const PosedGpus gpus;
        gpus.write("rtx3070", {{"core", "1500"}});
        const Files before = gpus.state();
        Helper helper(gpus);
        QVERIFY(helper.ask(pci::rtx3070, lowered).error.english().contains("Another tool"));
        QCOMPARE(gpus.state(), before);
    }

    void changesNothingThatItCannotRecord() {
        const PosedGpus gpus;
        QVERIFY(QDir().rmdir(gpus.path("records")));
        gpus.write({}, {{"records", "a file"}});
        const Files before = gpus.state();
        Helper helper(gpus);
        QVERIFY(helper.ask(pci::rtx3070, lowered).error.english().contains("could not be recorded"));
        QCOMPARE(gpus.state(), before);
    }

    void keepsTheRecordUntilTheOldValueIsBack() {
        const PosedGpus gpus;
        const Files before = gpus.state();
        Helper first(gpus);
        first.ask(pci::rtx3070, lowered);
        gpus.write("rtx3070", {{"failing", "1"}});
        QCOMPARE(first.leave(), 1);
        QCOMPARE(gpus.read("rtx3070/core"), "0");

        Helper second(gpus);
        QVERIFY(second.greeting.contains("are not back"));
        QVERIFY(QFile::remove(gpus.path("rtx3070/failing")));
        second.ask(pci::rtx3070, {.watts = 150});
        second.signal(SIGKILL);
        QCOMPARE(QProcess::execute(gpus.helperCommand().front(), {gpus.path(), "--restore"}), 0);
        QCOMPARE(gpus.state(), before);
    }

    void anotherGpuInTheSlotDoesNotGetTheOldValues() {
        const PosedGpus gpus;
        Helper first(gpus);
        first.ask(pci::rtx3070, {.watts = 130});
        first.signal(SIGKILL);
        gpus.write("rtx3070", {{"model", "2"}, {"power", "200000"}});
        QCOMPARE(Helper(gpus).greeting, "");
        QCOMPARE(gpus.read("rtx3070/power"), "200000");
        QVERIFY(QDir(gpus.path("records")).isEmpty());
    }

    void theMinerTranslatesTheHelpersMessages() {
        const PosedGpus gpus;
        Helper helper(gpus);
        const MarkingTranslator translator;
        const PowerReply reply = helper.ask(pci::gtx1070, {.watts = 9000});
        QVERIFY(reply.error.translated().startsWith("¤The power limit of this GPU must be from "));
        QCOMPARE(reply.ranges.value().noCoreBecause.translated().count("¤"), 2);
        // For a miner, and from a helper, that knows only the strings.
        QCOMPARE(QJsonDocument::fromJson(toLine(reply)).object().value("error").toString(), reply.error.english());
        QCOMPARE(parsePowerReply(R"({"error": "No."})").value().error.translated(), "No.");
    }

    void twoMinersShareNoGpu() {
        const PosedGpus gpus;
        Helper first(gpus);
        first.ask(pci::rtx3070, lowered);
        const Files held = gpus.state();
        Helper second(gpus);
        QVERIFY(second.ask(pci::rtx3070, {.watts = 200}).error.english().contains("Another Headframe"));
        QCOMPARE(second.ask(pci::gtx1070, {.watts = 200}).error.english(), "");
        QCOMPARE(second.leave(), 0);
        QCOMPARE(gpus.state(), held);
    }

    void onlyWhatRootAloneCanChangeIsProtected() {
        QVERIFY(checkProtected("/usr/bin/env"));
        QVERIFY(checkProtected("/usr/bin/no such helper").error().message.english().contains("missing"));
        const FileTree tree;
        QVERIFY(QFile::link("/usr/bin/env", tree.path("link")));
        QVERIFY(QFile::setPermissions(tree.path(), QFile::permissions(tree.path()) | QFile::WriteOther));
        QVERIFY(checkProtected(tree.path("link")).error().message.english().contains("others than root"));
    }
};

QTEST_GUILESS_MAIN(PowerHelperTest)
#include "power_helper_test.moc"
