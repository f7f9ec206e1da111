#include "ui/wording.h"

#include "core/coins/coin.h"
#include "core/earnings/currency.h"
#include "core/status/pool_notice.h"
#include "core/types/utilities/units.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <cmath>

namespace headframe {
namespace {

QString whole(std::optional<double> number, const QString& pattern) {
    return number ? pattern.arg(QLocale().toString(*number, 'f', 0)) : Wording::missing();
}

const DeviceSnapshot* firstIn(const Snapshot& snapshot, std::initializer_list<DeviceState> states) {
    const auto found = std::ranges::find_first_of(snapshot.devices, states, {}, &DeviceSnapshot::state);
    return found == snapshot.devices.end() ? nullptr : &*found;
}

} // namespace

QLocale Wording::spoken() {
    const auto* translator = QCoreApplication::instance()->findChild<QTranslator*>({}, Qt::FindDirectChildrenOnly);
    // Like most regions, and unlike the United States, Britain puts the day before the month.
    const QLocale language(translator ? translator->language() : "en_GB");
    return QLocale().language() == language.language() ? QLocale() : language;
}

QString Wording::moment(const QDateTime& time) {
    return spoken().toString(time.toLocalTime(), QLocale::ShortFormat);
}

QString Wording::practice() {
    return tr("Practice: earns nothing");
}

QString Wording::hashrate(std::optional<double> hashesPerSecond) {
    return hashesPerSecond ? formatHashrate(*hashesPerSecond).translated() : missing();
}

QString Wording::celsius(std::optional<double> degrees) {
    return whole(degrees, tr("%1 °C"));
}

QString Wording::watts(std::optional<double> power) {
    return whole(power, tr("%1 W"));
}

QString Wording::percent(std::optional<double> percentage) {
    return whole(percentage, tr("%1%"));
}

QString Wording::efficiency(std::optional<double> hashesPerSecond, std::optional<double> power) {
    if (!hashesPerSecond || !power || *power <= 0)
        return missing();
    return formatEfficiency(*hashesPerSecond / *power).translated();
}

QString Wording::money(double value, const Settings& settings) {
    return formatMoney(value, currencyOf(settings)).translated();
}

QString Wording::duration(Seconds time) {
    const auto seconds = static_cast<qint64>(time.count());
    if (seconds < 60)
        return tr("%1 s").arg(seconds);
    if (seconds < 3600)
        return tr("%1 min").arg(seconds / 60);
    if (seconds < 86400)
        return tr("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
    return tr("%1 d %2 h").arg(seconds / 86400).arg(seconds / 3600 % 24);
}

QString Wording::lostShares(const ShareCounts& shares) {
    return Text::tr("%1 rejected, %2 stale, %n hardware errors", "%1 rejected, %2 stale, %n hardware error",
                    static_cast<qint64>(shares.hardwareErrors))
        .arg(QLocale().toString(shares.rejected), QLocale().toString(shares.stale))
        .translated();
}

QString Wording::allShares(const ShareCounts& shares) {
    return tr("%L1 accepted").arg(shares.accepted) + ", " + lostShares(shares);
}

QString Wording::deviceName(const DeviceFacts& device) {
    return QString::number(device.index) + ": " + printable(device.name);
}

QString Wording::shortName(const DeviceFacts& device) {
    static const QRegularExpression brand(R"(^(NVIDIA |AMD |Intel\(R\) )(GeForce |Radeon (?=RX))?|\(TM\))");
    return printable(device.name).remove(brand);
}

QString Wording::deviceSummary(const DeviceFacts& device) {
    if (device.runtime == Runtime::Native)
        return tr("Processor · %1 · threads: %2")
            .arg(formatBytes(device.memoryBytes).translated())
            .arg(device.computeUnits);
    const QStringList types{tr("GPU"), tr("Processor through OpenCL, for practice"), tr("Accelerator")};
    return tr("%1 · %2 · %3, driver %4")
        .arg(types.at(static_cast<int>(device.type)), formatBytes(device.memoryBytes).translated(),
             printable(device.platformName), printable(device.driverVersion));
}

QString Wording::profileTitle(const Registry& registry, const ProfileSettings& profile) {
    return printable(profile.name, 30) + ": " + whatIsMined(registry, profile);
}

QString Wording::algorithmTitle(const Registry& registry, const QString& algorithm) {
    for (const AlgorithmPtr& known : registry.all()) {
        if (known->traits().name.compare(algorithm, Qt::CaseInsensitive) == 0)
            return known->traits().title;
    }
    return printable(algorithm);
}

QString Wording::whatIsMined(const Registry& registry, const ProfileSettings& profile) {
    const QString algorithm = algorithmTitle(registry, profile.algorithm);
    if (profile.practice)
        return tr("%1 practice, earns nothing").arg(algorithm);
    const Coin* coin = findCoin(profile.coin);
    return coin ? coin->name : algorithm;
}

Status Wording::status(const DeviceSnapshot& device) {
    const QString why = device.reason.isEmpty() && device.progress ? device.progress->activity.translated()
                                                                   : device.reason.translated();
    switch (device.state) {
    case DeviceState::Off:
        if (!device.facts.unusableBecause.isEmpty())
            return {Tone::Bad, tr("Cannot mine"), device.facts.unusableBecause.translated()};
        //: Able to start mining.
        return {Tone::Muted,
                device.enabled ? tr("Ready") :
                               //: A device that is switched off.
                    tr("Off"),
                why};
    case DeviceState::Waiting:
        return {Tone::Warning, tr("Waiting for work"), why};
    case DeviceState::Preparing:
        return {Tone::Accent, tr("Preparing"), why};
    case DeviceState::Mining:
        return {Tone::Good, tr("Mining"), why};
    case DeviceState::BeingTuned:
        return {Tone::Accent, tr("Tuning"), why};
    case DeviceState::Paused:
        return {Tone::Warning, tr("Paused"), why};
    case DeviceState::Recovering:
        return {Tone::Bad, tr("Recovering"), why};
    case DeviceState::AwaitingRetry:
        return {Tone::Bad, tr("Failed"), why};
    }
    return {};
}

Status Wording::status(const PoolStatus& pool) {
    switch (pool.state) {
    case PoolState::Standby:
        //: A backup pool that is not needed now.
        return {Tone::Muted, tr("Standby"), pool.detail.translated()};
    case PoolState::Connecting:
        return pool.awaitsWork ? Status{Tone::Warning, tr("No work"), pool.detail.translated()}
                               : Status{Tone::Accent, tr("Connecting"), pool.detail.translated()};
    case PoolState::Active:
        return {Tone::Good, tr("Connected"), pool.detail.translated()};
    case PoolState::Retrying:
        return {Tone::Warning, tr("Retrying"), pool.detail.translated()};
    case PoolState::Refused:
        return {Tone::Bad, tr("Refused"), pool.detail.translated()};
    }
    return {};
}

Status Wording::status(const Snapshot& snapshot) {
    if (!snapshot.devicesKnown)
        return {Tone::Muted, tr("Looking for devices"), {}};
    if (!snapshot.running)
        return {Tone::Muted, tr("Stopped"), tr("Nothing is mined until you press Start.")};
    if (!snapshot.problem.isEmpty())
        return {Tone::Bad, tr("Cannot mine"), snapshot.problem.translated()};

    const DeviceSnapshot* failed = firstIn(snapshot, {DeviceState::Recovering, DeviceState::AwaitingRetry});
    const DeviceSnapshot* paused = firstIn(snapshot, {DeviceState::Paused});
    const std::optional<PoolNotice> notice = poolNotice(snapshot);
    const auto mining = std::ranges::count(snapshot.devices, DeviceState::Mining, &DeviceSnapshot::state);
    if (mining > 0) {
        const auto chosen = std::ranges::count(snapshot.devices, true, &DeviceSnapshot::enabled);
        QString detail = (mining < chosen ? Text::tr("%1 of %n devices", "%1 of %n device", chosen).arg(mining)
                                          : Text::tr("%n devices", "%n device", mining))
                             .translated();
        detail += " · " + duration(snapshot.runningFor);
        if (notice)
            detail += " · " + notice->text.translated();
        if (const DeviceSnapshot* held = failed ? failed : paused)
            detail += " · " + tr("Device %1: %2").arg(held->facts.index).arg(held->reason.translated());
        else if (const QString throttling = firstIn(snapshot, {DeviceState::Mining})->reason.translated();
                 !throttling.isEmpty())
            detail += " · " + throttling;
        return {failed || notice ? Tone::Warning : Tone::Good, tr("Mining"), detail};
    }
    if (const DeviceSnapshot* busy = firstIn(snapshot, {DeviceState::Preparing, DeviceState::BeingTuned})) {
        Status preparing = status(*busy);
        if (notice)
            preparing.detail += " · " + notice->text.translated();
        return preparing;
    }
    if (paused || failed)
        return status(paused ? *paused : *failed);
    if (!notice || notice->kind == PoolNotice::Kind::OnBackup)
        return {Tone::Accent, tr("Connecting"), notice ? notice->text.translated() : QString()};
    return notice->kind == PoolNotice::Kind::NoWork
               ? Status{Tone::Warning, tr("Connected, but no work"), notice->text.translated()}
               : Status{Tone::Bad, tr("No pool"), notice->text.translated()};
}

Tone Wording::tone(Severity severity) {
    return severity == Severity::Problem ? Tone::Bad : severity == Severity::Warning ? Tone::Warning : Tone::Accent;
}

} // namespace headframe
