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

/// As one text, cut to what `packHistory` keeps.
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

/// The samples for the plots, in about 2 MB at most. Whoever asked keeps them
/// current with `record()`.
struct ReadSamples {
    static constexpr auto name = "readSamples";
    static constexpr Effect effect = Effect::Reads;
    using Reply = History;
};

} // namespace request

class Miner;

/// Asks for one part after the other. `answer` is dropped once `context` is gone.
void readWholeLedger(Miner& miner, const LedgerQuery& query, QObject* context, Answer<std::vector<LedgerRow>> answer);

} // namespace headframe
