#include "app/cli/command_miner.h"
#include "app/cli/commands.h"
#include "app/cli/listed_words.h"
#include "app/cli/secret_arguments.h"
#include "core/coins/secrets.h"
#include "core/console/command_line.h"
#include "core/console/output_queue.h"
#include "core/language/language.h"
#include "core/opencl/driver_child.h"
#include "core/supervision/supervision.h"
#include "core/types/utilities/columns.h"
#include "core/types/utilities/units.h"

#include <QCoreApplication>
#include <QFileInfo>

using namespace headframe;
using namespace headframe::cli;

namespace {

Text overview(const std::vector<Command>& commands) {
    Texts list{Text::tr("Commands:")};
    for (const Command& command : commands)
        list.push_back(Text::join({Text::verbatim(padded(command.name, 10)), command.summary}, " "));
    const Texts opening{Text::tr("Usage: headframe-cli COMMAND [options]"), Text::tr("An open, fee-free miner.")};
    const Texts hints{Text::tr("Every command takes --help and --json. --version prints the version."),
                      Text::tr("To try it with no wallet or network: headframe-cli mine --practice")};
    return Text::join({Text::join(opening, "\n"), Text::join(list, "\n  "), Text::join(hints, "\n")}, "\n\n");
}

/// Before the real parse, whose complaints are in that language too.
void chooseLanguage(const Command* command, const QStringList& words) {
    if (words.contains("--json"))
        return;
    QCommandLineParser parser;
    parser.addOptions(forParser(command != nullptr ? command->options : QList<Option>()));
    parser.parse(words);
    const bool namesFile = parser.optionNames().contains("config") || parser.optionNames().contains("c");
    const QString file = namesFile ? parser.value("config") : Paths::standard().settingsFile;
    // A pipe can be read only once, and that is left to the command.
    useLanguage(QFileInfo(file).isFile() ? savedLanguage(file) : Language::System);
}

int parseAndRun(const Command& command, QStringList words) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary.translated());
    parser.addOptions(forParser(command.options + commonOptions()));
    if (!command.operand.isEmpty())
        parser.addPositionalArgument(command.operand, {});
    const Text seeHelp = Text::tr("See headframe-cli %1 --help.").arg(command.name);

    words.removeAt(1);
    const bool parsed = parser.parse(words);
    refuseWalletSecrets(parser, forParser(command.options), words);
    if (!parsed)
        throw CommandError(kBadUsage, Text::sentences({Text::verbatim(printable(parser.errorText())), seeHelp}));
    if (parser.isSet("help")) {
        printLine(
            Text::tr("Usage: headframe-cli %1 [options] %2").arg(command.name, command.operand).translated().trimmed() +
            u'\n' + parser.helpText().section(u'\n', 1).trimmed());
        return kSuccess;
    }
    // A stray word is not repeated, because it may be a password.
    if (!command.operand.startsWith(u'[') && parser.positionalArguments().size() != (command.operand.isEmpty() ? 0 : 1))
        throw CommandError(kBadUsage,
                           Text::sentences({command.operand.isEmpty() ? Text::tr("A word belongs to no option.")
                                                                      : Text::tr("Give one %1.").arg(command.operand),
                                            seeHelp}));
    const Paths paths = Paths::standard();
    return command.run({parser, parser.isSet("json"), paths, Registry::standard(paths.cacheFolder)});
}

int run(const std::vector<Command>& commands, const Command* command, const QStringList& words) {
    try {
        if (command != nullptr)
            return parseAndRun(*command, words);
        const QString first = words.value(1);
        if (first == "--version" || first == "-V") {
            printLine(QString("headframe-cli " HEADFRAME_VERSION));
        } else if (first == "--help" || first == "-h" || first == "help") {
            printLine(overview(commands));
        } else if (words.size() < 2) {
            printToStderr(overview(commands));
            return kBadUsage;
        } else if (holdsWalletSecret(first)) {
            throw CommandError(kBadUsage,
                               walletSecretRefusal(Text::tr("The command line holds a private key or recovery phrase."))
                                   .value()
                                   .message);
        } else {
            throw CommandError(
                kBadUsage, Text::tr("\"%1\" is no command; start with one, such as mine, or see headframe-cli --help.")
                               .arg(printable(first.section(u'=', 0, 0), 40)));
        }
        return kSuccess;
    } catch (const CommandError& error) {
        if (words.contains("--json"))
            printJson({{"error", error.message.english()}});
        printToStderr(error.message);
        return error.code;
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<Command> commands = allCommands();
    const auto named = std::ranges::find(commands, QString(argc > 1 ? argv[1] : ""), &Command::name);
    const Command* command = named == commands.end() ? nullptr : &*named;
    const QStringList words = takeCommandLine(argc, argv, [command](const QStringList& all) {
        return command == nullptr ? all : withoutPasswords(all, forParser(command->options));
    });
    prepareDrivers(argc, argv);
    useUtf8Console();
    queueQtMessages();
    const bool supervised = command != nullptr && command->supervised;
    // The code that PCRE2 compiles reads past the end of texts, harmlessly, and buries real faults in valgrind's
    // report. Mining matches too little to gain from it.
    if (supervised)
        qputenv("QT_ENABLE_REGEXP_JIT", "0");

    const auto program = [&] {
        const QCoreApplication application(argc, argv);
        chooseLanguage(command, words);
        return run(commands, command, words);
    };
    const int exitCode = supervised ? supervision::run(program) : program();
    // A result waits for its reader, as in a pager. A miner's log does not keep it from ending.
    while (!awaitOutput(lastOutputWait) && !supervised && !wasInterrupted()) {
    }
    endProcess(exitCode);
}
