// Follows freedesktop.org's Autostart and Desktop Entry specifications.

#include "core/desktop/login_entry.h"
#include "core/storage/whole_file.h"
#include "core/system/system_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace headframe {
namespace {

QString entryPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/autostart/headframe.desktop";
}

QString escapeValue(QString value) {
    return value.replace(u'\\', R"(\\)").replace(u'\n', R"(\n)").replace(u'\r', R"(\r)");
}

QString quoteArgument(QString argument) {
    static const QRegularExpression special(R"((["`$\\]))");
    return u'"' + argument.replace(special, R"(\\1)").replace(u'%', "%%") + u'"';
}

} // namespace

bool startsAtLogin() {
    // Desktops switch an entry off by marking it.
    static const QRegularExpression off(R"(^(Hidden\s*=\s*true|X-\w+-Autostart-enabled\s*=\s*false))",
                                        QRegularExpression::MultilineOption);
    const QString entry = readSystemText(entryPath());
    return !entry.isEmpty() && !entry.contains(off);
}

Result<> addLoginEntry(const QStringList& command) {
    QStringList quoted;
    std::ranges::transform(command, std::back_inserter(quoted), quoteArgument);
    // With TryExec, the entry does nothing once Headframe has been uninstalled.
    const QString entry = QString("[Desktop Entry]\nType=Application\nName=Headframe\nIcon=headframe\n"
                                  "Comment=Opens the Headframe miner\nTryExec=%1\nExec=%2\n")
                              .arg(escapeValue(command.first()), escapeValue(quoted.join(u' ')));
    return writeWholeFile(entryPath(), entry.toUtf8());
}

Result<> removeLoginEntry() {
    QFile file(entryPath());
    if (file.exists() && !file.remove())
        return fail(Text::tr("Cannot remove %1 (%2); delete it by hand.").arg(file.fileName(), file.errorString()));
    return {};
}

} // namespace headframe
