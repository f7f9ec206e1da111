#include "core/status/history.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <limits>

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

void addToTier(History::Series& series, size_t tier, const Sample& sample) {
    QList<Sample>& samples = series.byTier[tier];
    merge(samples, sample, History::tiers[tier].stepSeconds);
    // After the clock was set back, the samples from its future go first, or the new ones would never be kept.
    if (samples.size() > History::tiers[tier].capacity)
        samples.removeAt(samples.last().start > sample.start ? samples.size() - 1 : 0);
}

qint64 lastHeardOf(const History::Series& series) {
    qint64 last = 0;
    for (const QList<Sample>& samples : series.byTier)
        last = std::max(last, samples.isEmpty() ? 0 : samples.last().start);
    return last;
}

/// Whether a tier lacks nothing of the span that a coarser one has.
bool covers(const History::Series& series, size_t tier, TimeSpan span) {
    const QList<Sample>& samples = series.byTier[tier];
    const qint64 first = samples.isEmpty() ? std::numeric_limits<qint64>::max() : samples.first().start;
    if (first <= span.from)
        return true;
    for (size_t coarser = tier + 1; coarser < History::tiers.size(); ++coarser) {
        const qint64 step = History::tiers[coarser].stepSeconds;
        const QList<Sample>& others = series.byTier[coarser];
        const auto inSpan = std::ranges::upper_bound(others, span.from - step, {}, &Sample::start);
        if (inSpan != others.end() && inSpan->start <= span.to && inSpan->start + step <= first)
            return false;
    }
    return samples.size() < History::tiers[tier].capacity;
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

Trace& Trace::operator+=(const Trace& sameSteps) {
    if (samples.isEmpty())
        return *this = sameSteps;
    for (const Sample& sample : sameSteps.samples)
        merge(samples, sample, stepSeconds);
    return *this;
}

void History::add(const SeriesId& id, const QString& title, const Sample& sample, size_t finestTier) {
    if (series.size() >= mostSeries && !series.contains(id))
        series.erase(std::min_element(series.cbegin(), series.cend(),
                                      [](const auto& a, const auto& b) { return lastHeardOf(a) < lastHeardOf(b); }));
    Series& target = series[id];
    target.title = title;
    for (size_t tier = finestTier; tier < tiers.size(); ++tier)
        addToTier(target, tier, sample);
}

void History::add(const History& later) {
    for (const auto& [id, source] : later.series.asKeyValueRange()) {
        Series& target = series[id];
        target.title = source.title;
        for (size_t tier = 0; tier < tiers.size(); ++tier) {
            for (const Sample& sample : source.byTier[tier])
                addToTier(target, tier, sample);
        }
    }
    for (const Mark& mark : later.marks)
        add(mark);
}

void History::add(const Mark& mark) {
    marks.append(mark);
    if (marks.size() > mostMarks)
        marks.removeFirst();
}

QMap<SeriesId, Trace> History::traces(const QString& key, TimeSpan span, qsizetype mostSamples) const {
    const auto begin = series.lowerBound({key});
    auto end = begin;
    size_t tier = 0;
    for (; end != series.end() && end.key().key == key; ++end) {
        while (tier + 1 < tiers.size() && !covers(*end, tier, span))
            ++tier;
    }
    const qint64 tierStep = tiers[tier].stepSeconds;
    const qint64 step = tierStep * std::max<qint64>((span.to - span.from - 1) / (tierStep * mostSamples) + 1, 1);

    QMap<SeriesId, Trace> all;
    for (auto each = begin; each != end; ++each) {
        QList<Sample>& result = all.insert(each.key(), {.stepSeconds = step})->samples;
        const QList<Sample>& samples = each->byTier[tier];
        for (auto sample = std::ranges::lower_bound(samples, span.from - span.from % step, {}, &Sample::start);
             sample != samples.end() && sample->start <= span.to; ++sample) {
            if (!result.isEmpty() && sample->start < result.last().start + step)
                result.last() += *sample;
            else
                merge(result, *sample, step);
        }
    }
    return all;
}

Trace History::trace(const QString& key, TimeSpan span, qsizetype mostSamples) const {
    Trace sum;
    for (const Trace& each : traces(key, span, mostSamples))
        sum += each;
    return sum;
}

QString storedForm(const Text& text) {
    constexpr qsizetype longestJson = 600;
    constexpr qsizetype longestWords = 200;
    const QJsonValue json = text.toJson();
    const QString stored = QString::fromUtf8(QJsonDocument(json.toObject()).toJson(QJsonDocument::Compact));
    return json.isObject() && stored.size() <= longestJson ? stored : text.english().left(longestWords);
}

Text fromStoredForm(const QString& stored) {
    const QJsonDocument json = QJsonDocument::fromJson(stored.toUtf8());
    return json.isObject() ? Text::fromJson(json.object()) : Text::verbatim(stored);
}

} // namespace headframe
