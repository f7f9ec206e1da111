#include "core/service/parts/book_keeper_requests.h"

#include "core/service/miner.h"
#include "core/status/history_packing.h"

namespace headframe {

QJsonValue Wire<History>::write(const History& history) {
    return QString::fromLatin1(packHistory(history).toBase64());
}

void Wire<History>::read(const QJsonValue& json, History& history) {
    history = unpackHistory(QByteArray::fromBase64(json.toString().toLatin1())).value_or(History());
}

void readWholeLedger(Miner& miner, const LedgerQuery& query, QObject* context, Answer<std::vector<LedgerRow>> answer) {
    miner.ask(
        request::ReadLedger{query}, context, [=, &miner, tell = std::move(answer)](const Result<LedgerPart>& part) {
            if (!part)
                return tell(fail(part.error().message));
            if (!part->earlier.isValid() || part->rows.empty() || (query.to.isValid() && part->earlier >= query.to))
                return tell(part->rows);
            LedgerQuery rest = query;
            rest.to = part->earlier;
            readWholeLedger(miner, rest, context, [tell, later = part->rows](Result<std::vector<LedgerRow>> rows) {
                if (rows)
                    rows->insert(rows->end(), later.begin(), later.end());
                tell(rows);
            });
        });
}

} // namespace headframe
