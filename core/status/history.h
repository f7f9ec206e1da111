#pragma once

#include "core/types/utilities/text.h"

#include <QList>
#include <QMap>
#include <QString>

#include <array>
#include <optional>
#include <tuple>

namespace headframe {

/// Seconds since 1970, from `from` up to and including `to`.
struct TimeSpan {
    qint64 from = 0;
    qint64 to = 0;
};

/// The average of the readings that existed.
struct Mean {
    float sum = 0;
    quint32 count = 0;

    static Mean of(std::optional<double> reading);
    std::optional<double> value() const;
    Mean& operator+=(const Mean& other);
    bool operator==(const Mean&) const = default;
};

/// What one device or profile did in one step of time.
struct Sample {
    qint64 start = 0;
    Mean hashrate;
    Mean celsius;
    Mean watts;
    /// Used while it worked.
    float joules = 0;
    quint32 accepted = 0;
    /// Rejected, stale or hardware errors.
    quint32 lost = 0;
    /// Some of it was practice, which earns nothing.
    bool practice = false;

    Sample& operator+=(const Sample& other);
    bool operator==(const Sample&) const = default;
};

/// Samples in order of time. Steps in which nothing was recorded are left out.
struct Trace {
    qint64 stepSeconds = 1;
    QList<Sample> samples;

    Trace& operator+=(const Trace& sameSteps);
};

enum class MarkKind { PoolChange, Pause };

struct Mark {
    qint64 time = 0;
    MarkKind kind = MarkKind::PoolChange;
    Text text;

    bool operator==(const Mark&) const = default;
};

/// A mark's text as one string that has no language yet, for files and packets.
QString storedForm(const Text& text);
/// Also takes plain words, as earlier versions stored them.
Text fromStoredForm(const QString& stored);

/// Hashrates of two algorithms have no common scale, so a change of algorithm or profile begins another series.
struct SeriesId {
    /// `History::deviceKey` or `History::profileKey`.
    QString key;
    QString profile;
    QString algorithm;

    bool operator==(const SeriesId&) const = default;
    bool operator<(const SeriesId& other) const {
        return std::tie(key, profile, algorithm) < std::tie(other.key, other.profile, other.algorithm);
    }
};

/// Thirty days of samples in bounded memory: the recent past in fine steps, the rest in coarse ones.
/// Copies are cheap, so one can be handed to another thread.
struct History {
    struct Tier {
        qint64 stepSeconds;
        qsizetype capacity;
    };
    static constexpr std::array<Tier, 4> tiers{{{1, 660}, {10, 720}, {120, 780}, {1800, 1450}}};
    /// Past these, the series that has been silent longest and the oldest marks are dropped.
    static constexpr qsizetype mostSeries = 512;
    static constexpr qsizetype mostMarks = 2000;

    struct Series {
        QString title;
        std::array<QList<Sample>, tiers.size()> byTier;

        bool operator==(const Series&) const = default;
    };

    QMap<SeriesId, Series> series;
    QList<Mark> marks;

    static QString deviceKey(const QString& id) { return "device:" + id; }
    static QString profileKey(const QString& name) { return "group:" + name; }

    /// A sample that covers a longer step than the finest is added from that tier on.
    void add(const SeriesId& id, const QString& title, const Sample& sample, size_t finestTier = 0);
    void add(const Mark& mark);
    void add(const History& later);
    /// Each series of a key, in the finest steps that are kept for all of `span` and give about `mostSamples` at most.
    QMap<SeriesId, Trace> traces(const QString& key, TimeSpan span, qsizetype mostSamples) const;
    /// These added up. Its hashrate may mix algorithms.
    Trace trace(const QString& key, TimeSpan span, qsizetype mostSamples) const;

    bool operator==(const History&) const = default;
};

} // namespace headframe
