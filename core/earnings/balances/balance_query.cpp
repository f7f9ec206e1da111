#include "core/earnings/balances/balance_query.h"

#include "core/pools/transport/web_request.h"
#include "core/types/utilities/units.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace headframe {
namespace {

/// More than any coin has.
constexpr double kMostCoins = 1e15;

Result<QJsonObject> objectOf(int httpStatus, const QByteArray& body) {
    if (httpStatus != 200)
        return fail(Text::tr("The pool answered with HTTP status %1.").arg(httpStatus));
    const QJsonDocument document = QJsonDocument::fromJson(body);
    if (!document.isObject())
        return fail(Text::tr("The pool's answer is not a JSON object."));
    return document.object();
}

/// Null where there is none.
QJsonValue valueAt(const QJsonObject& object, const QString& path) {
    QJsonValue value = object;
    for (const QString& key : path.split(u'.'))
        value = value.toObject().value(key);
    return path.isEmpty() || value.isUndefined() ? QJsonValue() : value;
}

/// Pools write numbers with and without quotes.
std::optional<double> amountOf(const QJsonValue& value, double unitsPerCoin) {
    bool isNumber = value.isDouble();
    const double coins = (isNumber ? value.toDouble() : value.toString().toDouble(&isNumber)) / unitsPerCoin;
    return isNumber && coins >= 0 && coins <= kMostCoins ? std::optional(coins) : std::nullopt;
}

tl::unexpected<Error> noAmountAt(const QString& path) {
    return fail(Text::tr("The pool's answer has no valid amount at \"%1\". If its "
                         "interface has changed, correct it in your presets file.")
                    .arg(printable(path, 60)));
}

} // namespace

BalanceAnswer readBalance(const BalanceApi& api, int httpStatus, const QByteArray& body, double unitsPerCoin,
                          const QJsonObject& payouts) {
    if (httpStatus == 404)
        return std::nullopt;
    const Result<QJsonObject> answer = objectOf(httpStatus, body);
    if (!answer)
        return tl::unexpected(answer.error());
    const auto value = [&](const QString& path) {
        return valueAt(path == api.paid && !api.paidUrl.isEmpty() ? payouts : *answer, path);
    };
    const auto isThere = [&](const QString& path) { return !value(path).isNull(); };
    if (isThere(api.error) && !isThere(api.unpaid))
        return std::nullopt;
    const auto amount = [&](const QString& path) { return amountOf(value(path), unitsPerCoin); };
    for (const QString& path : {api.unpaid, api.immature, api.paid}) {
        if (isThere(path) && !amount(path))
            return noAmountAt(path);
    }
    // Pools leave out an amount until there has been one, but not all of them at once.
    if (!isThere(api.unpaid) && !isThere(api.immature))
        return noAmountAt(api.unpaid);
    const std::optional<double> minimum = amount(api.minimumPayout);
    const Balance balance{amount(api.unpaid).value_or(0), amount(api.immature).value_or(0), amount(api.paid),
                          minimum > 0.0 ? minimum : std::nullopt};
    // Some say zero of a wallet that they cannot find. As a first reading, that would make a payout of its whole past.
    if (balance.totalPaid == 0.0 && balance.unpaid + balance.immature == 0)
        return std::nullopt;
    return balance;
}

Result<double> readUnitsPerCoin(const BalanceApi& api, int httpStatus, const QByteArray& body) {
    return objectOf(httpStatus, body).and_then([&](const QJsonObject& answer) -> Result<double> {
        const double exponent = std::log10(amountOf(valueAt(answer, api.units), 1e9).value_or(0) * 1e9);
        if (exponent < -0.5 || exponent > 18.5 || std::abs(exponent - std::round(exponent)) > 1e-9)
            return noAmountAt(api.units);
        return std::pow(10.0, std::round(exponent));
    });
}

void askForBalance(const BalanceSource& source, QObject* context,
                   const std::function<void(const BalanceAnswer&)>& done) {
    const auto get = [=](const QString& url, const std::function<void(const HttpReply&)>& read) {
        sendToUrl(source.filled(url), source.proxy, {.largestReplyBytes = kLargestBalanceAnswer}, context,
                  [=](const HttpOutcome& outcome) { outcome ? read(*outcome) : done(fail(outcome.error().message)); });
    };
    const auto askIn = [=](double unitsPerCoin) {
        get(source.api.url, [=](const HttpReply& reply) {
            const auto read = [=](const QJsonObject& payouts) {
                return readBalance(source.api, reply.status, reply.body, unitsPerCoin, payouts);
            };
            if (source.api.paidUrl.isEmpty() || reply.status != 200)
                return done(read({}));
            get(source.api.paidUrl, [=](const HttpReply& second) {
                done(second.status == 404 ? read({}) : objectOf(second.status, second.body).and_then(read));
            });
        });
    };
    if (source.api.unitsUrl.isEmpty())
        return askIn(std::pow(10.0, source.api.decimals));
    get(source.api.unitsUrl, [=](const HttpReply& reply) {
        const Result<double> units = readUnitsPerCoin(source.api, reply.status, reply.body);
        units ? askIn(*units) : done(tl::unexpected(units.error()));
    });
}

} // namespace headframe
