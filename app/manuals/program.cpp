#include "app/manuals/program.h"

#include "app/cli/commands.h"
#include "app/window/options.h"
#include "core/coins/coin.h"
#include "core/pools/stratum/dialects.h"

namespace headframe::manuals {
namespace {

/// By the option's long name.
QMap<QString, QStringList> knownChoices() {
    QMap<QString, QStringList> choices{{"device", {"gpu", "cpu", "all"}}};
    const Registry registry = Registry::standard({});
    for (const AlgorithmPtr& algorithm : registry.all())
        choices["algo"] << algorithm->traits().name;
    for (const Coin& coin : knownCoins()) {
        if (registry.find(coin.algorithm))
            choices["coin"] << coin.id;
    }
    for (const stratum::Dialect& dialect : stratum::allDialects())
        choices["dialect"] << dialect.name;
    return choices;
}

std::vector<Option> describe(const QList<QCommandLineOption>& declared) {
    static const QMap<QString, QStringList> choices = knownChoices();
    std::vector<Option> options;
    for (const QCommandLineOption& option : declared) {
        if (option.flags().testFlag(QCommandLineOption::HiddenFromHelp))
            continue;
        QStringList flags;
        for (const QString& name : option.names())
            flags << (name.size() == 1 ? "-" : "--") + name;
        options.push_back({flags, option.description(), option.valueName(), choices.value(option.names().last())});
    }
    return options;
}

QList<QCommandLineOption> helpAndVersion(const QString& versionLetter) {
    return {{{"h", "help"}, "Show the help."}, {{versionLetter, "version"}, "Print the version."}};
}

} // namespace

Program commandLineProgram() {
    Program program{"headframe-cli", describe(helpAndVersion("V"))};
    for (const cli::Command& command : cli::allCommands())
        program.commands.push_back({command.name, command.summary.english(),
                                    describe(cli::forParser(command.options + cli::commonOptions())), command.operand});
    return program;
}

Program windowProgram() {
    return {"headframe", describe(WindowOptions().all() + helpAndVersion("v"))};
}

} // namespace headframe::manuals
