// A faulty driver beside a working one, under the real engine and the real command line.

#include "core/engine/engine.h"
#include "core/opencl/driver_child.h"
#include "tests/support/file_tree.h"
#include "tests/support/pocl_library.h"

#include <QProcess>
#include <QTest>

using namespace headframe;
using namespace std::chrono_literals;

namespace {

constexpr int patience = 240'000;
using Variables = QMap<QByteArray, QByteArray>;

bool hasRule(const std::vector<Finding>& findings, const QString& rule, const QString& deviceId) {
    return std::ranges::any_of(findings, [&](const Finding& f) { return f.rule == rule && f.deviceId == deviceId; });
}

QStringList valuesOf(const QJsonValue& objects, const char* key) {
    QStringList values;
    for (const auto& object : objects.toArray())
        values << object.toObject().value(key).toString();
    return values;
}

/// Practises sha256d on the faulty device, which comes first, and on PoCL's.
class Rig {
public:
    explicit Rig(const FileTree& files)
        : m_engine({.registry = Registry::standard({}),
                    .stateFolder = files.path("state"),
                    .practiceShareTime = 200ms,
                    .recoveryWaits = {100ms},
                    .snapshotInterval = 50ms}) {
        QObject::connect(&m_engine, &Engine::snapshotReady, [this](const Snapshot& next) {
            if (next.devicesKnown && !snapshot.devicesKnown)
                start(next);
            snapshot = next;
        });
    }

    // The third is the processor.
    DeviceSnapshot faulty() const { return snapshot.devices.size() == 3 ? snapshot.devices[0] : DeviceSnapshot(); }
    DeviceSnapshot healthy() const { return snapshot.devices.size() == 3 ? snapshot.devices[1] : DeviceSnapshot(); }
    Engine& engine() { return m_engine; }

    Snapshot snapshot;

private:
    void start(const Snapshot& first) {
        Settings settings{.profiles = {{.algorithm = "sha256d"}}};
        for (const DeviceSnapshot& device : first.devices)
            settings.devices[device.facts.id] = {.enabled = true, .intensityPercent = 30};
        m_engine.applySettings(settings);
        m_engine.start();
    }

    Engine m_engine;
};

} // namespace

class FaultTest : public QObject {
    Q_OBJECT

    std::optional<FileTree> m_files;
    Variables m_variables;

    void play(const Variables& variables) {
        m_variables = variables;
        for (const auto& [name, value] : variables.asKeyValueRange())
            qputenv(name.constData(), value);
    }

    static void checkHealthyDeviceGoesOn(const Rig& rig) {
        const quint64 accepted = rig.healthy().shares.accepted;
        QTRY_VERIFY_WITH_TIMEOUT(rig.healthy().shares.accepted > accepted, patience);
        QTRY_VERIFY_WITH_TIMEOUT(rig.healthy().state == DeviceState::Mining, patience);
        QCOMPARE(rig.snapshot.shares().rejected, 0U);
        QCOMPARE(rig.healthy().shares.hardwareErrors, 0U);
    }

private slots:
    void init() {
        // A copy of its own for each case, since a loaded driver keeps its counts.
        m_files.emplace();
        QVERIFY(QFile::copy(FAULTY_DRIVER, m_files->path("libfaulty.so")));
        m_files->write("vendors", {{"faulty.icd", m_files->path("libfaulty.so").toUtf8()},
                                   {"pocl.icd", test::poclLibrary().toUtf8()}});
        qputenv("OCL_ICD_VENDORS", m_files->path("vendors").toUtf8());
        qputenv("HEADFRAME_DRIVER_TIMEOUT", "200");
    }

    void cleanup() {
        for (const QByteArray& name : std::exchange(m_variables, {}).keys())
            qunsetenv(name.constData());
    }

    void minesOnAnOddDriver_data() {
        QTest::addColumn<QByteArray>("properties");
        QTest::addColumn<QString>("rule");
        QTest::newRow("VC4CL") << QByteArray("CL_DEVICE_TYPE=4;CL_DEVICE_PROFILE=EMBEDDED_PROFILE;"
                                             "CL_DEVICE_MAX_WORK_GROUP_SIZE=12;CL_DEVICE_EXTENSIONS=cl_khr_icd;"
                                             "CL_DEVICE_GLOBAL_MEM_SIZE=79691776;CL_DEVICE_MAX_MEM_ALLOC_SIZE=1048576")
                               << "no-64-bit-integers";
        QTest::newRow("APP SDK 2.6") << QByteArray("CL_PLATFORM_VERSION=OpenCL 1.1 AMD-APP (844.4);CL_DEVICE_TYPE=4;"
                                                   "CL_DEVICE_NAME=Cypress;CL_DEVICE_VENDOR_ID=0x1002;"
                                                   "CL_DEVICE_MAX_WORK_GROUP_SIZE=64")
                                     << "amd-app-sdk";
        QTest::newRow("Clover") << QByteArray(
                                       "CL_PLATFORM_NAME=Clover;CL_DEVICE_TYPE=4;CL_DEVICE_MAX_WORK_GROUP_SIZE=12;"
                                       "CL_DEVICE_OPENCL_C_VERSION=OpenCL C 1.1")
                                << "clover";
    }

    void minesOnAnOddDriver() {
        QFETCH(QByteArray, properties);
        QFETCH(QString, rule);
        play({{"FAULTY_PROPERTIES", properties}});
        const Rig rig(*m_files);
        QTRY_VERIFY_WITH_TIMEOUT(rig.faulty().shares.accepted > 0 || rig.faulty().state == DeviceState::AwaitingRetry,
                                 patience);
        QVERIFY2(rig.faulty().shares.accepted > 0, qPrintable(rig.faulty().reason.english()));
        QVERIFY(hasRule(rig.snapshot.findings, rule, rig.faulty().facts.id));
        checkHealthyDeviceGoesOn(rig);
    }

    void restsAFailingDevice_data() {
        QTest::addColumn<Variables>("variables");
        QTest::addColumn<QString>("rule");
        const auto row = [](const char* name, const QByteArray& behaviour, const char* rule, Variables more = {}) {
            more["FAULTY_BEHAVIOUR"] = behaviour;
            QTest::newRow(name) << more << rule;
        };
        row("build failure", "build-failure", "build-failed", {{"FAULTY_BUILD_LOG", "error: out of registers"}});
        row("no libclc", "build-failure", "libclc-missing",
            {{"FAULTY_BUILD_LOG", "error: 'clc/clc.h' file not found"}});
        row("no memory at the first launch", "no-memory", "out-of-memory");
        row("wrong from the start", "wrong-results", "wrong-results");
        row("wrong while mining", "wrong-results", "wrong-results", {{"FAULTY_AFTER", "20"}});
        row("lost while mining", "lost", "device-lost", {{"FAULTY_AFTER", "20"}});
    }

    void restsAFailingDevice() {
        QFETCH(Variables, variables);
        QFETCH(QString, rule);
        play(variables);
        const Rig rig(*m_files);
        QTRY_VERIFY_WITH_TIMEOUT(rig.faulty().state == DeviceState::AwaitingRetry, patience);
        QVERIFY2(hasRule(rig.snapshot.findings, rule, rig.faulty().facts.id),
                 qPrintable(rig.faulty().reason.english()));
        if (QByteArray(QTest::currentDataTag()) == "wrong while mining")
            QVERIFY(rig.faulty().shares.hardwareErrors > 0);
        checkHealthyDeviceGoesOn(rig);
    }

    void aLostDeviceComesBackWithAFreshContext() {
        play({{"FAULTY_BEHAVIOUR", "lost"}, {"FAULTY_AFTER", "20"}, {"FAULTY_ONCE", "1"}});
        const Rig rig(*m_files);
        QTRY_VERIFY_WITH_TIMEOUT(hasRule(rig.snapshot.findings, "device-lost", rig.faulty().facts.id), patience);
        const quint64 hashes = rig.faulty().totals.hashes;
        QTRY_VERIFY_WITH_TIMEOUT(rig.faulty().state == DeviceState::Mining && rig.faulty().totals.hashes > hashes,
                                 patience);
        checkHealthyDeviceGoesOn(rig);
    }

    void aCallThatNeverReturnsHoldsNothingUp() {
        play({{"FAULTY_BEHAVIOUR", "hang"},
              {"FAULTY_AFTER", "20"},
              {"FAULTY_PROPERTIES", "CL_DEVICE_TYPE=4;CL_DEVICE_VENDOR_ID=0x1002;CL_DEVICE_MAX_WORK_GROUP_SIZE=12"}});
        Rig rig(*m_files);
        QTRY_VERIFY_WITH_TIMEOUT(rig.healthy().state == DeviceState::Mining && rig.faulty().totals.hashes > 0,
                                 patience);
        // Only now, so that a slow compiler is not taken for the hang.
        qputenv("HEADFRAME_DRIVER_TIMEOUT", "2");
        QTRY_VERIFY_WITH_TIMEOUT(hasRule(rig.snapshot.findings, "device-stalled", rig.faulty().facts.id), patience);
        checkHealthyDeviceGoesOn(rig);
        rig.engine().stop();
        QTRY_VERIFY_WITH_TIMEOUT(!rig.snapshot.running, patience);
    }

    void theCommandLineOutlivesACrash_data() {
        QTest::addColumn<Variables>("variables");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QStringList>("states");
        const QStringList alone{"mining"};
        const QStringList oneAwaitsRetry{"resting", "mining"};
        QTest::newRow("while listing") << Variables{{"FAULTY_BEHAVIOUR", "list-crash"}} << "driver-crashes" << alone;
        QTest::newRow("while mining") << Variables{{"FAULTY_BEHAVIOUR", "crash"}, {"FAULTY_AFTER", "20"}}
                                      << "device-crashed" << oneAwaitsRetry;
        QTest::newRow("on the driver's own thread")
            << Variables{{"FAULTY_BEHAVIOUR", "crash-on-own-thread"}, {"FAULTY_AFTER", "20"}} << "device-crashed"
            << oneAwaitsRetry;
    }

    void theCommandLineOutlivesACrash() {
        QFETCH(Variables, variables);
        QFETCH(QString, rule);
        play(variables);
        QProcess cli;
        cli.start(HEADFRAME_CLI, {"mine", "--practice", "--algo", "sha256d", "--device", "all", "--json"});
        QByteArray output;
        const auto acceptedAfterwards = [&] {
            output += cli.readAllStandardOutput();
            const qsizetype named =
                output.indexOf(rule == "driver-crashes" ? "libfaulty.so crashes" : "device has failed");
            return named >= 0 && output.indexOf("Share accepted", named) >= 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(acceptedAfterwards() || cli.state() == QProcess::NotRunning, patience);
        cli.terminate();
        QVERIFY(cli.waitForFinished(patience));
        output += cli.readAllStandardOutput();
        QVERIFY2(cli.exitCode() == 0 && !output.contains("Share rejected"), output.constData());

        const QJsonObject summary = QJsonDocument::fromJson(output.trimmed().split('\n').last()).object();
        QVERIFY2(valuesOf(summary["findings"], "rule").contains(rule), output.constData());
        QTEST(valuesOf(summary["devices"], "state"), "states");
    }

    void theDoctorFailsOnlyWhenNoDeviceWorks() {
        const auto runDoctor = [](QStringList* rules) {
            QProcess cli;
            cli.start(HEADFRAME_CLI, {"doctor", "--json"});
            cli.waitForFinished(patience);
            *rules = valuesOf(QJsonDocument::fromJson(cli.readAllStandardOutput())["findings"], "rule");
            return cli.exitCode();
        };
        QStringList rules;
        play({{"FAULTY_BEHAVIOUR", "wrong-results"}});
        QCOMPARE(runDoctor(&rules), 0);
        QVERIFY(rules.contains("wrong-results"));
        QVERIFY(QFile::remove(m_files->path("vendors/pocl.icd")));
        QCOMPARE(runDoctor(&rules), 1);
        QVERIFY(QFile::remove(m_files->path("libfaulty.so")));
        QCOMPARE(runDoctor(&rules), 1);
        QVERIFY(rules.contains("icd-library-missing"));
    }

    void checkingAgainFindsANewDriver() {
        QVERIFY(QFile::rename(m_files->path("vendors/faulty.icd"), m_files->path("faulty.icd")));
        Rig rig(*m_files);
        QTRY_COMPARE_WITH_TIMEOUT(rig.snapshot.devices.size(), 2U, patience);
        QVERIFY(QFile::rename(m_files->path("faulty.icd"), m_files->path("vendors/faulty.icd")));
        rig.engine().rescan();
        QTRY_COMPARE_WITH_TIMEOUT(rig.faulty().facts.name, "Faulty device", patience);
        checkHealthyDeviceGoesOn(rig);
    }
};

int main(int argc, char** argv) {
    prepareDrivers(argc, argv);
    const QCoreApplication application(argc, argv);
    FaultTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "fault_test.moc"
