#pragma once

#include "core/service/request.h"
#include "core/status/history.h"
#include "core/status/ledger.h"

namespace headframe {

/// The latest periods of a query, oldest first.
struct LedgerPart {
    std::vector<LedgerRow> rows;
    /// Valid if there is more than fits in one reply: the `to` with which to ask for what came before.
    QDate earlier;
};

void describe(LedgerPart& part, auto& field) {
    field("rows", part.rows);
    field("earlier", part.earlier);
}

/// As one compressed text.
template <>
struct Wire<History> {
    static QJsonValue write(const History& history);
    static void read(const QJsonValue& json, History& history);
};

namespace request {

/// The reply includes what has not reached the disk yet.
struct ReadLedger : LedgerQuery {
    static constexpr auto name = "readLedger";
    static constexpr Effect effect = Effect::Reads;
    using Reply = LedgerPart;
};

/// The samples for the plots, in under 1 MB: with many GPUs, the finest steps are left out. Whoever asked keeps them
/// current with `record()`.
struct ReadSamples {
    static constexpr auto name = "readSamples";
    static constexpr Effect effect = Effect::Reads;
    using Reply = History;
};

} // namespace request

} // namespace headframe
