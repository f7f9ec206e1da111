#pragma once

#include "core/earnings/balances/account.h"
#include "core/earnings/balances/balance_source.h"

#include <QJsonObject>
#include <QObject>

#include <functional>

namespace headframe {

/// Pools list their last payouts and workers in the same answer.
constexpr qsizetype kLargestBalanceAnswer = 2 << 20;

/// Unset for a wallet that the pool does not know, or has never credited.
using BalanceAnswer = Result<std::optional<Balance>>;

/// `payouts` is the answer of `api.paidUrl`.
BalanceAnswer readBalance(const BalanceApi& api, int httpStatus, const QByteArray& body, double unitsPerCoin,
                          const QJsonObject& payouts = {});
/// From the answer of `api.unitsUrl`.
Result<double> readUnitsPerCoin(const BalanceApi& api, int httpStatus, const QByteArray& body);

/// Sends the wallet to the source's host, which the caller has checked that the owner agreed to. `done` runs later,
/// unless `context` is gone by then.
void askForBalance(const BalanceSource& source, QObject* context,
                   const std::function<void(const BalanceAnswer&)>& done);

} // namespace headframe
