#include "app/manuals/man_page.h"

namespace headframe::manuals {
namespace {

/// The leading mark keeps a line that starts with a dot or an apostrophe from being read as a request.
QString roff(QString text) {
    return R"(\&)" + text.replace(u'\\', R"(\e)").replace(u'-', R"(\-)").replace(u'\n', u' ');
}

QString optionList(const std::vector<Option>& options) {
    QStringList lines;
    for (const Option& option : options) {
        QString heading = R"(\fB)" + roff(option.flags.join(", ")) + R"(\fR)";
        if (!option.valueName.isEmpty())
            heading += R"( \fI)" + roff(option.valueName) + R"(\fR)";
        lines << ".TP" << heading << roff(option.description);
        if (option.valueName == "NAME" && !option.choices.isEmpty())
            lines << roff("One of " + option.choices.join(", ") + u'.');
    }
    return lines.join(u'\n');
}

QString commandList(const Program& program) {
    QStringList lines;
    for (const Subcommand& command : program.commands) {
        const QString usage = QString("%1 %2 [options] %3").arg(program.name, command.name, command.operand);
        lines << ".SS " + roff(usage.trimmed()) << roff(command.summary) << optionList(command.options);
    }
    return lines.join(u'\n');
}

} // namespace

QString manPage(const Program& program, QString page, const QString& date) {
    return page.replace("@VERSION@", HEADFRAME_VERSION)
        .replace("@DATE@", date)
        .replace("@OPTIONS@", optionList(program.options))
        .replace("@COMMANDS@", commandList(program));
}

} // namespace headframe::manuals
