// What the history costs: the time to open a ten-year ledger, and the bytes that a rig of 8 GPUs writes in a day.
// Usage: history_cost FOLDER [HOURS]. The folder must be on a real disk, or the kernel counts no writes.

#include "core/history/history_store.h"
#include "core/service/parts/book_keeper.h"
#include "tests/history/mining_snapshot.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>

using namespace headframe;

namespace {

constexpr int gpus = 8;

/// Whole pages that this process has made the kernel write.
double megabytesWritten() {
    QFile counts("/proc/self/io");
    return counts.open(QIODevice::ReadOnly)
               ? QString::fromLatin1(counts.readAll()).section("\nwrite_bytes: ", 1).section(u'\n', 0, 0).toDouble() /
                     1e6
               : 0;
}

Snapshot rigAt(qint64 milliseconds) {
    Snapshot snapshot = test::miningAt(milliseconds / 1000, milliseconds / 7000, gpus);
    snapshot.time = QDateTime::fromMSecsSinceEpoch(test::start * 1000 + milliseconds);
    const auto around = [](double value) { return value * (1 + QRandomGenerator::global()->bounded(0.05)); };
    for (DeviceSnapshot& device : snapshot.devices) {
        device.hashrate = around(3e7);
        device.sensors.coreCelsius = around(65);
        device.sensors.powerWatts = around(180);
        device.shares.acceptedHashes *= 123'456.789;
    }
    return snapshot;
}

void bookTenYears(const QString& folder) {
    Bookings bookings;
    const Rates rates{{{{"main", "kawpow"}, "ravencoin"}}, {{"main", 1e-9}}, Amount{0.3, "EUR"}};
    const QDate last = rigAt(0).time.date();
    for (LedgerRow& row : ledgerRowsOf(rigAt(0), rigAt(9000), rates)) {
        for (row.start = last.addYears(-10); row.start < last; row.start = row.start.addDays(1)) {
            bookings.days.add(row);
            bookings.add(DayPrice{row.start, "ravencoin", {0.02, "EUR"}, "a feed"});
            if (row.gpu.isEmpty())
                bookings.payouts.push_back({row.start, "main", {100, "ravencoin"}});
        }
    }
    HistoryStore(folder, [](LogLevel, const Text& text) { std::puts(qPrintable(text.english())); }).add(bookings);
}

struct Books {
    explicit Books(const QString& folder)
        : miner(Face::Service, {.stateFolder = folder}, Registry(std::vector<AlgorithmPtr>()),
                std::make_unique<SettingsStore>(Settings{.pricePerKilowattHour = 0.3})),
          keeper(miner.addPart<BookKeeper>()) {}

    /// This also waits for what is being written.
    size_t read(const LedgerQuery& query) {
        QEventLoop loop;
        size_t rows = 0;
        miner.ask(request::ReadLedger{query}, &loop, [&](const Result<LedgerPart>& part) {
            rows = part.value().rows.size();
            loop.quit();
        });
        loop.exec();
        return rows;
    }

    LocalMiner miner;
    BookKeeper& keeper;
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder(QCoreApplication::arguments().value(1, ".") + "/history-cost");
    const double hours = QCoreApplication::arguments().value(2, "30").toDouble();
    bookTenYears(folder.path());

    {
        Books books(folder.path());
        books.keeper.setCoinsPerHash("main", 1.234e-9);
        const double before = megabytesWritten();
        const qint64 step = BookKeeper::savingInterval.count();
        for (qint64 time = 0; time < hours * 3.6e6; time += step) {
            for (const qint64 part : {step / 3, step * 2 / 3, step})
                books.miner.takeSnapshot(rigAt(time + part));
            books.keeper.notePrice({books.miner.snapshot().time.date(), "ravencoin", {std::floor(time / 6e5), "EUR"}});
            books.keeper.save();
            books.read({.to = QDate(1970, 1, 1)});
        }
        std::printf("%d GPUs write %.1f MB a day\n", gpus, (megabytesWritten() - before) * 24 / hours);
    }

    std::printf("The file has %.1f MB\n", QFileInfo(HistoryStore::fileIn(folder.path())).size() / 1e6);
    for (const bool byGpu : {false, true}) {
        for (const auto& [name, by] :
             {std::pair{"day", Period::Day}, {"month", Period::Month}, {"year", Period::Year}}) {
            QElapsedTimer timer;
            timer.start();
            Books books(folder.path());
            const size_t rows = books.read({by, byGpu});
            std::printf("Ten years by %s and %s, from a closed file to the first %zu rows: %lld ms\n", name,
                        byGpu ? "GPU" : "profile", rows, timer.elapsed());
        }
    }
}
