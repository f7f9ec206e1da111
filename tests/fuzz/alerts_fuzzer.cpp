#include "core/alerts/channels/delivery.h"
#include "core/alerts/rules/wallet_filter.h"

#include <QJsonDocument>

#include <cmath>

using namespace headframe;

// Four lines: a URL or topic, a token, a Retry-After header, and a reply's body that also serves as a pool's words.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const QStringList lines = QString::fromUtf8(data, static_cast<qsizetype>(size)).split(u'\n');
    const QString url = lines.value(0);
    const QString token = lines.value(1);
    const AlertSettings settings{.ntfy = {.topic = url, .token = token},
                                 .telegram = {url, token, "1"},
                                 .discord = {url},
                                 .webhook = {url, token},
                                 .heartbeat = {url}};
    const Alert alert{.text = withoutLogins(lines.value(3), {.profiles = {{.pools = {{.url = url, .user = token}}}}})};
    for (const Channel channel : kAllChannels) {
        const Result<Destination> destination = Destination::of(channel, settings);
        if (!destination)
            continue;
        const HttpRequest request = ChannelProtocol::request(*destination, token, alert);
        if (request.headers.value("Authorization").contains('\r') ||
            QJsonDocument::fromJson(request.body)["content"].toString().size() > 2000)
            qFatal("A request breaks its service's rules.");
        const HttpReply reply{429, lines.value(3).toUtf8(), {{"retry-after", lines.value(2).toUtf8()}}};
        if (const Seconds wait = ChannelProtocol::read(*destination, reply).wait;
            std::isnan(wait.count()) || wait.count() < 0 || wait > std::chrono::hours(24))
            qFatal("A wait is out of range.");
    }
    return 0;
}
