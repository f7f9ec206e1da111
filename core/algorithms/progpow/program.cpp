#include "core/algorithms/progpow/program.h"

#include <numeric>

namespace headframe::progpow {
namespace {

constexpr quint32 kDagSteps = 4;

constexpr std::array kMathNames{"ADD", "MULTIPLY", "MULTIPLY_HIGH", "MINIMUM",       "ROTATE_LEFT", "ROTATE_RIGHT",
                                "AND", "OR",       "XOR",           "LEADING_ZEROS", "POPULATION"};

Step merged(Step step, quint32 destination, quint32 selector) {
    const int bits = static_cast<int>((selector >> 16) % 31 + 1);
    step.destination = destination;
    step.merge = static_cast<Merge>(std::min(selector % 4, 2U));
    step.rotateLeftBits = selector % 4 == 2 ? bits : 32 - bits;
    return step;
}

QString valueSource(const Step& step) {
    switch (step.source) {
    case Step::Source::Cache:
        return QString("CACHED(mix[%1])").arg(step.first);
    case Step::Source::Math:
        return QString("MATH_%1(mix[%2], mix[%3])")
            .arg(kMathNames[static_cast<size_t>(step.math)])
            .arg(step.first)
            .arg(step.second);
    case Step::Source::Dag:
        break;
    }
    return QString("piece.s%1").arg(step.first);
}

} // namespace

quint32 Kiss99::operator()() {
    m_z = 36969 * (m_z & 0xffff) + (m_z >> 16);
    m_w = 18000 * (m_w & 0xffff) + (m_w >> 16);
    m_jsr ^= m_jsr << 17;
    m_jsr ^= m_jsr >> 13;
    m_jsr ^= m_jsr << 5;
    m_jcong = 69069 * m_jcong + 1234567;
    return (((m_z << 16) + m_w) ^ m_jcong) + m_jsr;
}

std::vector<Step> programOf(const ProgramRules& rules, quint64 period) {
    const auto low = static_cast<quint32>(period);
    const auto high = static_cast<quint32>(period >> 32);
    Kiss99 random(low, high, low, high);

    std::array<quint32, kRegisters> destinations;
    std::iota(destinations.begin(), destinations.end(), 0);
    auto cacheSources = destinations;
    for (quint32 remaining = kRegisters; remaining > 1; --remaining) {
        std::swap(destinations[remaining - 1], destinations[random() % remaining]);
        std::swap(cacheSources[remaining - 1], cacheSources[random() % remaining]);
    }

    std::vector<Step> steps;
    size_t used = 0;
    const auto append = [&](const Step& step) {
        steps.push_back(merged(step, destinations[used++ % kRegisters], random()));
    };
    for (int i = 0; i < rules.mathSteps; ++i) {
        if (i < rules.cacheSteps)
            append({Step::Source::Cache, cacheSources[i]});
        const quint32 pair = random() % (kRegisters * (kRegisters - 1));
        const quint32 first = pair % kRegisters;
        const quint32 other = pair / kRegisters;
        const quint64 math = (quint64{random()} + static_cast<quint64>(rules.firstMath)) % kMathNames.size();
        append({Step::Source::Math, first, other < first ? other : other + 1, static_cast<Math>(math)});
    }
    // Register 0 picks the next row, so it always takes in this one.
    steps.push_back(merged({Step::Source::Dag, 0}, 0, random()));
    for (quint32 word = 1; word < kDagSteps; ++word)
        append({Step::Source::Dag, word});
    return steps;
}

QString toKernelSource(const std::vector<Step>& program, const QString& prefix) {
    QString source;
    for (const Step& step : program) {
        const QString operands = QString("mix[%1], %2").arg(step.destination).arg(valueSource(step));
        if (step.merge == Merge::Rotate)
            source += prefix + QString("_ROTATE(%1, %2); ").arg(operands).arg(step.rotateLeftBits);
        else
            source +=
                prefix +
                QString("_%1(%2); ").arg(step.merge == Merge::MultiplyAdd ? "MULTIPLY_ADD" : "XOR_MULTIPLY", operands);
    }
    return source;
}

} // namespace headframe::progpow
