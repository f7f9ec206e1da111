// What mine shows in a terminal, and decides as a service.

#include "app/cli/driver_watch.h"
#include "app/cli/live_screen.h"
#include "app/cli/service_notifier.h"
#include "app/cli/status_table.h"
#include "core/doctor/computer.h"
#include "core/types/utilities/columns.h"
#include "tests/support/file_tree.h"
#include "tests/types/marking_translator.h"
#include "tests/ui/made_up.h"

#include <QRegularExpression>
#include <QTest>

#include <clocale>
#include <cwchar>

using namespace headframe;
using namespace headframe::cli;
using namespace headframe::test;

namespace {

struct FakeTerminal : Terminal {
    explicit FakeTerminal(const QSize& window) : m_window(window) {}
    QSize size() const override { return m_window; }

    const QSize& m_window;
};

/// The seconds at which the watch asks for `step`.
QList<int> timesOf(DriverWatch::Step step, DriverWatch& watch, const Snapshot& snapshot, int from, int until) {
    QList<int> times;
    for (int second = from; second < until; ++second) {
        if (watch.next(snapshot, Instant(Seconds(second))) == step)
            times << second;
    }
    return times;
}

} // namespace

class DisplayTest : public QObject {
    Q_OBJECT

private slots:
    void theTableFitsAnyTerminal() {
        Snapshot snapshot = madeUpSnapshot(16);
        snapshot.devices[0].facts.name = snapshot.profiles[0].pools[0].status.label =
            "\033[2J\nlong" + QString(300, u'x');
        snapshot.devices[1].reason = Text::verbatim(snapshot.devices[0].facts.name);
        for (const int width : {0, 1, 5, 20, 39, 79, 132, 400}) {
            for (const int height : {-1, 0, 1, 3, 5, 18, 19, 50}) {
                const QStringList plain = statusTable(snapshot, {width, height}, false);
                QVERIFY(plain.size() <= std::max(height, 0));
                for (const QString& line : plain)
                    QVERIFY(line.size() <= width && !line.contains(u'\033') && !line.contains(u'\n'));
                QCOMPARE(statusTable(snapshot, {width, height}, true)
                             .replaceInStrings(QRegularExpression("\033\\[\\d*m"), {}),
                         plain);
            }
        }
    }

    void theTableKeepsWhatMatters() {
        const Snapshot snapshot = madeUpSnapshot(16);
        const QStringList wide = statusTable(snapshot, {140, 30}, false);
        QCOMPARE(wide.size(), 19);
        QCOMPARE(wide[2].simplified(), "GPU 1 RTX 3080 mining 47.14 MH/s 71°C 92°C 62% 268 W 82 0 1 0");
        QVERIFY(wide[7].endsWith("62% Building the DAG") && wide[17].startsWith("kawpow "));
        QCOMPARE(statusTable(snapshot, {39, 30}, false)[2].simplified(), "GPU 1 mining 47.14 MH/s 71°C");
        const QString low = statusTable(snapshot, {80, 6}, false).join(u'\n');
        QVERIFY(low.contains("paused") && low.contains("preparing") && low.contains("and 14 more"));
    }

    void aFailedDeviceSaysWhenItIsTriedAgain() {
        // The second of them reports the temperature of its VRAM.
        Snapshot snapshot = madeUpSnapshot(2);
        snapshot.devices[0].state = DeviceState::AwaitingRetry;
        snapshot.devices[0].retryAt = QDateTime({2027, 1, 4}, {14, 5});
        const QStringList table = statusTable(snapshot, {160, 30}, false);
        QVERIFY(table[0].contains(QRegularExpression("GPU temp +VRAM temp .* HW$")));
        QVERIFY(table[1].contains("failed, retry at 14:05"));
    }

    void translatedTablesStayAligned_data() {
        QTest::addColumn<QString>("mark");
        QTest::newRow("wide") << "显存温度（核心）、";
        QTest::newRow("long") << "Grafikspeicherhöchsttemperatur ";
    }

    void translatedTablesStayAligned() {
        QFETCH(const QString, mark);
        const MarkingTranslator translator(mark);
        const Snapshot snapshot = madeUpSnapshot(16);
        for (const int width : {1, 2, 20, 21, 79, 132}) {
            for (const QString& line : statusTable(snapshot, {width, 30}, false))
                QVERIFY2(displayWidth(line) <= width, qPrintable(line));
        }
        const QStringList table = statusTable(snapshot, {1000, 30}, false);
        const auto endOf = [](const QString& line, const QString& cell) {
            return displayWidth(line.first(line.indexOf(cell) + cell.size()));
        };
        QVERIFY(table[0].startsWith(mark));
        QCOMPARE(endOf(table[0], "VRAM temp"), endOf(table[2], "92°C"));
    }

    void wideCharactersTakeTwoCells() {
        QCOMPARE(alignedLines({{"名称", "算力"}, {"GPU 0", "1"}}, [](qsizetype column) { return column == 1; }),
                 QStringList({"名称   算力", "GPU 0     1"}));
        QCOMPARE(shortened("显存温度", 6), "显存…");
#ifdef __GLIBC__
        const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        QVERIFY(utf8);
        const auto restore = qScopeGuard([utf8, before = uselocale(utf8)] {
            uselocale(before);
            freelocale(utf8);
        });
        for (const QString text : {"Größe 71°C ± 2…", "Температура", "señal e\u0301",
                                   "算力：“低”，已暂停。（显存、核心）", "ハッシュレート", "해시"})
            QCOMPARE(displayWidth(text), wcswidth(text.toStdWString().c_str(), text.size()));
#endif
    }

    void theScreenRedrawsOnlyForAChange() {
        QSize window(80, 24);
        QByteArray written;
        const auto take = [&] { return std::exchange(written, {}); };
        LiveScreen screen(std::make_unique<FakeTerminal>(window), false,
                          [&](const QByteArray& bytes) { written += bytes; });
        const Snapshot snapshot = madeUpSnapshot(2);
        screen.show(snapshot);
        const QByteArray table = take();
        QVERIFY(table.count('\n') == 5 && table.endsWith("\033[5A\033[?7h"));
        screen.show(snapshot);
        screen.print("news");
        QCOMPARE(take(), "\r\033[Jnews\n" + table);
        window = {40, 24};
        screen.show(snapshot);
        QVERIFY(written.contains("GPU 1") && !take().contains("RTX"));
        window = {};
        screen.show(snapshot);
        screen.print("from the background");
        QCOMPARE(take(), "from the background\n");
    }

    void theServiceStatusQuotesNoPool() {
        Snapshot snapshot = madeUpSnapshot(6);
        QVERIFY(serviceStatus(snapshot).english().startsWith("Devices: 5 mining, 1 paused; kawpow 204.6 MH/s; "));
        snapshot.problem = Text::verbatim("No such wallet");
        QCOMPARE(serviceStatus(snapshot).english(), "Cannot mine; the log says why.");
    }

    void gpusThatComeUpLateCostOneRestart() {
        const FileTree root;
        root.write("dev/dri", {{"renderD128", ""}});
        DriverWatch watch({}, root.path());
        const Snapshot mining = madeUpSnapshot(1);
        QCOMPARE(timesOf(DriverWatch::Step::None, watch, mining, 0, 300).size(), 300);
        root.write("sys/bus/pci/drivers/nvidia", {{"0000:01:00.0", ""}});
        QVERIFY(timesOf(DriverWatch::Step::StartAfresh, watch, mining, 300, 304).isEmpty());
        root.write("dev", {{"nvidia-uvm", ""}});
        QCOMPARE(timesOf(DriverWatch::Step::StartAfresh, watch, mining, 304, 320).value(0), 310);
    }

    void withoutADeviceItKeepsLooking() {
        const FileTree root;
        Snapshot none = madeUpSnapshot(0);
        DriverWatch watch({}, root.path());
        QCOMPARE(timesOf(DriverWatch::Step::LookAgain, watch, none, 0, 10), QList({3, 6, 9}));
        QVERIFY(timesOf(DriverWatch::Step::StartAfresh, watch, none, 10, 1000).isEmpty());
        QCOMPARE(timesOf(DriverWatch::Step::LookAgain, watch, none, 1000, 1600).size(), 10);

        none.computer = std::make_shared<Computer>(Computer{.system = {.gpus = {PciGpu()}}});
        DriverWatch withGpu({}, root.path());
        QCOMPARE(timesOf(DriverWatch::Step::StartAfresh, withGpu, none, 0, 200).value(0), 121);

        Snapshot moneroOnly = none;
        moneroOnly.profiles.push_back({.name = "monero"});
        moneroOnly.devices.push_back({.facts = {.type = DeviceType::Cpu}, .enabled = true, .profile = "monero"});
        DriverWatch beside({}, root.path());
        QCOMPARE(timesOf(DriverWatch::Step::LookAgain, beside, moneroOnly, 0, 10), QList({3, 6, 9}));
        QVERIFY(timesOf(DriverWatch::Step::StartAfresh, beside, moneroOnly, 10, 300).isEmpty());

        Snapshot switchedOff = madeUpSnapshot(1);
        switchedOff.devices[0].enabled = false;
        QCOMPARE(timesOf(DriverWatch::Step::None, withGpu, switchedOff, 200, 500).size(), 300);
    }
};

QTEST_GUILESS_MAIN(DisplayTest)
#include "display_test.moc"
