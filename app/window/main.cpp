#include "app/window/options.h"
#include "core/coins/secrets.h"
#include "core/console/console.h"
#include "core/desktop/color_scheme.h"
#include "core/engine/engine.h"
#include "core/language/language.h"
#include "core/opencl/driver_child.h"
#include "core/rules/system_surroundings.h"
#include "core/service/last_stop.h"
#include "core/service/parts/log_copy.h"
#include "core/service/parts/standard_parts.h"
#include "core/service/settings_file_store.h"
#include "ui/background/single_instance.h"
#include "ui/background/window_keeper.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QOperatingSystemVersion>

#include <csignal>
#include <cstdio>

using namespace headframe;

namespace {

volatile std::sig_atomic_t askedToEnd = 0;

/// A logout or Ctrl+C ends the program as Quit does, so that the history is saved. Snapshots come often enough to look.
void quitOnSignals(const AppModel& model) {
    const auto askToEnd = [](int) { askedToEnd = 1; };
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, askToEnd);
#ifdef SIGHUP
    // Under nohup it stays ignored.
    if (std::signal(SIGHUP, askToEnd) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
#endif
    QObject::connect(&model, &AppModel::snapshotChanged, &model, [] {
        if (askedToEnd != 0)
            QCoreApplication::exit();
    });
}

/// Qt calls `exit()` when the X server ends, which would skip the destructors that save settings and history. That
/// first destroys its own thread's objects, while all that is static still stands, so one of those does the saving.
struct SaveAtExit {
    SaveAtExit() = default;
    Q_DISABLE_COPY_MOVE(SaveAtExit)
    ~SaveAtExit() {
        if (!miner)
            return;
        supervision::noteQuit();
        // No widget can be touched any more.
        (*miner)->blockSignals(true);
        miner->reset();
        endProcess(1);
    }

    std::optional<LocalMiner>* miner = nullptr;
};

bool lacksDisplay() {
    return QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows &&
           std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
}

void complain(const Text& message) {
    std::fprintf(stderr, "%s\n", qPrintable(message.translated()));
}

int showUntilQuit(LocalMiner& miner, SingleInstance& instance, const QStringList& loginCommand, bool inTray) {
    AppModel model(miner, miner.registry());
    quitOnSignals(model);
    WindowKeeper keeper(model, loginCommand);
    watchColorScheme(&keeper, [&keeper](std::optional<bool> dark) { keeper.setDesktopDark(dark); });

    QObject::connect(&instance, &SingleInstance::startedAgain, &keeper,
                     [&keeper] { keeper.background().showWindow(); });
    // Unlike quit(), exit() cannot be held up by a window that goes to the tray when it is closed.
    QObject::connect(&keeper, &WindowKeeper::quitWanted, [] { QApplication::exit(); });
    keeper.background().open(inTray, supervision::lastRestart());
    // After a crash it goes on as its owner last asked: stopped, mining or paused.
    if (supervision::lastRestart())
        miner.endInterruption();
    keeper.lookForNeighbours();

    const int exitCode = QApplication::exec();
    supervision::noteQuit();
    return exitCode;
}

int runWindow(int argc, char** argv) {
    // Qt would abort, even for --help.
    const bool noDisplay = lacksDisplay();
    if (noDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Headframe");
    QApplication::setApplicationVersion(HEADFRAME_VERSION);
    QApplication::setDesktopFileName("headframe");

    Paths paths = Paths::standard();
    // Before the real parse, whose help and complaints are in that language too.
    QCommandLineParser early;
    early.addOptions(WindowOptions().all());
    early.parse(QApplication::arguments());
    if (early.isSet("config"))
        paths.settingsFile = QFileInfo(early.value("config")).absoluteFilePath();
    useLanguage(savedLanguage(paths.settingsFile));

    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        Text::tr("An open, fee-free miner. Without a display, use headframe-cli.").translated());
    arguments.addHelpOption();
    arguments.addVersionOption();
    const WindowOptions options;
    arguments.addOptions(options.all());
    const auto& [config, inTray, trace] = options;
    if (std::ranges::any_of(QApplication::arguments().mid(1), pathHoldsWalletSecret)) {
        complain(
            walletSecretRefusal(Text::tr("The command line holds a private key or recovery phrase.")).value().message);
        return 2;
    }
    if (!arguments.parse(QApplication::arguments()) || !arguments.positionalArguments().isEmpty()) {
        complain(Text::sentences({arguments.errorText().isEmpty() ? Text::tr("Only options are taken.")
                                                                  : Text::verbatim(arguments.errorText()),
                                  Text::tr("See headframe --help.")}));
        return 2;
    }
    arguments.process(application);
    if (noDisplay && QApplication::platformName() == "offscreen") {
        complain(Text::tr("There is no display to open a window on; use headframe-cli here."));
        return 1;
    }

    SingleInstance instance(paths.stateFolder);
    if (!instance.claim()) {
        const bool hasOwnOptions = arguments.isSet(config) || arguments.isSet(trace);
        complain(hasOwnOptions ? Text::tr("Headframe is already open; quit it first to use these options.")
                               : Text::tr("Headframe is already open."));
        return hasOwnOptions ? 1 : 0;
    }
    Engine engine({.registry = Registry::standard(paths.cacheFolder),
                   .cacheFolder = paths.cacheFolder,
                   .stateFolder = paths.stateFolder,
                   .traceOpenCl = arguments.isSet(trace),
                   .openSurroundings = openSystemSurroundings});
    std::optional<LocalMiner> ownMiner;
    LocalMiner& miner = ownMiner.emplace(Face::Window, paths, engine.registry(),
                                         std::make_unique<SettingsFileStore>(paths.settingsFile));
    miner.addPart<LogCopy>(LogFile{paths.stateFolder});
    addStandardParts(miner);
    miner.connectTo(engine);
    QStringList loginCommand{QApplication::applicationFilePath(), "--in-tray"};
    if (arguments.isSet(config))
        loginCommand << "--config" << paths.settingsFile;
    thread_local SaveAtExit saveAtExit;
    saveAtExit.miner = &ownMiner;
    const int exitCode = showUntilQuit(miner, instance, loginCommand, arguments.isSet(inTray));
    if (miner.snapshot().running)
        stopForQuit(miner);
    saveAtExit.miner = nullptr;
    return exitCode;
}

} // namespace

int main(int argc, char** argv) {
    prepareDrivers(argc, argv);
    endProcess(supervision::run([&] { return runWindow(argc, argv); }));
}
