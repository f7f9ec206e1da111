#include "app/cli/commands.h"

namespace headframe::cli {

std::vector<Command> allCommands() {
    return {
        mineCommand(),    statusCommand(),   startCommand(),     stopCommand(),    pauseCommand(),
        devicesCommand(), doctorCommand(),   benchmarkCommand(), tuneCommand(),    powerCommand(),
        profitCommand(),  balanceCommand(),  hashCommand(),      historyCommand(), importCommand(),
        poolsCommand(),   settingsCommand(), alertsCommand(),    relayCommand(),
    };
}

QList<Option> commonOptions() {
    return {{"json", Text::tr("Print JSON, one object a line.")}, {{"h", "help"}, Text::tr("Show this help.")}};
}

} // namespace headframe::cli
