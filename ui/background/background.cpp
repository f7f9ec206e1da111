#include "ui/background/background.h"

#include "ui/background/background_page.h"

namespace headframe {
namespace {

/// A close that is refused then would hold up the logout.
bool isLoggingOut() {
#if QT_CONFIG(sessionmanager)
    return qGuiApp->isSavingSession();
#else
    return false;
#endif
}

} // namespace

Background::Background(MainWindow& window, AppModel& model, const QStringList& loginCommand)
    : m_window(window), m_model(model), m_actions(model, this), m_tray(model, m_actions, this) {
    const auto login = std::make_shared<LoginItem>(model.disk(), loginCommand);
    window.addPage({"background", tr("Background"), "background", Glyph::Moon,
                    [login](AppModel& own) { return new BackgroundPage(own, login); }, true});
    window.addWizardStep(
        [login](AppModel& shared, Settings& draft) { return new BackgroundStep(shared, draft, login); });

    QGuiApplication::setQuitOnLastWindowClosed(false);
    window.installEventFilter(this);
    connect(&m_tray, &Tray::openWanted, this, &Background::showWindow);
    connect(&m_tray, &Tray::quitWanted, &window, &MainWindow::quit);
    connect(&window, &MainWindow::attentionWanted, this, &Background::showWindow);
    connect(&window, &MainWindow::quitWanted, this, &Background::quitWanted);
    connect(&model, &AppModel::snapshotChanged, this, &Background::followMining);
    m_trayWatch.setInterval(std::chrono::seconds(3));
    m_trayWatch.callOnTimeout(this, [this] {
        if (!QSystemTrayIcon::isSystemTrayAvailable())
            showWindow();
    });
}

void Background::open(bool inTray, const std::optional<supervision::Restart>& restart) {
    const bool needsOwner = !restart && (m_model.state().isFirstStart || !m_model.state().settingsProblem.isEmpty());
    appear((restart ? restart->wasHidden : inTray) && !needsOwner);

    if (!restart && m_model.settings().background.mineWhenOpened)
        m_model.start();
    else if (m_model.state().isFirstStart && m_window.isVisible())
        m_window.openWizard();
}

void Background::appear(bool inTray) {
    if (inTray && QSystemTrayIcon::isSystemTrayAvailable())
        setInTray(true);
    else
        showWindow();
}

void Background::showWindow() {
    setInTray(false);
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowMinimized);
    m_window.show();
    m_window.raise();
    m_window.activateWindow();
}

void Background::setInTray(bool inTray) {
    supervision::noteHidden(inTray);
    inTray ? m_trayWatch.start() : m_trayWatch.stop();
}

void Background::followMining() {
    if (isMining() && m_trayWatch.isActive() && !std::exchange(m_saidWhereItWent, true)) {
        m_tray.notify(
            {AlertKind::News, Text::tr("Headframe is running in the tray"),
             Text::tr("Mining is started. Click its icon to open the window, or use the menu to pause or quit.")});
    }
}

bool Background::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close)
        return false;
    if (isMining() && QSystemTrayIcon::isSystemTrayAvailable()) {
        setInTray(true);
    } else if (m_window.hasUnappliedEdits() && !isLoggingOut()) {
        event->ignore();
        m_window.quit();
        return true;
    } else {
        emit quitWanted();
    }
    return false;
}

} // namespace headframe
