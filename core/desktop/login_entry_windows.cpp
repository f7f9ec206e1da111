// The uninstaller, packaging/windows/installer.nsi, removes the same two values.

#include "core/desktop/login_entry.h"
#include "core/system/windows_api.h"

#include <QDir>
#include <QRegularExpression>

#include <array>

namespace headframe {
namespace {

constexpr auto runKey = LR"(Software\Microsoft\Windows\CurrentVersion\Run)";
/// Where Settings and Task Manager switch an entry off, by making the first byte of its value odd.
constexpr auto approvalKey = LR"(Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run)";
constexpr auto entryName = L"Headframe";
/// Windows ignores a longer command, and says nothing.
constexpr qsizetype longestCommand = 260;

/// As CommandLineToArgvW reads it: backslashes escape only before a quote.
QString quoteArgument(QString argument) {
    static const QRegularExpression quote(R"-((\\*)")-");
    static const QRegularExpression lastBackslashes(R"((\\+)\z)");
    return u'"' + argument.replace(quote, R"(\1\1\")").replace(lastBackslashes, R"(\1\1)") + u'"';
}

LSTATUS deleteEntry(const wchar_t* key) {
    const LSTATUS status = RegDeleteKeyValueW(HKEY_CURRENT_USER, key, entryName);
    return status == ERROR_FILE_NOT_FOUND ? ERROR_SUCCESS : status;
}

Result<> outcomeOf(LSTATUS status) {
    if (status == ERROR_SUCCESS)
        return {};
    return fail(Text::tr("Cannot change the programs that start at login (%1); an antivirus product or a policy may "
                         "forbid it.")
                    .arg(win::describeError(DWORD(status))));
}

} // namespace

bool startsAtLogin() {
    std::array<BYTE, 64> approval{};
    DWORD bytes = approval.size();
    RegGetValueW(HKEY_CURRENT_USER, approvalKey, entryName, RRF_RT_REG_BINARY, nullptr, approval.data(), &bytes);
    return approval[0] % 2 == 0 &&
           RegGetValueW(HKEY_CURRENT_USER, runKey, entryName, RRF_RT_ANY, nullptr, nullptr, nullptr) == ERROR_SUCCESS;
}

Result<> addLoginEntry(const QStringList& command) {
    QString line = quoteArgument(QDir::toNativeSeparators(command.first()));
    for (const QString& argument : command.sliced(1))
        line += u' ' + quoteArgument(argument);
    if (line.size() > longestCommand) {
        return fail(Text::tr("Windows starts no command of more than %1 characters at login; move Headframe or its "
                             "settings file to a shorter path.")
                        .arg(longestCommand));
    }
    const auto bytes = DWORD((line.size() + 1) * sizeof(wchar_t));
    return outcomeOf(RegSetKeyValueW(HKEY_CURRENT_USER, runKey, entryName, REG_SZ, win::wide(line), bytes))
        .and_then([] { return outcomeOf(deleteEntry(approvalKey)); });
}

Result<> removeLoginEntry() {
    return outcomeOf(deleteEntry(runKey)).and_then([] { return outcomeOf(deleteEntry(approvalKey)); });
}

} // namespace headframe
