#pragma once

// Internal to core/desktop on Linux.

#include <QDBusConnection>
#include <QDBusMessage>

#include <optional>

namespace headframe {

struct BusObject {
    const char* service;
    const char* path;
    const char* interface;

    /// Blocks for two seconds at most, and starts no service. Gives the first value of the reply, or nothing on error.
    std::optional<QVariant> call(const QDBusConnection& bus, const char* method,
                                 const QVariantList& arguments = {}) const {
        QDBusMessage message = QDBusMessage::createMethodCall(service, path, interface, method);
        message.setArguments(arguments);
        message.setAutoStartService(false);
        const QDBusMessage reply = bus.call(message, QDBus::Block, 2000);
        return reply.type() == QDBusMessage::ReplyMessage ? std::optional(reply.arguments().value(0)) : std::nullopt;
    }
};

} // namespace headframe
