#include "core/status/exports.h"

#include <QDateTime>
#include <QJsonArray>

#include <cmath>

namespace headframe {
namespace {

using Fields = QList<std::pair<QString, QJsonValue>>;

QJsonValue rounded(std::optional<double> number, double parts) {
    return number ? QJsonValue(std::round(*number * parts) / parts) : QJsonValue();
}

QJsonValue valueOf(const std::optional<Amount>& amount) {
    return amount ? QJsonValue(amount->value) : QJsonValue();
}

QJsonValue unitOf(const std::optional<Amount>& amount) {
    return amount ? cellOf(amount->unit) : QJsonValue();
}

Fields fieldsOf(const LedgerRow& row, const LedgerQuery& query) {
    Fields fields{{"period", periodName(row.start, query.by)}, {"profile", cellOf(row.profile)}};
    if (query.byGpu)
        fields << Fields{{"gpu", row.gpu}, {"gpuName", row.gpuName}};
    fields << Fields{{"algorithm", cellOf(row.algorithm)},
                     {"coin", cellOf(row.coin)},
                     {"practice", row.practice},
                     {"accepted", static_cast<qint64>(row.accepted)},
                     {"rejected", static_cast<qint64>(row.rejected)},
                     {"stale", static_cast<qint64>(row.stale)},
                     {"hardwareErrors", static_cast<qint64>(row.hardwareErrors)},
                     {"blocks", static_cast<qint64>(row.blocks)},
                     {"acceptedHashes", rounded(row.acceptedHashes, 1)},
                     {"hours", rounded(row.seconds / 3600, 1e6)},
                     {"kilowattHours", cellOf(row.kilowattHours)},
                     {"unmeteredHours", rounded(row.unmeteredSeconds / 3600, 1e6)},
                     {"cost", valueOf(row.cost)},
                     {"costCurrency", unitOf(row.cost)},
                     {"estimatedCoins", cellOf(row.estimatedCoins)},
                     {"price", valueOf(row.price)},
                     {"estimatedIncome", valueOf(row.estimatedIncome)},
                     {"incomeCurrency", unitOf(row.price ? row.price : row.estimatedIncome)}};
    if (!query.byGpu) {
        fields << Fields{{"paid", valueOf(row.paid)},
                         {"paidCoin", unitOf(row.paid)},
                         {"paidValue", valueOf(row.paidValue)},
                         {"paidCurrency", unitOf(row.paidValue)}};
    }
    return fields;
}

} // namespace

QByteArray samplesCsv(const History& history, TimeSpan span, CsvWriter csv) {
    csv.addRow({"time_utc", "seconds", "name", "profile", "algorithm", "hashes_per_second", "celsius", "watts",
                "watt_hours", "accepted", "lost", "practice_earning_nothing"});
    // The series share their times, which are slow to write.
    QHash<qint64, QString> times;
    QString done;
    for (const SeriesId& each : history.series.keys()) {
        if (!each.key.startsWith(History::deviceKey({})) || std::exchange(done, each.key) == each.key)
            continue;
        const QMap<SeriesId, Trace> traces = history.traces(each.key, span, History::tiers.back().capacity);
        for (const auto& [id, trace] : traces.asKeyValueRange()) {
            const QString title = history.series.constFind(id)->title;
            for (const Sample& sample : trace.samples) {
                QString& time = times[sample.start];
                if (time.isEmpty())
                    time = QDateTime::fromSecsSinceEpoch(sample.start, Qt::UTC).toString("yyyy-MM-dd HH:mm:ss");
                const bool isMetered = sample.watts.count > 0;
                csv.addRow({time, trace.stepSeconds, title, id.profile, id.algorithm,
                            rounded(sample.hashrate.value(), 1), rounded(sample.celsius.value(), 10),
                            rounded(sample.watts.value(), 10),
                            isMetered ? rounded(sample.joules / 3600, 1e4) : QJsonValue(),
                            static_cast<qint64>(sample.accepted), static_cast<qint64>(sample.lost), sample.practice});
            }
        }
    }
    return csv.text();
}

QString periodName(QDate start, Period period) {
    return start.toString(Qt::ISODate).left(period == Period::Day ? 10 : (period == Period::Month ? 7 : 4));
}

QJsonObject ledgerJson(const std::vector<LedgerRow>& rows, const LedgerQuery& query) {
    QJsonArray list;
    for (const LedgerRow& row : rows) {
        QJsonObject object;
        for (const auto& [name, value] : fieldsOf(row, query))
            object.insert(name, value);
        list.append(object);
    }
    return {{"rows", list}};
}

QByteArray ledgerCsv(const std::vector<LedgerRow>& rows, const LedgerQuery& query, CsvWriter csv) {
    const auto addRow = [&](const LedgerRow& row, auto part) {
        QList<QJsonValue> cells;
        for (const auto& field : fieldsOf(row, query))
            cells.append(field.*part);
        csv.addRow(cells);
    };
    addRow({}, &Fields::value_type::first);
    for (const LedgerRow& row : rows)
        addRow(row, &Fields::value_type::second);
    return csv.text();
}

QByteArray taxCsv(const std::vector<LedgerRow>& days, CsvWriter csv) {
    csv.addRow({"date", "profile", "coin", "amount", "price", "value", "currency", "estimatedAmount", "estimatedValue",
                "kilowattHours", "cost", "costCurrency", "blocks", "note"});
    const QJsonValue wholeWallet = "Paid to the whole wallet. Count it once if other rigs mine to that wallet too.";
    for (const LedgerRow& row : days) {
        if (row.practice)
            continue;
        const QString date = periodName(row.start, Period::Day);
        const bool isPaidInKind = row.paid && row.paid->unit == row.coin;
        if (row.paid && !isPaidInKind) {
            csv.addRow({date, row.profile, row.paid->unit, row.paid->value,
                        row.paidValue ? QJsonValue(row.paidValue->value / row.paid->value) : QJsonValue(),
                        valueOf(row.paidValue), unitOf(row.paidValue), QJsonValue(), QJsonValue(), QJsonValue(),
                        QJsonValue(), QJsonValue(), QJsonValue(), wholeWallet});
        }
        if (isPaidInKind || row.seconds > 0 || row.estimatedCoins || row.kilowattHours || row.blocks > 0) {
            csv.addRow({date, row.profile, row.coin, isPaidInKind ? valueOf(row.paid) : QJsonValue(),
                        valueOf(row.price), isPaidInKind ? valueOf(row.paidValue) : QJsonValue(), unitOf(row.price),
                        cellOf(row.estimatedCoins), valueOf(row.estimatedIncome), cellOf(row.kilowattHours),
                        valueOf(row.cost), unitOf(row.cost), static_cast<qint64>(row.blocks),
                        isPaidInKind ? wholeWallet : QJsonValue()});
        }
    }
    return csv.text();
}

} // namespace headframe
