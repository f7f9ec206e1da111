#include "ui/background/tray.h"

#include "core/desktop/notification.h"
#include "core/service/parts/alerter_requests.h"
#include "core/service/parts/control_requests.h"
#include "core/status/recorder.h"
#include "core/types/utilities/units.h"
#include "ui/wording.h"

namespace headframe {
namespace {

/// Some desktops read markup in these texts and others do not, so escaping would be wrong on one kind or the other.
QString withoutMarkup(QString text) {
    return text.replace(u'<', u'‹').replace(u'>', u'›').replace(u'&', u'＆');
}

/// It is too hot, or has failed.
bool needsAttention(const DeviceSnapshot& device) {
    return device.pausedByHeat || device.state == DeviceState::Recovering || device.state == DeviceState::AwaitingRetry;
}

Tray::Look lookOf(const Snapshot& snapshot) {
    if (!snapshot.running)
        return Tray::Look::Stopped;
    if (std::ranges::any_of(snapshot.devices, needsAttention))
        return Tray::Look::Trouble;
    const Tone tone = Wording::status(snapshot).tone;
    if (tone == Tone::Good || tone == Tone::Accent)
        return Tray::Look::Mining;
    return tone == Tone::Warning && !snapshot.hashrate() ? Tray::Look::Paused : Tray::Look::Trouble;
}

} // namespace

Tray::Tray(AppModel& model, const MiningActions& actions, QObject* parent)
    : QObject(parent), m_model(model), m_status(m_menu.addAction(QString())) {
    m_status->setEnabled(false);
    m_menu.addSeparator();
    m_menu.addActions({actions.start, actions.pause, actions.pauseForAnHour, actions.stop});
    m_menu.addSeparator();
    m_menu.addAction(tr("&Open Headframe"), this, &Tray::openWanted);
    m_menu.addAction(tr("&Quit"), this, &Tray::quitWanted);

    connect(&m_icon, &QSystemTrayIcon::messageClicked, this, &Tray::openWanted);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason != QSystemTrayIcon::Context)
            emit openWanted();
    });
    connect(&model, &AppModel::snapshotChanged, this, &Tray::refresh);
    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == RecentAlerts::name && m_model.settings().background.notifications)
            showFreshAlerts();
    });
    // The window, whose banner says the same, may be closed.
    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name != QLatin1String(OutsideChange::name))
            return;
        if (const auto change = m_model.miner().topic<OutsideChange>(); change.fromOtherComputer)
            notify({.title = Text::tr("A change from another computer"), .text = change.text});
    });
    m_icon.setContextMenu(&m_menu);
    m_icon.setIcon(trayIcon(m_look));
    refresh();
    m_icon.show();
}

void Tray::refresh() {
    const Snapshot& snapshot = m_model.snapshot();
    if (const Look look = lookOf(snapshot); std::exchange(m_look, look) != look)
        m_icon.setIcon(trayIcon(look));
    if (const QString text = toolTip(); text != m_icon.toolTip())
        m_icon.setToolTip(text);
    // Some desktops show no tool tips, so the menu says why nothing is mined too.
    const Status status = Wording::status(snapshot);
    const bool explains = snapshot.running && !snapshot.hashrate() && !status.detail.isEmpty();
    m_status->setText(
        withoutMarkup(explains ? tr("%1: %2").arg(status.title, printable(status.detail, 70)) : status.title));
}

void Tray::showFreshAlerts() {
    const auto [alerts, fresh] = m_model.miner().topic<RecentAlerts>();
    if (fresh < 1 || fresh > std::ssize(alerts))
        return;
    // Each notification replaces the last, so those that come together go out as one. Troubles come last.
    Alert together = alerts.back();
    for (auto other = alerts.end() - fresh; other != alerts.end() - 1; ++other)
        together.text = Text::join({together.text, other->title}, "\n");
    notify(together);
}

QString Tray::toolTip() const {
    const Snapshot& snapshot = m_model.snapshot();
    const Status status = Wording::status(snapshot);
    QStringList lines{tr("Headframe: %1").arg(status.title)};
    // Each profile's on its own, since rates of different algorithms cannot be added.
    for (const ProfileSnapshot& profile : snapshot.profiles) {
        if (const std::optional<double> hashrate = profileTotals(snapshot, profile.name).hashrate)
            lines.last() += " · " + Wording::hashrate(hashrate);
    }
    const auto heatOf = [](const DeviceSnapshot& device) {
        return device.enabled ? device.sensors.coreCelsius : std::nullopt;
    };
    const auto hottest = std::ranges::max_element(snapshot.devices, {}, heatOf);
    if (hottest != snapshot.devices.end() && heatOf(*hottest))
        lines << tr("Hottest: %1, %2")
                     .arg(Wording::shortName(hottest->facts), Wording::celsius(hottest->sensors.coreCelsius));
    if (!status.detail.isEmpty())
        lines << status.detail;
    const auto practises = [](const ProfileSnapshot& profile) { return profile.practice && !profile.pools.empty(); };
    if (std::ranges::any_of(snapshot.profiles, practises))
        lines << Wording::practice();
    return withoutMarkup(lines.join(u'\n'));
}

void Tray::notify(const Alert& alert) {
    const QString title = withoutMarkup(alert.title.translated());
    const QString text = withoutMarkup(alert.text.translated());
    if (QSystemTrayIcon::isSystemTrayAvailable())
        m_icon.showMessage(title, text,
                           alert.kind == AlertKind::Trouble ? QSystemTrayIcon::Warning : QSystemTrayIcon::Information);
    else
        sendNotification(title, text);
    emit notified(title, text);
}

} // namespace headframe
