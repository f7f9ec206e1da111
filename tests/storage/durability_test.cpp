// Every kind of file that Headframe keeps, under kill -9, on a full disk and in a read-only folder.

#include "core/algorithms/sha256d/sha256d.h"
#include "core/engine/tuning/tuning_store.h"
#include "core/history/history_store.h"
#include "core/pools/nodes/block_journal.h"
#include "core/settings/settings_file.h"
#include "core/storage/blob_cache.h"
#include "core/storage/whole_file.h"
#include "tests/support/bad_disk.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

#include <thread>

#include <sys/stat.h>
#include <sys/wait.h>

using namespace headframe;
using namespace headframe::test;

namespace {

constexpr int kKillsOfEachKind = 80;
constexpr int kKillsOfTheProgram = 40;
constexpr int kPatience = 120'000;

/// A kind of file, whose contents are told apart by a rising number.
struct Kind {
    /// Gives what the owner is told, or nothing when it was written.
    std::function<QString(const QString& folder, int number)> write;
    /// The number on disk, or nothing if there is no whole file.
    std::function<std::optional<int>(const QString& folder)> read;
    bool complains = true;
};

QString complaintOf(const Result<>& result) {
    return result ? QString() : result.error().message.english();
}

const Kind kSettings{[](const QString& folder, int number) {
                         return complaintOf(saveSettings({.pricePerKilowattHour = number}, folder + "/settings.json"));
                     },
                     [](const QString& folder) -> std::optional<int> {
                         const auto settings = loadSettings(folder + "/settings.json");
                         return settings ? settings->pricePerKilowattHour : std::nullopt;
                     }};

/// The number is that of the shares which are booked.
const Kind kHistory{[](const QString& folder, int number) {
                        QString complaint;
                        HistoryStore store(folder, [&](LogLevel, const Text& text) { complaint = text.english(); });
                        const auto rows = store.read({}).value_or(Bookings()).answer({});
                        Bookings more;
                        more.days.add(
                            {.start = QDate(2026, 1, 1), .accepted = number - (rows.empty() ? 0 : rows[0].accepted)});
                        store.add(more);
                        store.write();
                        return QString(complaint);
                    },
                    [](const QString& folder) -> std::optional<int> {
                        const auto rows = HistoryStore::readOnly(folder, {}).value_or(Bookings()).answer({});
                        return rows.empty() ? std::nullopt : std::optional<int>(rows[0].accepted);
                    }};

const Kind kTuning{[](const QString& folder, int number) {
                       return complaintOf(TuningStore(folder).remember({}, *makeSha256d(), {.tried = number}));
                   },
                   [](const QString& folder) -> std::optional<int> {
                       const QString text = TuningStore(folder).choose({}, *makeSha256d(), {}).explanation.english();
                       if (text.contains("the only variant"))
                           return 1;
                       const QString tried = text.section("fastest of ", 1).section(u' ', 0, 0);
                       return tried.isEmpty() ? std::nullopt : std::optional(tried.toInt());
                   }};

const QString kNodeTag = nodeTags("bitcoin", {.host = "localhost"}).front();
const Kind kFoundBlocks{
    [](const QString& folder, int number) {
        QStringList complaints;
        const auto journal = BlockJournal::of(folder);
        QObject::connect(
            journal.get(), &BlockJournal::logged,
            [&](const QString& /*node*/, LogLevel /*level*/, const Text& text) { complaints += text.english(); });
        journal->add({.title = "block", .request = {.body = QByteArray::number(number)}, .nodeTag = kNodeTag});
        journal->flush();
        return complaints.join(u' ');
    },
    [](const QString& folder) {
        bool damaged = false;
        const auto journal = BlockJournal::of(folder);
        QObject::connect(journal.get(), &BlockJournal::logged, [&] { damaged = true; });
        std::optional<int> latest;
        for (const FoundBlock& block : journal->load({kNodeTag}))
            latest = std::max(latest.value_or(0), block.request.body.toInt());
        return damaged ? std::nullopt : latest;
    }};

const Kind kCache{[](const QString& folder, int number) {
                      BlobCache(folder, 1 << 20).store("key", QByteArray::number(number).leftJustified(5000));
                      return QString();
                  },
                  [](const QString& folder) {
                      const auto blob = BlobCache(folder, 1 << 20).load("key");
                      return blob ? std::optional(blob->trimmed().toInt()) : std::nullopt;
                  },
                  false};

/// Has a child write ever higher numbers and kills it in the middle of some write. Gives the last that it finished.
int killWriter(const Kind& kind, const QString& folder, int number) {
    // A thread that is still ending may hold a lock, which nobody would release in the child. Qt Test has two threads.
    const auto threads = [] { return QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(); };
    if (!QTest::qWaitFor([&] { return threads() <= 2; }, kPatience))
        qFatal("A thread has not ended.");
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0)
        qFatal("No child process.");
    if (child == 0) {
        ++number;
        while (kind.write(folder, number).isEmpty() && write(ends[1], &number, sizeof number) > 0)
            ++number;
        _exit(1);
    }
    close(ends[1]);
    const auto hear = [&] { return read(ends[0], &number, sizeof number) > 0; };
    const Instant began = steadyNow();
    hear();
    std::this_thread::sleep_for((steadyNow() - began) * QRandomGenerator::global()->generateDouble());
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    while (hear()) {
    }
    close(ends[0]);
    return number;
}

void startImport(QProcess& cli, const QString& settingsFile, int port) {
    cli.start(qEnvironmentVariable("HEADFRAME_CLI"), {"import", "-", "--config", settingsFile});
    cli.write("t-rex -a kawpow -u account -o stratum+tcp://127.0.0.1:" + QByteArray::number(port));
    cli.closeWriteChannel();
    cli.waitForBytesWritten(kPatience);
}

/// What it says on failure, or nothing.
QString runImport(const QString& settingsFile, int port) {
    QProcess cli;
    startImport(cli, settingsFile, port);
    cli.waitForFinished(kPatience);
    return cli.exitCode() == 0 && cli.error() == QProcess::UnknownError
               ? QString()
               : cli.errorString() + ": " + QString::fromUtf8(cli.readAllStandardError());
}

} // namespace

Q_DECLARE_METATYPE(Kind)

class DurabilityTest : public QObject {
    Q_OBJECT

    static void addKinds() {
        QTest::addColumn<Kind>("kind");
        QTest::newRow("settings") << kSettings;
        QTest::newRow("history") << kHistory;
        QTest::newRow("tuning") << kTuning;
        QTest::newRow("found blocks") << kFoundBlocks;
        QTest::newRow("cache") << kCache;
    }

    QTemporaryDir m_scratch;

private slots:
    /// A block that cannot be saved leaves a copy in the temporary folder.
    void initTestCase() {
        QVERIFY(chmod(QFile::encodeName(m_scratch.path()).constData(), 0777) == 0);
        qputenv("TMPDIR", QFile::encodeName(m_scratch.path()));
    }

    void aKillLosesNothingThatWasWritten_data() { addKinds(); }
    void aKillLosesNothingThatWasWritten() {
        QFETCH(const Kind, kind);
        const QTemporaryDir folder;
        for (int kills = 0, number = 0; kills < kKillsOfEachKind; ++kills) {
            const int finished = killWriter(kind, folder.path(), number);
            QVERIFY(finished > number);
            number = kind.read(folder.path()).value_or(-1);
            QVERIFY2(number == finished || number == finished + 1, qPrintable(QString::number(number)));
        }
    }

    void aFullDiskLeavesTheOldFile_data() { addKinds(); }
    void aFullDiskLeavesTheOldFile() {
        QFETCH(const Kind, kind);
        const QTemporaryDir folder;
        QCOMPARE(kind.write(folder.path(), 1), "");
        for (const int room : {0, 20}) {
            const QString complaint = (FullDisk(room), kind.write(folder.path(), 2));
            QCOMPARE(kind.read(folder.path()), 1);
            QVERIFY2(!kind.complains || (complaint.contains(folder.path()) && complaint.contains("free space")),
                     qPrintable(complaint));
        }
        QCOMPARE(kind.write(folder.path(), 3), "");
        QCOMPARE(kind.read(folder.path()), 3);
    }

    void aReadOnlyFolderLeavesTheOldFile_data() { addKinds(); }
    void aReadOnlyFolderLeavesTheOldFile() {
        QFETCH(const Kind, kind);
        const QTemporaryDir folder;
        QCOMPARE(kind.write(folder.path(), 1), "");
        // A database is changed in place, which its folder does not forbid.
        for (const QFileInfo& file : QDir(folder.path()).entryInfoList({"history.db*"}))
            QVERIFY(QFile::setPermissions(file.filePath(), QFile::ReadOwner));
        const ReadOnlyFolder readOnly(folder.path());
        if (!readOnly.holds())
            QSKIP("There is no user whom permissions stop.");
        QCOMPARE(kind.write(folder.path(), 2).contains("permissions"), kind.complains);
        QCOMPARE(kind.read(folder.path()), 1);
    }

    void anUnsavedTuningResultOutlivesTheNext() {
        const QTemporaryDir folder;
        const AlgorithmPtr algorithm = makeSha256d();
        TuningStore store(folder.path());
        QVERIFY(store.remember({.id = "a"}, *algorithm, {}));
        QVERIFY(!(FullDisk(0), store.remember({.id = "b"}, *algorithm, {})));
        QVERIFY(store.remember({.id = "c"}, *algorithm, {}));
        QVERIFY(TuningStore(folder.path()).has({.id = "b"}, *algorithm));
    }

    void aDamagedTuningFileIsKeptAndNamed() {
        const QTemporaryDir folder;
        const AlgorithmPtr algorithm = makeSha256d();
        const QByteArray damaged = "{\n\"other GPU\": {\"tried\": 9,}\n}";
        QFile file(folder.filePath("tuning.json"));
        QVERIFY(writeWholeFile(file.fileName(), damaged));
        TuningStore store(folder.path());
        QVERIFY(complaintOf(store.remember({.id = "a"}, *algorithm, {})).contains("tuning.json, line 2"));
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll() == damaged);
        QVERIFY(store.has({.id = "a"}, *algorithm));
        QVERIFY(store.choose({.id = "b"}, *algorithm, {}).explanation.english().contains("tuning.json, line 2"));
    }

    void tunersAtOnceLoseNothing() {
        const QTemporaryDir folder;
        const AlgorithmPtr algorithm = makeSha256d();
        constexpr int tuners = 4;
        constexpr int results = 60;
        const auto tune = [&](int first) {
            TuningStore store(folder.path());
            for (int number = first; number < results; number += tuners)
                complaintOf(store.remember({.id = QString::number(number)}, *algorithm, {}));
        };
        std::vector<std::jthread> threads;
        threads.reserve(tuners);
        for (int first = 0; first < tuners; ++first)
            threads.emplace_back(tune, first);
        threads.clear();
        const TuningStore store(folder.path());
        for (int number = 0; number < results; ++number)
            QVERIFY(store.has({.id = QString::number(number)}, *algorithm));
    }

    void importsAtOnceLoseNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/settings.json");
        std::array<QProcess, 12> imports;
        for (int port = 0; QProcess & cli : imports)
            startImport(cli, path, ++port);
        for (QProcess& cli : imports)
            QVERIFY(cli.waitForFinished(kPatience) && cli.exitCode() == 0);
        QCOMPARE(loadSettings(path)->profiles[0].pools.size(), imports.size());
    }

    void savingKeepsOwnerGroupModeAndLinks() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.json");
        const QString link = folder.filePath("link.json");
        const QByteArray name = QFile::encodeName(path);
        QVERIFY(saveSettings({}, path) && QFile::link(path, link));
        const bool isForeign = chown(name.constData(), 65534, 65533) == 0;
        for (const mode_t mode : {0640, 0664, 0600}) {
            struct stat before{};
            struct stat after{};
            QVERIFY(chmod(name.constData(), mode) == 0 && stat(name.constData(), &before) == 0);
            QCOMPARE(runImport(link, mode), "");
            QVERIFY(stat(name.constData(), &after) == 0 && QFileInfo(link).isSymLink());
            QCOMPARE(after.st_mode, before.st_mode);
            QCOMPARE(std::pair(after.st_uid, after.st_gid), std::pair(before.st_uid, before.st_gid));
        }
        QCOMPARE(loadSettings(path)->profiles[0].pools.size(), 3);
        if (!isForeign)
            QSKIP("Only root can try a file of another owner.");
    }

    void theCommandLineSaysWhatItCouldNotSave() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.json");
        QCOMPARE(runImport(path, 1), "");
        const Settings before = loadSettings(path).value();
        QVERIFY((FullDisk(0), runImport(path, 2)).contains("The settings were not saved."));
        QVERIFY(loadSettings(path) == before);

        const ReadOnlyFolder readOnly(folder.path());
        if (!readOnly.holds() || !QFileInfo(qEnvironmentVariable("HEADFRAME_CLI")).isExecutable())
            QSKIP("There is no user whom permissions stop and who may run the program.");
        QVERIFY(runImport(path, 2).contains("The settings were not saved."));
        QVERIFY(loadSettings(path) == before);
    }

    void theCommandLineCanBeKilledAtAnyMoment() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.json");
        const Instant began = steadyNow();
        QCOMPARE(runImport(path, 1), "");
        const Seconds takes = steadyNow() - began;
        for (int port = 2; port < 2 + kKillsOfTheProgram; ++port) {
            const std::vector<PoolSettings> before = loadSettings(path)->profiles[0].pools;
            QProcess cli;
            startImport(cli, path, port);
            std::this_thread::sleep_for(takes * QRandomGenerator::global()->bounded(1.2));
            cli.kill();
            cli.waitForFinished(kPatience);
            const auto after = loadSettings(path);
            QVERIFY(after && std::ranges::mismatch(before, after->profiles[0].pools).in1 == before.end());
        }
    }
};

QTEST_GUILESS_MAIN(DurabilityTest)
#include "durability_test.moc"
