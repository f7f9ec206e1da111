#include "core/service/parts/book_keeper_requests.h"

#include "core/service/miner.h"
#include "core/status/history_packing.h"

#include <deque>

namespace headframe {
namespace {

void readRest(Miner& miner, const LedgerQuery& query, QObject* context,
              const std::shared_ptr<std::deque<LedgerRow>>& rows, Answer<std::vector<LedgerRow>> answer) {
    miner.ask(
        request::ReadLedger{query}, context, [=, &miner, tell = std::move(answer)](const Result<LedgerPart>& part) {
            if (!part)
                return tell(fail(part.error().message));
            rows->insert(rows->begin(), part->rows.begin(), part->rows.end());
            if (!part->earlier.isValid() || part->rows.empty() || (query.to.isValid() && part->earlier >= query.to))
                return tell(std::vector(rows->begin(), rows->end()));
            LedgerQuery rest = query;
            rest.to = part->earlier;
            readRest(miner, rest, context, rows, tell);
        });
}

} // namespace

QJsonValue Wire<History>::write(const History& history) {
    return QString::fromLatin1(packHistory(history).toBase64());
}

void Wire<History>::read(const QJsonValue& json, History& history) {
    history = unpackHistory(QByteArray::fromBase64(json.toString().toLatin1())).value_or(History());
}

void readWholeLedger(Miner& miner, const LedgerQuery& query, QObject* context, Answer<std::vector<LedgerRow>> answer) {
    readRest(miner, query, context, std::make_shared<std::deque<LedgerRow>>(), std::move(answer));
}

} // namespace headframe
