#pragma once

#include "core/types/utilities/result.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace headframe::stratum {

/// One line of any stratum dialect, in either direction.
struct Message {
    QJsonValue id;
    /// Empty in a reply.
    QString method;
    QJsonArray params;
    /// The parameters where they are an object, as in Monero's dialect.
    QJsonObject named;
    QJsonValue result;
    /// The other side's own words, unfiltered, in whichever form the error came. They can be empty.
    std::optional<QString> error;
    int errorCode = 0;
    /// The whole line, for members that only one dialect has.
    QJsonObject members;

    /// Undefined beyond the last.
    QJsonValue param(qsizetype at) const { return QJsonValue(params)[at]; }
    bool hasHash(qsizetype at) const;
    /// Whether, as a reply, it says yes.
    bool agrees() const;
    /// Whether its error matches this regular expression, in any case.
    bool errorMentions(const char* pattern) const;
    bool saysStale() const;
    bool saysUnknownMethod() const;
};

/// The error is a sentence about what the pool sent.
Result<Message> parseMessage(const QByteArray& line);

struct Request {
    QString method;
    QJsonArray params;
    /// A top-level member that only ETHPROXY and Zano have, or empty.
    QString worker;
    /// Sent in place of `params`, unless empty.
    QJsonObject named;
};

/// These give lines without their ending.
QByteArray requestLine(const QJsonValue& id, const Request& request);
QByteArray resultLine(const QJsonValue& id, const QJsonValue& result);
QByteArray errorLine(const QJsonValue& id, int code, const QString& text);

} // namespace headframe::stratum
