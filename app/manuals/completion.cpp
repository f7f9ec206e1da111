#include "app/manuals/completion.h"

namespace headframe::manuals {
namespace {

/// One word for all three shells.
QString quoted(QString text) {
    return u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
}

/// A menu has room for the first sentence.
QString brief(const QString& description) {
    const QString sentence = description.section(". ", 0, 0);
    return sentence.endsWith(u'.') ? sentence.chopped(1) : sentence;
}

/// The body of one branch: a value if the previous word wants one, and otherwise an option or one of `words`.
QString bashBranch(const std::vector<Option>& options, QStringList words, bool takesFile) {
    QString text = "        case $prev in\n";
    for (const Option& option : options) {
        words << option.flags.last();
        if (option.valueName.isEmpty())
            continue;
        QString action = ":";
        if (option.takesFile())
            action = "_filedir";
        else if (!option.choices.isEmpty())
            action = "offered=" + quoted(option.choices.join(u' '));
        text += QString("        %1) %2 ;;\n").arg(option.flags.join(" | "), action);
    }
    const QString offer = "offered=" + quoted(words.join(u' '));
    return text + QString("        *) %1 ;;\n        esac\n        ;;\n")
                      .arg(takesFile ? "if [[ $cur == -* ]]; then " + offer + "; else _filedir; fi" : offer);
}

QString zshArguments(const std::vector<Option>& options) {
    QString text = "_arguments";
    for (const Option& option : options) {
        const QString help = brief(option.description).replace(u'[', R"(\[)").replace(u']', R"(\])");
        QString action = option.choices.isEmpty() ? QString(" ") : u'(' + option.choices.join(u' ') + u')';
        if (option.takesFile())
            action = "_files";
        for (const QString& flag : option.flags) {
            // An option with a value may come again, as each backup pool's do.
            const QString form = option.valueName.isEmpty()
                                     ? QString("%1[%2]").arg(flag, help)
                                     : QString("*%1%2[%3]:%4:%5")
                                           .arg(flag, flag.startsWith("--") ? "=" : "+", help,
                                                QString(option.valueName).replace(u':', R"(\:)"), action);
            text += " \\\n        " + quoted(form);
        }
    }
    return text;
}

QString fishOptions(const QString& start, const std::vector<Option>& options) {
    QString text;
    for (const Option& option : options) {
        text += start;
        for (const QString& flag : option.flags)
            text += flag.startsWith("--") ? " -l " + flag.sliced(2) : " -s " + flag.sliced(1);
        if (!option.valueName.isEmpty())
            text += option.takesFile() ? " -r -F" : " -x";
        if (!option.choices.isEmpty())
            text += " -a " + quoted(option.choices.join(u' '));
        text += " -d " + quoted(brief(option.description)) + u'\n';
    }
    return text;
}

} // namespace

QString bashCompletion(const Program& program) {
    QString branches;
    QStringList names;
    for (const Subcommand& command : program.commands) {
        names << command.name;
        branches += "    " + command.name + ")\n" + bashBranch(command.options, {}, command.takesFile());
    }
    branches += "    *)\n" + bashBranch(program.options, names, false);
    return QString(R"(_%1() {
    local cur prev words cword split command= offered=
    _init_completion -s || return
    ((cword < 2)) || command=${words[1]}
    case $command in
%3    esac
    [[ -z $offered ]] || mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$cur")
}
complete -F _%1 %2
)")
        .arg(QString(program.name).replace(u'-', u'_'), program.name, branches);
}

QString zshCompletion(const Program& program) {
    const QString head = "#compdef " + program.name + "\n\n";
    if (program.commands.empty())
        return head + zshArguments(program.options) + u'\n';
    QString names;
    QString branches;
    for (const Subcommand& command : program.commands) {
        names += "\n    " + quoted(command.name + u':' + brief(command.summary));
        branches += QString("%1)\n    %2%3\n    ;;\n")
                        .arg(command.name, zshArguments(command.options), command.takesFile() ? " ':FILE:_files'" : "");
    }
    return head + QString(R"(local -a subcommands=(%1
)
if ((CURRENT == 2)); then
    %2 \
        ':command:{_describe command subcommands}'
    return
fi
shift words
((CURRENT--))
case $words[1] in
%3esac
)")
                      .arg(names, zshArguments(program.options), branches);
}

QString fishCompletion(const Program& program) {
    const QString complete = "complete -c " + program.name;
    const QString first = program.commands.empty() ? complete : complete + " -n __fish_use_subcommand";
    QString text = complete + " -f\n" + fishOptions(first, program.options);
    for (const Subcommand& command : program.commands) {
        const QString within = complete + " -n " + quoted("__fish_seen_subcommand_from " + command.name);
        text += QString("%1 -a %2 -d %3\n").arg(first, command.name, quoted(brief(command.summary)));
        text += fishOptions(within, command.options) + (command.takesFile() ? within + " -F\n" : "");
    }
    return text;
}

} // namespace headframe::manuals
