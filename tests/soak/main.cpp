// Drives the engine and the service faster than life and audits them. docs/testing.md says what must hold.

#include "core/opencl/driver_child.h"
#include "tests/soak/soak_run.h"

#include <QCommandLineParser>
#include <QTemporaryDir>

#include <cstdio>

using namespace headframe;
using namespace headframe::soak;

namespace {

void printTable(const QJsonObject& report) {
    for (const QString& section : report.keys()) {
        const QJsonObject rows = report[section].toObject();
        for (const QString& name : rows.keys()) {
            const QVariant value = rows[name].toVariant();
            std::printf("%-18s %-20s %s\n", qPrintable(section), qPrintable(name),
                        qPrintable(rows[name].isArray() ? value.toStringList().join(" -> ") : value.toString()));
        }
    }
    const QStringList broken = report["broken"].toVariant().toStringList();
    std::printf("%s\n", broken.isEmpty() ? "Everything held." : qPrintable("BROKEN: " + broken.join("\nBROKEN: ")));
}

} // namespace

int main(int argc, char** argv) {
    prepareDrivers(argc, argv);
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({
        {"seconds", "About how long to run.", "N", "60"},
        {"seed", "Decides the disturbances. Default: a random one.", "N"},
        {"device",
         "simulated (16 GPUs), service (6 of them behind the whole service), opencl (any runtime, small DAGs), gpu "
         "(full DAGs), processor or processor-light (RandomX with and without its dataset).",
         "KIND", "simulated"},
        {"algo", "Only these algorithms, with commas between.", "NAMES"},
        {"intensity", "The most that a device is asked for.", "PERCENT", "100"},
        {"ignore-memory", "Let memory grow, as it does under a sanitizer."},
        {"log", "Print the engine's log."},
        {"json", "Report in JSON."},
    });
    parser.process(application);

    const QTemporaryDir scratch;
    const SoakOptions options{.duration = Seconds(parser.value("seconds").toDouble()),
                              .seed = parser.isSet("seed") ? parser.value("seed").toUInt()
                                                           : QRandomGenerator::global()->generate(),
                              .intensityPercent = std::clamp(parser.value("intensity").toInt(), 2, 100),
                              .judgesMemory = !parser.isSet("ignore-memory"),
                              .printsLog = parser.isSet("log"),
                              .stateFolder = scratch.filePath("state")};
    const auto equipment =
        equip(parser.value("device"), parser.value("algo").split(u',', Qt::SkipEmptyParts), scratch.filePath("cache"));
    if (!equipment || options.duration <= Seconds::zero()) {
        std::fprintf(stderr, "%s\n",
                     equipment ? "--seconds takes a number above 0." : qPrintable(equipment.error().message.english()));
        return 2;
    }

    const QJsonObject report = runSoak(*equipment, options);
    if (parser.isSet("json"))
        std::printf("%s\n", QJsonDocument(report).toJson(QJsonDocument::Compact).constData());
    else
        printTable(report);
    return report["broken"].toArray().isEmpty() ? 0 : 1;
}
