#include "core/status/history_packing.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <algorithm>
#include <bit>

namespace headframe {
namespace {

constexpr qsizetype mostPackedSamples = 28'000;
constexpr qsizetype mostPackedMarks = 300;

bool isTime(qint64 seconds) {
    constexpr qint64 year9999 = 253'370'764'800;
    return seconds >= 0 && seconds < year9999;
}

/// Passes every stored value to `visit`, so that reading and writing cannot disagree.
constexpr void forEachValue(auto& sample, auto&& visit) {
    visit(sample.start, sample.hashrate.sum, sample.hashrate.count, sample.celsius.sum, sample.celsius.count,
          sample.watts.sum, sample.watts.count, sample.joules, sample.accepted, sample.lost, sample.practice);
}

constexpr qsizetype sampleBytes = [] {
    size_t bytes = 0;
    Sample sample;
    forEachValue(sample, [&](auto... values) { bytes = (sizeof values + ...); });
    return static_cast<qsizetype>(bytes);
}();

// Samples have QDataStream's layout but go in bulk, since a call of the stream for each value is most of the time.

void writeSamples(QDataStream& stream, const QList<Sample>& samples) {
    QByteArray bytes(samples.size() * sampleBytes, Qt::Uninitialized);
    char* place = bytes.data();
    const auto put = [&]<class T>(T value) {
        using Bits = QIntegerForSizeof<T>::Unsigned;
        qToBigEndian(std::bit_cast<Bits>(value), std::exchange(place, place + sizeof(T)));
    };
    for (const Sample& sample : samples)
        forEachValue(sample, [&](auto... values) { (put(values), ...); });
    stream << static_cast<quint32>(samples.size());
    stream.writeRawData(bytes.constData(), static_cast<int>(bytes.size()));
}

QList<Sample> readSamples(QDataStream& stream) {
    quint32 count = 0;
    stream >> count;
    if (count * sampleBytes > stream.device()->bytesAvailable()) {
        stream.setStatus(QDataStream::ReadPastEnd);
        return {};
    }
    const QByteArray bytes = stream.device()->read(count * sampleBytes);
    const char* place = bytes.constData();
    const auto take = [&]<class T>(T& value) {
        using Stored = std::conditional_t<std::is_same_v<T, bool>, quint8, T>;
        value = qFromBigEndian<Stored>(std::exchange(place, place + sizeof(T)));
    };
    QList<Sample> samples(count);
    for (Sample& sample : samples)
        forEachValue(sample, [&](auto&... values) { (take(values), ...); });
    if (!std::ranges::is_sorted(samples, {}, &Sample::start) ||
        (count > 0 && !(isTime(samples.first().start) && isTime(samples.last().start))))
        stream.setStatus(QDataStream::ReadCorruptData);
    return samples;
}

using Counts = std::array<qsizetype, History::tiers.size()>;

/// How many of each tier's latest samples to keep: five minutes of the finest, then the month, then what is between.
Counts share(const History::Series& series, qsizetype room) {
    Counts counts{};
    for (const size_t tier : {0, 3, 1, 2}) {
        counts[tier] = std::min({series.byTier[tier].size(), room, tier == 0 ? qsizetype(310) : room});
        room -= counts[tier];
    }
    return counts;
}

} // namespace

QByteArray packHistory(const History& history) {
    const auto totalWith = [&](qsizetype room) {
        qsizetype total = 0;
        for (const History::Series& series : history.series) {
            for (const qsizetype count : share(series, room))
                total += count;
        }
        return total;
    };
    qsizetype room = 4000;
    while (totalWith(room) > mostPackedSamples)
        room = room * 19 / 20;

    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << static_cast<quint32>(history.series.size());
    for (const auto& [id, series] : history.series.asKeyValueRange()) {
        stream << id.key << id.profile << id.algorithm << series.title;
        const Counts counts = share(series, room);
        for (size_t tier = 0; tier < counts.size(); ++tier)
            writeSamples(stream, series.byTier[tier].last(counts[tier]));
    }
    const QList<Mark> marks = history.marks.last(std::min(history.marks.size(), mostPackedMarks));
    stream << static_cast<quint32>(marks.size());
    for (const Mark& mark : marks)
        stream << mark.time << mark.kind << storedForm(mark.text);
    return bytes;
}

std::optional<History> unpackHistory(const QByteArray& bytes, Packing packing) {
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_4);
    History history;
    quint32 count = 0;
    stream >> count;
    if (count > History::mostSeries)
        return std::nullopt;
    for (; count > 0 && stream.status() == QDataStream::Ok; --count) {
        SeriesId id;
        stream >> id.key;
        if (packing == Packing::Current)
            stream >> id.profile >> id.algorithm;
        History::Series& series = history.series[id];
        stream >> series.title;
        for (QList<Sample>& samples : series.byTier)
            samples = readSamples(stream);
    }
    for (stream >> count; count > 0 && stream.status() == QDataStream::Ok; --count) {
        Mark mark;
        QString text;
        stream >> mark.time >> mark.kind >> text;
        mark.text = fromStoredForm(text);
        if (isTime(mark.time) && (mark.kind == MarkKind::PoolChange || mark.kind == MarkKind::Pause))
            history.add(mark);
    }
    return stream.status() == QDataStream::Ok ? std::optional(history) : std::nullopt;
}

} // namespace headframe
