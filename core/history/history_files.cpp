#include "core/history/history_files.h"

#include "core/storage/whole_file.h"
#include "core/types/utilities/digest.h"
#include "core/types/utilities/units.h"

#include <QDataStream>
#include <QDateTime>
#include <QFile>
#include <QHash>
#include <QtEndian>

#include <bit>
#include <charconv>

namespace headframe {
namespace {

constexpr QByteArrayView signature = "Headframe history 1\n";
/// Twice what the bounds of History allow.
constexpr qint64 largestFileBytes = 96 << 20;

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
    return samples;
}

QString textCell(const QString& text) {
    QString cell = printable(text).replace(u'"', "\"\"");
    // A spreadsheet would run such a cell as a formula.
    if (!cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()))
        cell.prepend(u'\'');
    return u'"' + cell + u'"';
}

void appendCell(QByteArray& row, std::optional<double> number, int decimals) {
    // Room for the largest float.
    std::array<char, 64> digits{};
    char* const first = digits.data();
    row += ',';
    if (number)
        row.append(first, std::to_chars(first, first + digits.size(), *number, std::chars_format::fixed, decimals).ptr -
                              first);
}

} // namespace

static QDataStream& operator<<(QDataStream& stream, const Mark& mark) {
    return stream << mark.time << mark.kind << mark.text;
}

static QDataStream& operator>>(QDataStream& stream, Mark& mark) {
    return stream >> mark.time >> mark.kind >> mark.text;
}

static QDataStream& operator<<(QDataStream& stream, const History::Series& series) {
    stream << series.title;
    for (const QList<Sample>& samples : series.byTier)
        writeSamples(stream, samples);
    return stream;
}

static QDataStream& operator>>(QDataStream& stream, History::Series& series) {
    stream >> series.title;
    for (QList<Sample>& samples : series.byTier)
        samples = readSamples(stream);
    return stream;
}

Result<History> loadHistory(const QString& path) {
    QFile file(path);
    History history;
    if (!file.exists())
        return history;
    if (file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature) {
        const QByteArray checksum = file.read(32);
        const QByteArray bytes = file.read(std::min(file.size(), largestFileBytes));
        if (toBytes(sha256d(bytes)) == checksum) {
            QDataStream stream(bytes);
            stream.setVersion(QDataStream::Qt_6_4);
            stream >> history.series >> history.marks;
            if (stream.status() == QDataStream::Ok)
                return history;
        }
    }
    // The next save would replace it, and it may be sound: locked for a moment, or written by a newer Headframe.
    QString aside = path + ".unreadable";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".unreadable" + QString::number(number);
    return fail(
        QString("The history in %1 cannot be read, so the plots start afresh.%2")
            .arg(printable(path), file.rename(aside) ? " It is kept as " + printable(aside) + u'.' : QString()));
}

Result<> saveHistory(const History& history, const QString& path) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << history.series << history.marks;
    return writeWholeFile(path, {signature, toBytes(sha256d(bytes)), bytes});
}

QByteArray historyCsv(const History& history, TimeSpan span) {
    // The byte-order mark tells spreadsheets that names are in UTF-8.
    QByteArray text = "\uFEFFtime,seconds,kind,name,hashes_per_second,celsius,watts,watt_hours,accepted,lost,"
                      "practice_earning_nothing\r\n";
    // The series share their times, which are slow to write.
    QHash<qint64, QByteArray> times;
    for (const auto& [key, series] : history.series.asKeyValueRange()) {
        const Trace trace = history.trace(key, span, History::tiers.back().capacity);
        const QByteArray names =
            QStringList{{}, QString::number(trace.stepSeconds), key.section(u':', 0, 0), textCell(series.title)}
                .join(u',')
                .toUtf8();
        for (const Sample& sample : trace.samples) {
            QByteArray& time = times[sample.start];
            if (time.isEmpty())
                time = QDateTime::fromSecsSinceEpoch(sample.start).toUTC().toString(Qt::ISODate).toUtf8();
            text.append(time).append(names);
            appendCell(text, sample.hashrate.value(), 0);
            appendCell(text, sample.celsius.value(), 1);
            appendCell(text, sample.watts.value(), 1);
            appendCell(text, sample.joules / 3600, 4);
            appendCell(text, sample.accepted, 0);
            appendCell(text, sample.lost, 0);
            text += sample.practice ? ",yes\r\n" : ",no\r\n";
        }
    }
    return text;
}

} // namespace headframe
