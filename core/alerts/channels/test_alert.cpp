#include "core/alerts/channels/test_alert.h"

#include "core/alerts/channels/delivery.h"

#include <QTimer>

namespace headframe {

void sendTestAlert(Channel channel, const AlertSettings& settings, const QString& hostName, QObject* context,
                   const std::function<void(const Result<>&)>& done) {
    const Result<Destination> destination = Destination::of(channel, settings);
    if (!destination)
        return QTimer::singleShot(0, context, [done, error = destination.error()] { done(tl::unexpected(error)); });
    const Alert alert =
        makeAlert(AlertKind::News, AlertCause::Test, QDateTime::currentDateTime(), Text::tr("This is a test"),
                  Text::tr("Headframe's alerts about this rig will arrive here. There is nothing to do."));
    deliver(*destination, rigNameOf(settings, hostName), alert, context, [done](const Delivery& delivery) {
        done(delivery.outcome == Delivery::Outcome::Sent ? Result<>() : fail(delivery.problem));
    });
}

} // namespace headframe
