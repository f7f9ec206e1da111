#include "core/algorithms/ethash/epoch_algorithm.h"

namespace headframe {

Result<> EpochAlgorithm::check(const ChainPoint& point) const {
    return epochAt(point).map([](const Epoch&) {});
}

ChainPoint EpochAlgorithm::pointAt(quint64 height) const {
    const auto epoch = epochAt({height, {}});
    return {height, epoch ? toBytes(epochSeed(epoch->seedIterations)) : QByteArray()};
}

Result<ReferencePtr> EpochAlgorithm::reference(const ChainPoint& point, std::stop_token stop) const {
    return epochAt(point).and_then([&](const Epoch& epoch) -> Result<ReferencePtr> {
        auto cache = m_lightCaches->get(epoch, stop);
        if (!cache)
            return fail(Text::tr("Stopped before the light cache was ready."));
        return makeReference(point, std::move(cache));
    });
}

std::optional<DagPlan> EpochAlgorithm::dagPlan(const ChainPoint& point) const {
    const Epoch epoch = epochAt(point).value();
    ProgramPlan program = itemProgram(epoch, 4);
    program.files << "ethash/build.cl";
    return DagPlan{epoch.key(),    m_rules.rowBytes / Epoch::kItemBytes * epoch.rows, Epoch::kItemBytes, program, 128,
                   roomForKeccak()};
}

quint64 EpochAlgorithm::cacheBytes(const ChainPoint& point) const {
    return quint64{epochAt(point).value().cacheItems} * Epoch::kItemBytes;
}

Result<Epoch> EpochAlgorithm::epochAt(const ChainPoint& point) const {
    if (!point.height)
        return fail(Text::tr("%1 needs a block height; give one.").arg(traits().title));
    const quint64 number = m_rules.epochAt(*point.height);
    return epochNumbered(number, number);
}

Result<Epoch> EpochAlgorithm::epochNumbered(quint64 number, quint64 seedIterations) const {
    if (number > kLastEpoch) {
        return fail(Text::tr("Epoch %1 is past the last that %2 supports, %3; check the height and the coin.")
                        .arg(QString::number(number), traits().title, QString::number(kLastEpoch)));
    }
    return Epoch(number, seedIterations, m_rules);
}

ProgramPlan EpochAlgorithm::searchProgram(const Epoch& epoch, const QString& file, quint32 rows) const {
    ProgramPlan program = itemProgram(epoch, needs().teamSize);
    program.files << "common/dag.cl" << file;
    program.macros["ROWS"] = literal(rows);
    return program;
}

ProgramPlan EpochAlgorithm::itemProgram(const Epoch& epoch, quint32 teamSize) const {
    return {{"common/team.cl", "common/keccak.cl", "ethash/item.cl"},
            {{"TEAM_SIZE", literal(teamSize)},
             {"CACHE_ITEMS", literal(epoch.cacheItems)},
             {"PARENTS", literal(m_rules.parents)}}};
}

} // namespace headframe
