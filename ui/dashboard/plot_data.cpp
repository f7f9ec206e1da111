#include "ui/dashboard/plot_data.h"

#include "ui/wording.h"

namespace headframe {
namespace {

/// Drawing time goes with the number of points, so many devices get fewer each.
qsizetype samplesPerLine(size_t devices) {
    return std::clamp<qsizetype>(2400 / std::max<qsizetype>(devices, 1), 150, 360);
}

void addLimit(QList<LimitLine>& limits, std::optional<int> value, const QString& label, bool isCutoff) {
    if (value && std::ranges::count(limits, *value, &LimitLine::value) == 0)
        limits.append({static_cast<double>(*value), label.arg(*value), isCutoff});
}

QString describeHashrates(const PlotSeries& line, const Sample& sample, bool withNames) {
    QStringList parts;
    for (const auto& [algorithm, trace] : line.hashrates.asKeyValueRange()) {
        const auto own = std::ranges::lower_bound(trace.samples, sample.start, {}, &Sample::start);
        if (own != trace.samples.end() && own->start == sample.start && own->hashrate.value())
            parts << Wording::hashrate(own->hashrate.value()) + (withNames ? u' ' + algorithm : QString());
    }
    return parts.isEmpty() ? Wording::hashrate(sample.hashrate.value()) : parts.join(", ");
}

} // namespace

PlotData PlotData::collect(const AppModel& model, const QString& profile, TimeSpan span, bool wantsTotal) {
    const History& history = model.history();
    const auto& devices = model.snapshot().devices;
    const qsizetype samples = samplesPerLine(devices.size());
    PlotData data{.span = span};
    const auto& profiles = model.settings().profiles;
    const auto shown = std::ranges::find(profiles, profile, &ProfileSettings::name);
    const auto fill = [&](PlotSeries& line, const QString& key) {
        const QMap<SeriesId, Trace> traces = history.traces(key, span, samples);
        for (const auto& [id, trace] : traces.asKeyValueRange()) {
            line.trace += trace;
            const bool hashed = std::ranges::any_of(trace.samples, [](auto& each) { return each.hashrate.count > 0; });
            if (!hashed || (id.profile.isEmpty() ? !line.inProfile : id.profile != profile))
                continue;
            line.inProfile = true;
            line.hashrates[Wording::algorithmTitle(model.registry(), id.algorithm)] += trace;
            data.namesAlgorithms |=
                !id.algorithm.isEmpty() && shown != profiles.end() && id.algorithm != shown->algorithm;
        }
    };
    fill(data.series.emplaceBack(PlotSeries{tr("Total")}), History::profileKey(profile));
    for (const DeviceSnapshot& device : devices) {
        PlotSeries line{Wording::deviceName(device.facts), device.facts.index, device.profile == profile};
        fill(line, History::deviceKey(device.facts.id));
        if (!line.trace.samples.isEmpty())
            data.series.append(line);
        if (device.enabled && device.sensors.coreCelsius) {
            //: The temperature at which mining stops.
            addLimit(data.heatLimits, device.cutoffCelsius, tr("cut-off %1"), true);
            addLimit(data.heatLimits, device.targetCelsius, tr("target %1"), false);
        }
        if (device.enabled && device.sensors.powerWatts)
            addLimit(data.powerLimits, model.settings().device(device.facts.id).targetWatts, tr("target %1"), false);
    }
    const auto members = std::ranges::count(data.series, true, &PlotSeries::inProfile) - 1;
    data.drawsDeviceHashrates = members > 1;
    data.drawsTotal = wantsTotal || members <= 1;
    for (const Mark& mark : history.marks) {
        if (mark.time >= span.from && mark.time <= span.to)
            data.marks.append(mark);
    }
    return data;
}

QString PlotData::describe(qint64 time, qint64 reach, const QPalette& palette) const {
    QString rows;
    QStringList notes;
    for (const PlotSeries& line : series) {
        const auto& samples = line.trace.samples;
        const auto after = std::ranges::upper_bound(samples, time, {}, &Sample::start);
        if (after == samples.begin() ||
            time >= (after - 1)->start + std::max(line.trace.stepSeconds, longestJoinSeconds) + reach)
            continue;
        const Sample& sample = *(after - 1);
        if (!line.device && sample.accepted + sample.lost > 0)
            notes.append(tr("Shares: %1 accepted, %2 lost").arg(sample.accepted).arg(sample.lost));
        if (!line.device && sample.practice)
            notes.append(Wording::practice());
        if (!line.device && !drawsDeviceHashrates)
            continue;
        const QColor color = line.device ? seriesColor(*line.device, palette) : palette.text().color();
        rows += QString("<tr><td style='color:%1'>■</td>").arg(color.name());
        for (const QString& cell : {line.title, describeHashrates(line, sample, namesAlgorithms),
                                    Wording::celsius(sample.celsius.value()), Wording::watts(sample.watts.value())})
            rows += "<td style='white-space:pre'>" + cell.toHtmlEscaped() + "  </td>";
        rows += "</tr>";
    }
    if (rows.isEmpty())
        notes.append(tr("Nothing ran."));
    for (const Mark& mark : marks) {
        if (std::abs(mark.time - time) <= reach && notes.size() < 8)
            notes.append(mark.text.translated());
    }
    const QDateTime moment = QDateTime::fromSecsSinceEpoch(time);
    return QString("<b>%1 %2</b><table>%3</table>%4")
        .arg(Wording::spoken().toString(moment.date(), QLocale::ShortFormat), moment.toString("HH:mm:ss"), rows,
             notes.join(u'\n').toHtmlEscaped().replace(u'\n', "<br>"));
}

} // namespace headframe
