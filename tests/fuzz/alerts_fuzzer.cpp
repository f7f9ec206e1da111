#include "core/alerts/channels/delivery.h"
#include "core/alerts/rules/wallet_filter.h"
#include "tests/fuzz/fit_to_show.h"

#include <QJsonDocument>

#include <cmath>

using namespace headframe;

// Five lines: a URL or topic, a token, a Retry-After header, a reply's body that also serves as a pool's words, and
// its status.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const QStringList lines = QString::fromUtf8(data, static_cast<qsizetype>(size)).split(u'\n');
    const QString url = lines.value(0);
    const QString token = lines.value(1);
    const AlertSettings settings{.ntfy = {.topic = url, .token = token},
                                 .telegram = {url, token, "1"},
                                 .discord = {url},
                                 .webhook = {url, token},
                                 .heartbeat = {url}};
    const Settings logins{.profiles = {{.pools = {{.url = url, .user = token}}}}};
    const Alert alert{.text = Text::verbatim(withoutLogins(lines.value(3), logins))};
    for (const Channel channel : kAllChannels) {
        const Result<Destination> destination = Destination::of(channel, settings);
        if (!destination)
            continue;
        const HttpRequest request = ChannelProtocol::request(*destination, token, alert);
        if (request.headers.value("Authorization").contains('\r') ||
            QJsonDocument::fromJson(request.body)["content"].toString().size() > 2000)
            qFatal("A request breaks its service's rules.");
        const QByteArray asked = lines.value(2).toUtf8();
        const HttpReply reply{
            lines.value(4, "429").left(3).toInt(),
            lines.value(3).toUtf8(),
            {{"retry-after", asked}, {"x-ratelimit-remaining", "0"}, {"x-ratelimit-reset-after", asked}}};
        const Delivery delivery = ChannelProtocol::read(*destination, reply);
        if (const Seconds wait = delivery.wait;
            std::isnan(wait.count()) || wait.count() < 0 || wait > std::chrono::hours(24))
            qFatal("A wait is out of range.");
        if (delivery.outcome != Delivery::Outcome::Sent)
            test::requireFitToShow(delivery.problem);
    }
    return 0;
}
