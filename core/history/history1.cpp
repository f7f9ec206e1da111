#include "core/history/history1.h"

#include "core/status/history_packing.h"
#include "core/types/utilities/digest.h"
#include "core/types/utilities/units.h"

#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace headframe {
namespace {

constexpr QByteArrayView signature = "Headframe history 1\n";
/// Twice what the format's bounds allowed.
constexpr qint64 largestFileBytes = 96 << 20;
/// A hashrate was read twice a second, and once more at each share.
constexpr double secondsPerReading = 0.5;
constexpr qint64 longestStep = History::tiers.back().stepSeconds;

struct Piece {
    size_t tier = 0;
    Sample sample;
};

/// Each tier repeats the finer ones. This keeps the finest samples that are complete for their time, in order.
std::vector<Piece> withoutOverlap(const History::Series& series) {
    std::vector<Piece> pieces;
    for (size_t tier = 0; tier < History::tiers.size(); ++tier) {
        const std::vector<Piece> finer = std::exchange(pieces, {});
        auto next = finer.begin();
        for (const Sample& whole : series.byTier[tier]) {
            for (; next != finer.end() && next->sample.start < whole.start; ++next)
                pieces.push_back(*next);
            const auto first = next;
            Sample parts;
            for (; next != finer.end() && next->sample.start < whole.start + History::tiers[tier].stepSeconds; ++next)
                parts += next->sample;
            if (first != next && parts.accepted >= whole.accepted && parts.lost >= whole.lost &&
                parts.hashrate.count >= whole.hashrate.count && parts.watts.count >= whole.watts.count &&
                parts.celsius.count >= whole.celsius.count)
                pieces.insert(pieces.end(), first, next);
            else
                pieces.push_back({tier, whole});
        }
        pieces.insert(pieces.end(), next, finer.end());
    }
    return pieces;
}

bool hasWork(const Sample& sample) {
    return sample.hashrate.count > 0 || sample.joules > 0 || sample.accepted > 0 || sample.lost > 0;
}

LedgerRow rowOf(const Piece& piece, const SeriesId& id, bool practice) {
    const Sample& sample = piece.sample;
    LedgerRow row{
        .start = QDateTime::fromSecsSinceEpoch(sample.start).date(),
        .profile = id.profile,
        .algorithm = id.algorithm,
        .practice = practice,
        .accepted = sample.accepted,
        .rejected = sample.lost,
        .seconds = std::min<double>(History::tiers[piece.tier].stepSeconds, sample.hashrate.count * secondsPerReading)};
    if (sample.watts.count > 0 || sample.joules > 0)
        row.kilowattHours = sample.joules / 3.6e6;
    else
        row.unmeteredSeconds = row.seconds;
    return row;
}

class Converter {
public:
    explicit Converter(const History& history) {
        m_result.samples.front().marks = history.marks;
        for (const Mark& mark : history.marks) {
            // Such as "main: kawpow on pool.example:5555".
            const QString stored = mark.text.english();
            const qsizetype colon = stored.lastIndexOf(": ");
            if (mark.kind == MarkKind::PoolChange && colon >= 0 && stored.indexOf(" on ", colon) > 0)
                m_algorithms[stored.left(colon)][mark.time] = stored.mid(colon + 2).section(u' ', 0, 0);
        }
        for (const bool devices : {false, true}) {
            for (const auto& [id, series] : history.series.asKeyValueRange()) {
                if (id.key.startsWith(History::deviceKey({})) != devices)
                    continue;
                for (const Piece& piece : withoutOverlap(series))
                    devices ? takeDevice(id.key, series.title, piece) : takeProfile(id.key, series.title, piece);
            }
        }
        bookSharesOfNoProfile();
    }

    History1 result() && { return std::move(m_result); }

private:
    struct HalfHour {
        /// The profiles that worked, each with the last of its rows.
        std::map<QString, LedgerRow> profiles;
        Sample ofProfiles;
        Sample ofDevices;
    };

    QString algorithmOf(const QString& profile, const Piece& piece) {
        const std::map<qint64, QString>& changes = m_algorithms[profile];
        const auto later = changes.lower_bound(piece.sample.start + History::tiers[piece.tier].stepSeconds);
        if (later != changes.begin())
            return std::prev(later)->second;
        // The first mark comes with the first job, a moment after the first sample.
        return later != changes.end() && later->first - piece.sample.start < longestStep ? later->second : QString();
    }

    void takeProfile(const QString& key, const QString& name, const Piece& piece) {
        const SeriesId id{key, name, algorithmOf(name, piece)};
        m_result.samples[piece.tier].samples.push_back({id, name, piece.sample});
        if (!hasWork(piece.sample))
            return;
        HalfHour& time = m_halfHours[piece.sample.start / longestStep];
        time.ofProfiles += piece.sample;
        m_result.bookings.days.add(time.profiles[name] = rowOf(piece, id, piece.sample.practice));
    }

    /// A row of the only profile that worked then or just before, or null.
    const LedgerRow* onlyProfile(qint64 halfHour) const {
        for (const qint64 each : {halfHour, halfHour - 1}) {
            if (const auto time = m_halfHours.find(each); time != m_halfHours.end() && !time->second.profiles.empty())
                return time->second.profiles.size() == 1 ? &time->second.profiles.begin()->second : nullptr;
        }
        return nullptr;
    }

    void takeDevice(const QString& key, const QString& title, const Piece& piece) {
        const Sample& sample = piece.sample;
        const LedgerRow* profile = onlyProfile(sample.start / longestStep);
        const SeriesId id =
            profile ? SeriesId{key, profile->profile, algorithmOf(profile->profile, piece)} : SeriesId{key};
        m_result.samples[piece.tier].samples.push_back({id, title, sample});
        if (!hasWork(sample))
            return;
        m_halfHours[sample.start / longestStep].ofDevices += sample;
        // A device that had stopped was never marked as practising, though answers still came.
        LedgerRow row = rowOf(piece, id, sample.practice || (profile && profile->practice && !sample.hashrate.value()));
        row.gpu = key.section(u':', 1);
        row.gpuName = title;
        m_result.bookings.days.add(row);
    }

    /// Shares that were answered as mining stopped were recorded for their device only.
    void bookSharesOfNoProfile() {
        LedgerRow last;
        for (const auto& [index, time] : m_halfHours) {
            if (!time.profiles.empty())
                last = std::ranges::max_element(time.profiles, {}, [](auto& p) { return p.second.accepted; })->second;
            const auto beyond = [&both = time](quint32 Sample::* count) {
                return both.ofDevices.*count - std::min(both.ofDevices.*count, both.ofProfiles.*count);
            };
            const Sample rest{
                .start = index * longestStep, .accepted = beyond(&Sample::accepted), .lost = beyond(&Sample::lost)};
            if (hasWork(rest))
                m_result.bookings.days.add(rowOf({0, rest}, {{}, last.profile, last.algorithm}, last.practice));
        }
    }

    History1 m_result;
    std::map<QString, std::map<qint64, QString>> m_algorithms;
    std::map<qint64, HalfHour> m_halfHours;
};

} // namespace

History1 convertHistory1(const History& history) {
    return Converter(history).result();
}

Result<History1> readHistory1(const QString& path) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature) {
        const QByteArray checksum = file.read(32);
        const QByteArray bytes = file.read(std::min(file.size(), largestFileBytes));
        if (const auto history = unpackHistory(bytes, Packing::History1);
            history && toBytes(sha256d(bytes)) == checksum)
            return convertHistory1(*history);
    }
    return fail(Text::tr("The earlier history in %1 cannot be read, and is left as it is.")
                    .arg(printable(QDir::toNativeSeparators(path))));
}

} // namespace headframe
