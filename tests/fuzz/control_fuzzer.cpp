#include "core/service/parts/alerter_requests.h"
#include "core/service/parts/balance_watch_requests.h"
#include "core/service/parts/book_keeper_requests.h"
#include "core/service/parts/control_requests.h"
#include "core/service/parts/earnings_requests.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/parts/speed_meter_requests.h"
#include "core/service/parts/switcher_requests.h"
#include "core/service/remote/protocol.h"
#include "core/service/settings_changes.h"
#include "core/settings/settings_json.h"
#include "core/status/algorithm_totals.h"
#include "core/status/exports.h"
#include "core/status/recorder.h"
#include "core/types/utilities/units.h"

using namespace headframe;

namespace {

template <class... Topic>
void readTopics(const QJsonObject& topics) {
    const auto read = [&]<class Each>(std::type_identity<Each>) {
        if (const QJsonValue json = topics[QLatin1String(Each::name)]; !json.isUndefined())
            toWire(fromWire<Each>(json));
    };
    (read(std::type_identity<Topic>()), ...);
}

/// What a window does with it.
void takeFromMiner(const MinerMessage& message, Snapshot& before) {
    if (message.snapshot) {
        History history;
        record(history, before, *message.snapshot);
        before = *message.snapshot;
        for (const AlgorithmTotals& totals : totalsByAlgorithm(before))
            formatHashrate(totals.hashrate.value_or(0));
    }
    for (const LogEntry& entry : message.log.value_or(std::vector<LogEntry>())) {
        if (const QString line = entry.text.translated(); line.contains(u'\x1b') || line.contains(u'\n'))
            qFatal("A log entry could pass for two, or steer a terminal.");
    }
    if (message.topics) {
        readTopics<AlertChannels, Balances, Decisions, Measuring, OutsideChange, OwnPresetsTopic, RecentAlerts,
                   WhatPays>(*message.topics);
    }
    if (message.samples)
        samplesCsv(*message.samples, {1'800'000'000, 1'800'086'400}, {});
    if (message.reply.isObject()) {
        const std::vector<LedgerRow> rows = fromWire<LedgerPart>(message.reply).rows;
        ledgerCsv(rows, {}, {});
        taxCsv(rows, {});
    }
}

void takeFromClient(const ClientMessage& message) {
    if (message.ask != request::EditSettings::name || !message.with)
        return;
    const auto edit = fromWire<request::EditSettings>(*message.with);
    const Result<Settings> merged = mergeSettings(edit.base, edit.wanted, {});
    if (!merged)
        return;
    namesOfChanges({}, *merged);
    if (!settingsFromJson(toJson(*merged)))
        qFatal("An edit was granted whose settings would not open again.");
}

} // namespace

// Lines from either end of the control socket. The first is also the name of a rig.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    const QByteArrayList lines = QByteArray(data, static_cast<qsizetype>(size)).split('\n');
    Snapshot before;
    for (const QByteArray& line : lines) {
        if (const auto message = parseMinerLine(line))
            takeFromMiner(*message, before);
        if (const auto message = parseClientLine(line))
            takeFromClient(*message);
    }
    if (const auto arguments = sshArguments(QString::fromUtf8(lines.first()))) {
        const QString host = arguments->at(arguments->size() - 2);
        if (host.isEmpty() || host.startsWith(u'-') || host.contains(u' ') || host.contains(u'$'))
            qFatal("A host could be taken for an option or for shell text.");
    }
    return 0;
}
