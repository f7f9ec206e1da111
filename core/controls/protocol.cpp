#include "core/controls/protocol.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace headframe {
namespace {

struct Quantity {
    const char* key;
    std::optional<int> PowerLimits::* value;
    std::optional<ControlRange> PowerRanges::* range;
};

constexpr Quantity quantities[] = {{"watts", &PowerLimits::watts, &PowerRanges::watts},
                                   {"percent", &PowerLimits::percent, &PowerRanges::percent},
                                   {"coreMegahertz", &PowerLimits::coreMegahertz, &PowerRanges::coreMegahertz}};

QByteArray lineOf(QJsonObject object, const PowerLimits& limits) {
    for (const Quantity& quantity : quantities) {
        if (const std::optional<int> value = limits.*quantity.value)
            object[quantity.key] = *value;
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

Result<PowerLimits> takeLimits(QJsonObject& object) {
    PowerLimits limits;
    for (const Quantity& quantity : quantities) {
        if (!object.contains(quantity.key))
            continue;
        limits.*quantity.value = object.take(quantity.key).toInt(0);
        if (limits.*quantity.value <= 0)
            return fail(Text::tr("\"%1\" must be a whole number above 0.").arg(quantity.key));
    }
    return limits;
}

// The helper is installed apart from the miner, so either may be of a version that knows only the English string.
void putText(QJsonObject& object, const QString& key, const Text& text) {
    object[key] = text.english();
    if (const QJsonValue whole = text.toJson(); whole.isObject())
        object[key + "Text"] = whole;
}

Text textIn(const QJsonObject& object, const QString& key) {
    return Text::fromJson(object.value(object.contains(key + "Text") ? key + "Text" : key));
}

} // namespace

QByteArray toLine(const PowerRequest& request) {
    return lineOf({{"gpu", request.gpu}}, request.limits);
}

QByteArray toLine(const PowerReply& reply) {
    QJsonObject object;
    putText(object, "error", reply.error);
    if (reply.ranges) {
        QJsonObject ranges;
        putText(ranges, "noPower", reply.ranges->noPowerBecause);
        putText(ranges, "noCore", reply.ranges->noCoreBecause);
        for (const Quantity& quantity : quantities) {
            if (const auto range = *reply.ranges.*quantity.range)
                ranges[quantity.key] = QJsonArray{range->lowest, range->highest};
        }
        object["ranges"] = ranges;
    }
    return lineOf(object, reply.inForce);
}

Result<PowerRequest> parsePowerRequest(const QByteArray& line) {
    if (line.size() > kLongestPowerRequest)
        return fail(Text::tr("A request must be at most %1 bytes.").arg(kLongestPowerRequest));
    QJsonObject object = QJsonDocument::fromJson(line).object();
    const QJsonValue gpu = object.take("gpu");
    if (!gpu.isString())
        return fail(Text::tr("A request must be a JSON object on one line, with a PCI address as \"gpu\"."));
    const Result<PowerLimits> limits = takeLimits(object);
    if (!limits)
        return tl::unexpected(limits.error());
    if (!object.isEmpty())
        return fail(Text::tr("A request may hold only \"gpu\", \"watts\", \"percent\" and \"coreMegahertz\"."));
    return PowerRequest{gpu.toString(), *limits};
}

std::optional<PowerReply> parsePowerReply(const QByteArray& line) {
    QJsonObject object = QJsonDocument::fromJson(line).object();
    const Result<PowerLimits> inForce = takeLimits(object);
    if (!inForce || !object.value("error").isString())
        return std::nullopt;
    PowerReply reply{textIn(object, "error"), *inForce};
    if (const QJsonObject ranges = object.value("ranges").toObject(); !ranges.isEmpty()) {
        reply.ranges = {.noPowerBecause = textIn(ranges, "noPower"), .noCoreBecause = textIn(ranges, "noCore")};
        for (const Quantity& quantity : quantities) {
            if (const QJsonValue ends = ranges[quantity.key]; ends.isArray())
                *reply.ranges.*quantity.range = ControlRange{ends[0].toInt(), ends[1].toInt()};
        }
    }
    return reply;
}

} // namespace headframe
