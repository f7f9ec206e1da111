#include "core/history/history_files.h"

#include "core/storage/whole_file.h"
#include "core/types/digest.h"
#include "core/types/units.h"

#include <QDataStream>
#include <QDateTime>
#include <QFile>

namespace headframe {
namespace {

constexpr QByteArrayView signature = "Headframe history 1\n";
/// Twice what the bounds of History allow.
constexpr qint64 largestFileBytes = 16 << 20;

/// Passes every stored value to `visit`, so that reading and writing cannot disagree.
void forEachValue(Sample& sample, auto&& visit) {
    visit(sample.start, sample.hashrate.sum, sample.hashrate.count, sample.celsius.sum, sample.celsius.count,
          sample.watts.sum, sample.watts.count, sample.joules, sample.accepted, sample.lost, sample.practice);
}

void configure(QDataStream& stream) {
    stream.setVersion(QDataStream::Qt_6_4);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

QString textCell(const QString& text) {
    QString cell = printable(text).replace(u'"', "\"\"");
    // A spreadsheet would run such a cell as a formula.
    if (!cell.isEmpty() && QStringView(u"=+-@").contains(cell.front()))
        cell.prepend(u'\'');
    return u'"' + cell + u'"';
}

QString numberCell(std::optional<double> number, int decimals) {
    return number ? QString::number(*number, 'f', decimals) : QString();
}

} // namespace

static QDataStream& operator<<(QDataStream& stream, Sample sample) {
    forEachValue(sample, [&](auto&... values) { (stream << ... << values); });
    return stream;
}

static QDataStream& operator>>(QDataStream& stream, Sample& sample) {
    forEachValue(sample, [&](auto&... values) { (stream >> ... >> values); });
    return stream;
}

static QDataStream& operator<<(QDataStream& stream, const Mark& mark) {
    return stream << mark.time << mark.kind << mark.text;
}

static QDataStream& operator>>(QDataStream& stream, Mark& mark) {
    return stream >> mark.time >> mark.kind >> mark.text;
}

static QDataStream& operator<<(QDataStream& stream, const History::Series& series) {
    stream << series.title;
    for (const QList<Sample>& samples : series.byTier)
        stream << samples;
    return stream;
}

static QDataStream& operator>>(QDataStream& stream, History::Series& series) {
    stream >> series.title;
    for (QList<Sample>& samples : series.byTier)
        stream >> samples;
    return stream;
}

Result<History> loadHistory(const QString& path) {
    QFile file(path);
    History history;
    if (!file.exists())
        return history;
    if (file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature) {
        const QByteArray checksum = file.read(32);
        const QByteArray bytes = file.read(largestFileBytes);
        if (toBytes(sha256d(bytes)) == checksum) {
            QDataStream stream(bytes);
            configure(stream);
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
    configure(stream);
    stream << history.series << history.marks;
    return writeWholeFile(path, {signature, toBytes(sha256d(bytes)), bytes});
}

QByteArray historyCsv(const History& history, TimeSpan span) {
    // The byte-order mark tells spreadsheets that names are in UTF-8.
    QString text = QChar(QChar::ByteOrderMark) + QString("time,seconds,kind,name,hashes_per_second,celsius,watts,"
                                                         "watt_hours,accepted,lost,practice_earning_nothing\r\n");
    for (const auto& [key, series] : history.series.asKeyValueRange()) {
        const Trace trace = history.trace(key, span, History::tiers.back().capacity);
        const QString names =
            QString::number(trace.stepSeconds) + u',' + key.section(u':', 0, 0) + u',' + textCell(series.title);
        for (const Sample& sample : trace.samples) {
            const QStringList cells{QDateTime::fromSecsSinceEpoch(sample.start).toUTC().toString(Qt::ISODate),
                                    names,
                                    numberCell(sample.hashrate.value(), 0),
                                    numberCell(sample.celsius.value(), 1),
                                    numberCell(sample.watts.value(), 1),
                                    numberCell(sample.joules / 3600, 4),
                                    QString::number(sample.accepted),
                                    QString::number(sample.lost),
                                    sample.practice ? "yes" : "no"};
            text += cells.join(u',') + "\r\n";
        }
    }
    return text.toUtf8();
}

} // namespace headframe
