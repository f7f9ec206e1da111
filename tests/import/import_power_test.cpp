// Other miners' power limits and core clocks, with the units that their manuals give.

#include "core/controls/power_ranges.h"
#include "core/import/import.h"

#include <QTest>

using namespace headframe;

class ImportPowerTest : public QObject {
    Q_OBJECT

    static Import importOf(const QString& program, const QString& options) {
        const QString pool = program == "bzminer" ? " -w name -p" : " -u name --pool";
        return importText(program + pool + " stratum+tcp://a.example:1 " + options, {"kawpow"}, "kawpow").value();
    }

private slots:
    void proposesWhatIsCertain_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("proposal");
        QTest::addColumn<QString>("leftOut");
        const auto row = [](const QString& program, const QString& options, const QString& proposal,
                            const QString& leftOut = {}) {
            QTest::newRow(qPrintable(program + u' ' + options)) << program << options << proposal << leftOut;
        };
        const QString both = "power limit 140 W, core clock at most 1400 MHz";
        row("lolMiner", "--pl 140 --cclk 1400,1400 --coff 200", both, "(--coff)");
        row("rigel", "--pl 140 --lock-cclock 1400 --cclock 200", both, "(--cclock)");
        row("bzminer", "--oc_power_limit 140 140 --oc_lock_core_clock 1400", both);
        row("SRBMiner-MULTI", "--gpu-plimit0 140 --gpu-cclock0 1400", both);
        row("t-rex", "--pl 140 --lock-cclock 1400", both);
        row("nbminer", "-pl 75% -cclock @1500", "power limit 75%, core clock at most 1500 MHz");
        row("PhoenixMiner", "-powlim -20", "power limit 80%");
        // Percent on Windows and watts on Linux.
        row("t-rex", "--pl 80", "", "(--pl)");
        row("nbminer", "-cclock 150", "", "(-cclock)");
        row("PhoenixMiner", "-powlim 20", "", "-powlim");
        row("lolMiner", "--pl 140,200 --cclk 0", "", "(--pl, --cclk)");
    }

    void proposesWhatIsCertain() {
        QFETCH(const QString, program);
        QFETCH(const QString, options);
        QFETCH(const QString, leftOut);
        const Import import = importOf(program, options);
        QTEST(describe(import.proposedPower).english(), "proposal");
        const QString sentence = english(import.leftOut).filter("Clock, voltage").join(u' ');
        QVERIFY2(leftOut.isEmpty() ? sentence.isEmpty() : sentence.contains(leftOut), qPrintable(sentence));
    }

    void aProposalCountsOnlyOnceItIsAccepted() {
        Import import = importOf("lolMiner", "--pl 140");
        const std::vector<DeviceFacts> gpus{{.id = "a"}, {.id = "b"}};
        Settings settings;
        settings.devices["b"].power["kawpow"].watts = 200;
        const Settings before = settings;
        applyGpuSettings(settings, import, gpus);
        QVERIFY(settings == before);
        import.gpus.power = import.proposedPower;
        applyGpuSettings(settings, import, gpus);
        QCOMPARE(settings.devices["a"].power["kawpow"].watts, 140);
        QCOMPARE(settings.devices["b"].power["kawpow"].watts, 200);
    }
};

QTEST_GUILESS_MAIN(ImportPowerTest)
#include "import_power_test.moc"
