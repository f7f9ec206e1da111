#pragma once

#include <QCommandLineOption>

#include <vector>

namespace headframe::manuals {

struct Option {
    /// With their dashes, the short one first.
    QStringList flags;
    QString description;
    /// Empty for a switch.
    QString valueName;
    /// The values worth offering, where they are known.
    QStringList choices;

    bool takesFile() const { return valueName == "FILE"; }
};

struct Subcommand {
    QString name;
    QString summary;
    std::vector<Option> options;
    /// The name of its positional argument, or empty.
    QString operand;

    bool takesFile() const { return operand == "FILE"; }
};

/// What a program takes on its command line.
struct Program {
    QString name;
    /// Those that stand without a command.
    std::vector<Option> options;
    std::vector<Subcommand> commands;
};

Program commandLineProgram();
Program windowProgram();

} // namespace headframe::manuals
