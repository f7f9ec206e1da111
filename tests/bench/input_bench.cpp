// Times the reading of block templates, imports and logins, on usual and on the largest inputs.
// Run it with MALLOC_MMAP_THRESHOLD_=131072, or memory that an earlier step freed hides what a later one needs.
#include "core/coins/login.h"
#include "core/import/import.h"
#include "core/pools/nodes/node_protocol.h"
#include "tests/coins/known_addresses.h"
#include "tests/nodes/node_samples.h"

#include <QFile>
#include <QJsonDocument>

#include <cstdio>
#include <ctime>

using namespace headframe;
using namespace headframe::test;

namespace {

/// A figure of Linux's /proc/self/status, in MiB.
double statusMebibytes(const QByteArray& name) {
    QFile file("/proc/self/status");
    const QByteArray status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return status.mid(status.indexOf(name) + name.size(), 9).trimmed().toDouble() / 1024;
}

/// Processor time, the best of three, so that other work on the machine does not count, and the most memory added.
void report(const QString& name, const std::function<void()>& work) {
    if (QFile peak("/proc/self/clear_refs"); peak.open(QIODevice::WriteOnly))
        peak.write("5");
    const double before = statusMebibytes("VmRSS:");
    double best = std::numeric_limits<double>::max();
    for (int round = 0; round < 3; ++round) {
        const std::clock_t start = std::clock();
        work();
        best = std::min(best, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    std::printf("%-60s %9.2f ms %7.1f MiB\n", qPrintable(name), best, statusMebibytes("VmHWM:") - before);
}

void timeTemplate(const QString& size, const AlgorithmTraits& algorithm, const QJsonObject& block) {
    const auto node = createNodeProtocol({}, {}, algorithm);
    const HttpReply reply{200, QJsonDocument(QJsonObject{{"result", block}}).toJson(QJsonDocument::Compact)};
    report("template to job, " + size, [&] { node->readWork(reply).value(); });
    const NodeWork work = node->readWork(reply).value();
    report("solution to request, " + size, [&] { work.submission({.input = work.job.input(0)}); });
}

void timeImport(const QString& name, const QString& text) {
    report("import, " + name, [&] { importText(text, {"kawpow"}).has_value(); });
}

} // namespace

int main() {
    for (const int count : {10, 10'000, 100'000})
        timeTemplate(QString("%1 transactions of 400 bytes").arg(count), kSha256d, sampleTemplate(900'000, count, 400));
    for (const int count : {100, 100'000})
        timeTemplate(QString("Monero, %1 transactions").arg(count), kRandomx, sampleMoneroTemplate(3'851'000, count));
    report("login", [] { checkLogin(kRavencoinAddress, "ravencoin").value(); });
    report("login of 1000 characters", [] { checkLogin(QString(1000, u'z'), "ravencoin").has_value(); });

    const QString command = "miner -a kawpow -o pool.example:1 -u " + kRavencoinAddress + " --fan 70\n";
    timeImport("one command", command);
    for (const QString& piece : QStringList{command, "A=$B\n", "'\"$(", " ", "\n", "-x\n", "/*", "\"a\":1,"})
        timeImport("256 KiB of " + piece.left(8).replace("\n", "\\n"), piece.repeated(kLargestImport / piece.size()));
    QJsonObject keys;
    for (int i = 0; i < 15'000; ++i)
        keys[QString::number(i)] = 1;
    timeImport("JSON with 15,000 keys", QString::fromUtf8(QJsonDocument(keys).toJson(QJsonDocument::Compact)));
}
