#include "core/service/remote/miner_address.h"

#include "core/types/utilities/units.h"

#include <QRegularExpression>

namespace headframe {
namespace {

/// These win over `~/.ssh/config`. Nothing is asked, no key is taken on trust, and nothing is lent to the rig.
constexpr std::array kSshOptions{"BatchMode=yes",
                                 "StrictHostKeyChecking=yes",
                                 "NoHostAuthenticationForLocalhost=no",
                                 "VerifyHostKeyDNS=no",
                                 "UpdateHostKeys=no",
                                 "ClearAllForwardings=yes",
                                 "ForwardAgent=no",
                                 "ForwardX11=no",
                                 "Tunnel=no",
                                 "PermitLocalCommand=no",
                                 "RemoteCommand=none",
                                 "RequestTTY=no",
                                 "ControlMaster=no",
                                 "LogLevel=ERROR",
                                 "Compression=yes",
                                 "ConnectTimeout=15"};

struct Host {
    QString user;
    QString name;
    QString port;
};

/// `ssh` puts user and host into a ProxyCommand, which a shell runs, so both are held to harmless characters.
Result<Host> parseHost(const QString& text) {
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern(R"((?:ssh://)?(?:(?<user>\w[\w.@-]*)@)?)"
                                            R"((?:(?<bare>[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*(?:%\w+)?))"
                                            R"(|(?:(?<name>\w[\w.+-]*)|\[(?<six>[0-9a-fA-F:.]+(?:%\w+)?)\]))"
                                            R"((?::(?<port>[0-9]{1,5}))?)/?)"),
        QRegularExpression::UseUnicodePropertiesOption);
    constexpr qsizetype longest = 300;
    const QRegularExpressionMatch match =
        text.size() > longest ? QRegularExpressionMatch() : form.match(text.trimmed());
    const QString port = match.captured("port");
    if (match.hasMatch() && (port.isEmpty() || port.toUShort() > 0))
        return Host{match.captured("user"), match.captured("bare") + match.captured("name") + match.captured("six"),
                    port};
    // Whatever stands before an @ may be a password.
    return fail(Text::tr("\"%1\" is no host. Write it as host, user@host or user@host:port, "
                         "without a password or options, or use a name from ~/.ssh/config.")
                    .arg(printable(text.contains(u'@') ? "…@" + text.section(u'@', -1) : text, 60)));
}

} // namespace

Result<> checkHost(const QString& host) {
    return parseHost(host).map([](const Host&) {});
}

Result<QStringList> sshArguments(const QString& host) {
    return parseHost(host).map([](const Host& parsed) {
        QStringList arguments;
        for (const char* option : kSshOptions)
            arguments << "-o" << option;
        if (!parsed.user.isEmpty())
            arguments << "-l" << parsed.user;
        if (!parsed.port.isEmpty())
            arguments << "-p" << parsed.port;
        return arguments << "--" << parsed.name << "headframe-cli relay";
    });
}

} // namespace headframe
