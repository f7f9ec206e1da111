#include "core/status/history.h"

#include <algorithm>
#include <cmath>

namespace headframe {
namespace {

/// Adds to the step that holds the sample. That is the last one unless the clock was set back.
void merge(QList<Sample>& samples, Sample sample, qint64 stepSeconds) {
    sample.start -= sample.start % stepSeconds;
    const auto place = samples.isEmpty() || samples.last().start < sample.start
                           ? samples.end()
                           : std::ranges::lower_bound(samples, sample.start, {}, &Sample::start);
    if (place != samples.end() && place->start == sample.start)
        *place += sample;
    else
        samples.insert(place, sample);
}

qint64 lastHeardOf(const History::Series& series) {
    const QList<Sample>& finest = series.byTier.front();
    return finest.isEmpty() ? 0 : finest.last().start;
}

} // namespace

Mean Mean::of(std::optional<double> reading) {
    return reading && std::isfinite(*reading) ? Mean{static_cast<float>(*reading), 1} : Mean{};
}

std::optional<double> Mean::value() const {
    return count > 0 ? std::optional(static_cast<double>(sum) / count) : std::nullopt;
}

Mean& Mean::operator+=(const Mean& other) {
    sum += other.sum;
    count += other.count;
    return *this;
}

Sample& Sample::operator+=(const Sample& other) {
    hashrate += other.hashrate;
    celsius += other.celsius;
    watts += other.watts;
    joules += other.joules;
    accepted += other.accepted;
    lost += other.lost;
    practice |= other.practice;
    return *this;
}

void History::add(const QString& key, const QString& title, const Sample& sample) {
    if (series.size() >= mostSeries && !series.contains(key))
        series.erase(std::min_element(series.cbegin(), series.cend(),
                                      [](const auto& a, const auto& b) { return lastHeardOf(a) < lastHeardOf(b); }));
    Series& target = series[key];
    target.title = title;
    for (size_t tier = 0; tier < tiers.size(); ++tier) {
        QList<Sample>& samples = target.byTier[tier];
        merge(samples, sample, tiers[tier].stepSeconds);
        // After the clock was set back, the samples from its future go first, or the new ones would never be kept.
        if (samples.size() > tiers[tier].capacity)
            samples.removeAt(samples.last().start > sample.start ? samples.size() - 1 : 0);
    }
}

void History::add(const Mark& mark) {
    marks.append(mark);
    if (marks.size() > mostMarks)
        marks.removeFirst();
}

Trace History::trace(const QString& key, TimeSpan span, qsizetype mostSamples) const {
    const auto found = series.find(key);
    if (found == series.end())
        return {};
    const auto reachesBack = [&](size_t tier) {
        const QList<Sample>& samples = found->byTier[tier];
        return samples.size() < tiers[tier].capacity || samples.first().start <= span.from;
    };
    size_t tier = 0;
    while (tier + 1 < tiers.size() && !reachesBack(tier))
        ++tier;

    const qint64 tierStep = tiers[tier].stepSeconds;
    const qint64 stepsInOne = (span.to - span.from - 1) / (tierStep * mostSamples) + 1;
    Trace result{.stepSeconds = tierStep * std::max<qint64>(stepsInOne, 1)};
    const QList<Sample>& samples = found->byTier[tier];
    const qint64 first = span.from - span.from % result.stepSeconds;
    for (auto sample = std::ranges::lower_bound(samples, first, {}, &Sample::start);
         sample != samples.end() && sample->start <= span.to; ++sample) {
        if (!result.samples.isEmpty() && sample->start < result.samples.last().start + result.stepSeconds)
            result.samples.last() += *sample;
        else
            merge(result.samples, *sample, result.stepSeconds);
    }
    return result;
}

} // namespace headframe
