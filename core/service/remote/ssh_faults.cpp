#include "core/service/remote/ssh_faults.h"

#include "core/types/utilities/text.h"
#include "core/types/utilities/units.h"

namespace headframe {
namespace {

/// Any other code is that of the remote command.
constexpr int kSshItselfFailed = 255;
constexpr int kShellFoundNoCommand = 127;

} // namespace

LinkState explainSshExit(const QString& host, int exitCode, const QString& errors) {
    const auto says = [&](const char* words) { return errors.contains(QLatin1String(words)); };
    const QString name = printable(host, 100);
    const QString lastLine = printable(errors.trimmed().section(u'\n', -1));
    if (exitCode == kSshItselfFailed) {
        if (says("REMOTE HOST IDENTIFICATION HAS CHANGED") || says("REVOKED HOST KEY"))
            return {
                LinkStatus::HostKeyChanged,
                Text::tr("The host key of %1 is not the one that you accepted, so it may be another computer. If "
                         "the rig was set up anew, remove the old key with ssh-keygen -R, and log in once with ssh.")
                    .arg(name)};
        if (says("Host key verification failed"))
            return {LinkStatus::HostKeyUnknown,
                    Text::tr("The host key of %1 is not known yet. Log in once with ssh in a terminal, and compare the "
                             "fingerprint that it shows with the rig's.")
                        .arg(name)};
        if (says("Permission denied (") || says("Too many authentication failures"))
            return {LinkStatus::LoginRefused,
                    Text::tr("%1 refused the login. Headframe uses no password: copy your key there with ssh-copy-id, "
                             "and add it to your agent with ssh-add if it has a passphrase.")
                        .arg(name)};
    } else if (exitCode == kShellFoundNoCommand || says("is not recognized as") || says("Command not found")) {
        return {LinkStatus::NotInstalled,
                Text::tr("%1 has no headframe-cli on the PATH that SSH commands get. Install Headframe there, or link "
                         "headframe-cli into /usr/local/bin.")
                    .arg(name)};
    } else if (says("\"relay\" is no command")) {
        return {LinkStatus::OtherVersion,
                Text::tr("The Headframe on %1 is too old to be reached. Update it.").arg(name)};
    }
    return {LinkStatus::Unreachable, lastLine.isEmpty() ? Text::tr("The connection to %1 ended.").arg(name)
                                                        : Text::tr("%1 cannot be reached: %2").arg(name, lastLine)};
}

} // namespace headframe
