#pragma once

#include "app/cli/command.h"

namespace headframe::cli {

/// The one table behind the parser, --help, the manual page and the shell completion.
std::vector<Command> allCommands();
/// What every command takes besides its own options.
QList<Option> commonOptions();

// Each is defined in the file of its name.
Command mineCommand();
Command devicesCommand();
Command doctorCommand();
Command benchmarkCommand();
Command tuneCommand();
Command powerCommand();
Command profitCommand();
Command balanceCommand();
Command hashCommand();
Command historyCommand();
Command importCommand();
Command poolsCommand();
Command settingsCommand();
Command alertsCommand();
Command relayCommand();

// These are in control_commands.cpp.
Command statusCommand();
Command startCommand();
Command stopCommand();
Command pauseCommand();

} // namespace headframe::cli
