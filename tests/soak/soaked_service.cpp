#include "tests/soak/soaked_service.h"

#include "core/history/history_store.h"
#include "core/service/parts/book_keeper_requests.h"
#include "core/service/parts/standard_parts.h"
#include "core/service/settings_file_store.h"
#include "core/settings/settings_json.h"
#include "tests/soak/flaky_channels.h"
#include "tests/soak/swinging_market.h"
#include "tests/soak/visitors.h"

namespace headframe::soak {
namespace {

using Rows = Result<std::vector<LedgerRow>>;

QString settingsFileOf(const SoakRig& rig) {
    return rig.options.stateFolder + "/settings.json";
}

} // namespace

SoakedService::SoakedService(SoakRig& rig) : m_rig(rig) {
    // So that no visitor looks for a service that really runs here.
    qputenv("HEADFRAME_SERVICE_FOLDER", (rig.options.stateFolder + "/no-service").toLocal8Bit());
    const Paths paths{settingsFileOf(rig), rig.equipment.cacheFolder, rig.options.stateFolder};
    m_miner = std::make_unique<LocalMiner>(Face::Command, paths, rig.engine->registry(),
                                           std::make_unique<SettingsFileStore>(paths.settingsFile));
    addStandardParts(*m_miner);
    rig.mineThrough(*m_miner);
    m_aspects.push_back(std::make_unique<FlakyChannels>(rig, *m_miner));
    m_aspects.push_back(std::make_unique<SwingingMarket>(rig, *m_miner));
    auto visitors = std::make_unique<Visitors>(rig, *m_miner);
    m_visitors = visitors.get();
    m_aspects.push_back(std::move(visitors));
}

void SoakedService::probe() {
    // In reverse, since a device that has overheated stays paused for a while.
    std::ranges::for_each(m_aspects.rbegin(), m_aspects.rend(), &ServiceAspect::probe);
}

QString SoakedService::disturb() {
    return m_rig.dice.among(m_aspects)->disturb();
}

void SoakedService::calmDown() {
    std::ranges::for_each(m_aspects, &ServiceAspect::calmDown);
}

void SoakedService::tidy() {
    std::ranges::for_each(m_aspects, &ServiceAspect::tidy);
}

void SoakedService::audit() {
    std::ranges::for_each(m_aspects, &ServiceAspect::audit);
    const auto overSocket = [this](const LedgerQuery& query) {
        std::optional<Rows> rows;
        QObject context;
        readWholeLedger(m_visitors->resident(), query, &context, [&](const Rows& read) { rows = read; });
        m_rig.waitUntil([&] { return rows.has_value(); }, kPatience);
        return rows.value_or(fail(Text::verbatim("No answer.")));
    };
    auditLedger(overSocket, "at the socket");
}

void SoakedService::auditLedger(const std::function<Rows(const LedgerQuery&)>& read, const QString& where) {
    const ShareCounts engine = m_rig.engineShares();
    for (const bool byGpu : {false, true}) {
        const Rows rows = read({.byGpu = byGpu});
        if (!m_rig.require(rows.has_value(), QString("The ledger %1 cannot be read.").arg(where)))
            return;
        ShareCounts booked;
        for (const LedgerRow& row : *rows) {
            booked += {row.accepted, row.rejected, row.stale, row.hardwareErrors};
            const auto payee = m_rig.equipment.payees.find(row.algorithm);
            m_rig.require(payee != m_rig.equipment.payees.end() && payee->second.coin == row.coin,
                          QString("The ledger %1 has a row of \"%2\" in \"%3\".").arg(where, row.algorithm, row.coin));
        }
        m_booked = booked.accepted;
        m_rig.require(m_rig.tally.acceptedAndRead <= booked.accepted && booked.accepted <= m_rig.tally.accepted,
                      QString("The ledger %1 and the pools disagree on the accepted shares.").arg(where));
        m_rig.require(booked.accepted == engine.accepted && booked.rejected == engine.rejected &&
                          booked.stale == engine.stale && booked.hardwareErrors == engine.hardwareErrors,
                      QString("The ledger %1 and the engine disagree on the shares.").arg(where));
    }
}

double SoakedService::samplesMebibytes() const {
    qsizetype samples = 0;
    for (const History* history : {&m_miner->history(), &m_visitors->resident().history()}) {
        for (const History::Series& series : history->series) {
            for (size_t tier = 0; tier < History::tiers.size(); ++tier) {
                samples += series.byTier.at(tier).capacity();
                m_rig.require(series.byTier.at(tier).size() <= History::tiers.at(tier).capacity,
                              "The samples grew beyond their bound.");
            }
        }
    }
    return static_cast<double>(samples * sizeof(Sample)) / (1 << 20);
}

QJsonObject SoakedService::finish() {
    QJsonObject counts;
    for (const auto& aspect : std::exchange(m_aspects, {})) {
        for (const auto& [name, count] : aspect->counts())
            counts[name] = count;
    }
    const QJsonObject settings = toJson(m_miner->settings());
    m_miner.reset();

    const QString& folder = m_rig.options.stateFolder;
    m_rig.require(toJson(SettingsFileStore(settingsFileOf(m_rig)).open().settings) == settings,
                  "The settings file is not what the miner last used.");
    const auto fromFile = [&](const LedgerQuery& query) {
        return HistoryStore::readOnly(folder, query).map([&](const Bookings& all) { return all.answer(query); });
    };
    auditLedger(fromFile, "on disk");
    m_rig.auditSamples(HistoryStore(folder, [](const auto&...) {}).samples(), "on disk");
    counts["shares_booked"] = static_cast<qint64>(m_booked);
    return counts;
}

} // namespace headframe::soak
