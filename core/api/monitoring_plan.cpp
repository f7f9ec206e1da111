#include "core/api/monitoring_plan.h"

#include "core/types/utilities/units.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

namespace headframe::api {
namespace {

constexpr int kShortestToken = 16;
constexpr int kLongestToken = 512;

/// Empty text is no address. Names are not looked up, since what they stand for can change.
Result<std::optional<ListenAddress>> parseAddress(const QString& written, const Text& refusal) {
    static const QRegularExpression form(
        R"(^(?:(?:http://)?(?:\[([^\]]+)\]|(\d+(?:\.\d+){3})|localhost):)?(\d{1,5})/?$)",
        QRegularExpression::CaseInsensitiveOption);
    if (written.trimmed().isEmpty())
        return std::nullopt;
    const auto match = form.match(written.trimmed());
    const QString host = match.captured(1) + match.captured(2);
    bool portFits = false;
    const ListenAddress address{QHostAddress(host.isEmpty() ? "127.0.0.1" : host),
                                match.captured(3).toUShort(&portFits)};
    if (portFits && !address.host.isNull())
        return address;
    return fail(refusal);
}

Result<QString> readToken(const MonitoringSettings& settings) {
    if (settings.tokenFile.isEmpty())
        return settings.token;
    if (!settings.token.isEmpty())
        return fail(Text::tr("Both a token and a token file are set; remove one of them."));
    // The path is not quoted, in case the token itself was given in its place.
    QFile file(settings.tokenFile);
    if (!file.open(QIODevice::ReadOnly))
        return fail(
            Text::tr("Cannot read the token file: %1. Check its path and permissions.").arg(file.errorString()));
    const QString token = QTextStream(file.read(4 * kLongestToken)).readAll().trimmed();
    if (token.isEmpty())
        return fail(Text::tr("The token file is empty; write the token into it."));
    return token;
}

} // namespace

QString ListenAddress::toString() const {
    const QString name = host.toString();
    return (name.contains(u':') ? u'[' + name + u']' : name) + u':' + QString::number(port);
}

bool CgminerPlan::admits(const QHostAddress& client) const {
    // A socket that takes both families shows an IPv4 client as ::ffff:a.b.c.d.
    bool isV4 = false;
    const QHostAddress asV4(client.toIPv4Address(&isV4));
    const QHostAddress& plain = isV4 ? asV4 : client;
    return plain.isLoopback() ||
           std::ranges::any_of(allowed, [&](const auto& network) { return plain.isInSubnet(network); });
}

Result<HttpPlan> planHttp(const MonitoringSettings& settings) {
    const auto address = parseAddress(
        settings.http,
        Text::tr(
            "The HTTP endpoint's address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.")
            .arg(usualHttpPort));
    if (!address)
        return tl::unexpected(address.error());
    if (!*address)
        return HttpPlan();
    const Result<QString> token = readToken(settings);
    if (!token)
        return tl::unexpected(token.error());
    if (token->isEmpty() && !(*address)->host.isLoopback())
        return fail(Text::tr("Other computers can reach %1, so it needs a token; set one, or give only a port.")
                        .arg((*address)->toString()));
    static const QRegularExpression form(QString("^[!-~]{%1,%2}$").arg(kShortestToken).arg(kLongestToken));
    if (!token->isEmpty() && !form.match(*token).hasMatch())
        return fail(Text::tr("The token must be %1 to %2 ASCII characters without spaces; choose a long random one.")
                        .arg(kShortestToken)
                        .arg(kLongestToken));
    return HttpPlan{*address, token->toLatin1()};
}

Result<CgminerPlan> planCgminer(const MonitoringSettings& settings) {
    const auto address = parseAddress(
        settings.cgminer,
        Text::tr(
            "The cgminer API's address must be a port, such as %1, or an IP address and a port, such as 0.0.0.0:%1.")
            .arg(usualCgminerPort));
    if (!address)
        return tl::unexpected(address.error());
    CgminerPlan plan{*address};
    if (!plan.address)
        return plan;
    for (const QString& written : settings.cgminerAllow) {
        plan.allowed << QHostAddress::parseSubnet(written.trimmed());
        // Qt would read "192.168.1" as a whole network, where cgminer reads one address.
        const bool isCutShort = !written.contains(u'/') && !written.contains(u':') && written.count(u'.') != 3;
        if (plan.allowed.last().first.isNull() || isCutShort)
            return fail(Text::tr("\"%1\" in the cgminer API's allow-list is no IP address or network; write it like "
                                 "192.168.1.20 or 192.168.1.0/24.")
                            .arg(printable(written, 50)));
    }
    if (plan.allowed.isEmpty() && !plan.address->host.isLoopback())
        return fail(Text::tr("Other computers can reach %1, so it needs an allow-list; name the computers that may "
                             "ask, or give only a port.")
                        .arg(plan.address->toString()));
    return plan;
}

Result<> checkMonitoring(const MonitoringSettings& settings) {
    return planHttp(settings).and_then([&](const HttpPlan&) { return planCgminer(settings); }).map([](const auto&) {});
}

} // namespace headframe::api
