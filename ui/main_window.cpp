#include "ui/main_window.h"

#include "ui/alerts/alerts_page.h"
#include "ui/dashboard/dashboard_page.h"
#include "ui/devices/devices_page.h"
#include "ui/doctor/doctor_page.h"
#include "ui/earnings/earnings_page.h"
#include "ui/ledger/ledger_page.h"
#include "ui/log/log_page.h"
#include "ui/pools/pools_page.h"
#include "ui/settings_page.h"
#include "ui/sidebar.h"
#include "ui/status_header.h"
#include "ui/widgets/question.h"
#include "ui/wording.h"

#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace headframe {
namespace {

template <class Kind>
QWidget* makePage(AppModel& model) {
    return new Kind(model);
}

} // namespace

MainWindow::MainWindow(AppModel& model) : m_model(model), m_theme(model.settings().theme) {
    applyTheme(m_theme);
    setWindowTitle("Headframe");
    setWindowIcon(applicationIcon());

    m_menu = new QMenu(this);
    m_sidebar = new Sidebar;
    m_header = new StatusHeader(model, m_menu);
    m_stack = new QStackedWidget;
    m_settingsProblem = new Banner;
    m_settingsProblem->setObjectName("settingsProblem");
    m_settingsProblem->addButton(makeButton(tr("Load the file"), "reloadSettings", this,
                                            [&model] { model.miner().command(request::ReloadSettings()); }));

    auto* notices = new QWidget;
    (new QVBoxLayout(notices))->addWidget(m_settingsProblem);
    notices->layout()->setContentsMargins(pageMargin, pageMargin, pageMargin, 0);
    auto* content = new QVBoxLayout;
    content->addWidget(m_header);
    content->addWidget(notices);
    content->addWidget(m_stack, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sidebar);
    row->addLayout(content, 1);

    addOwnPages();
    fillMenu();
    showSettingsProblem();
    connect(m_sidebar, &Sidebar::currentRowChanged, this, [this](int index) { showPage(m_entries.at(index).name); });
    connect(&model, &AppModel::settingsSaved, this, &MainWindow::showSettingsProblem);
    connect(&model, &AppModel::settingsChanged, this, [this] {
        if (m_theme != m_model.settings().theme)
            followTheme();
    });
    connect(&model, &AppModel::snapshotChanged, this, [this] {
        const Snapshot& snapshot = m_model.snapshot();
        const auto matters = [](const Finding& finding) { return finding.severity != Severity::Note; };
        m_sidebar->setCount(pageNames().indexOf("doctor"), std::ranges::count_if(snapshot.findings, matters));
        // The task bar shows mining even while the window is minimised.
        setWindowTitle(snapshot.running ? tr("%1 – Headframe").arg(Wording::status(snapshot).title) : "Headframe");
    });

    showPage("dashboard");
    setMinimumSize(900, 560);
    resize(QSize(1280, 860).boundedTo(screen()->availableSize()));
}

void MainWindow::addOwnPages() {
    const auto dashboard = [this](AppModel& model) {
        auto* page = new DashboardPage(model);
        connect(page, &DashboardPage::pageWanted, this, &MainWindow::showPage);
        return page;
    };
    insertPage(0, {"settings", tr("Settings"), Glyph::Settings, makePage<SettingsPage>});
    addPage({"dashboard", tr("Dashboard"), Glyph::Dashboard, dashboard});
    addPage({"devices", tr("Devices"), Glyph::Device, makePage<DevicesPage>});
    addPage({"pools", tr("Pools"), Glyph::Pool, makePage<PoolsPage>});
    addPage({"earnings", tr("Earnings"), Glyph::Coin, makePage<EarningsPage>});
    addPage({"alerts", tr("Alerts"), Glyph::Bell, makePage<AlertsPage>});
    addPage({"ledger", tr("Ledger"), Glyph::Ledger, makePage<LedgerPage>});
    addPage({"doctor", tr("Doctor"), Glyph::Doctor, makePage<DoctorPage>});
    addPage({"log", tr("Log"), Glyph::Log, makePage<LogPage>});
}

void MainWindow::addPage(const PageEntry& entry) {
    insertPage(m_entries.size() - 1, entry);
}

void MainWindow::insertPage(qsizetype row, const PageEntry& entry) {
    m_entries.insert(row, entry);
    m_sidebar->insertPage(row, entry.title, entry.glyph);
    const int last = static_cast<int>(m_entries.size()) - 1;
    new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + last), this,
                  [this, last] { m_sidebar->setCurrentRow(last); });
}

QWidget* MainWindow::showPage(const QString& name) {
    const qsizetype row = pageNames().indexOf(name);
    if (row < 0)
        return nullptr;
    if (!m_pages.contains(name)) {
        m_pages[name] = m_entries[row].create(m_model);
        m_pages[name]->setObjectName(name + "Page");
        m_pages[name]->setAccessibleName(m_entries[row].title);
        m_stack->addWidget(m_pages[name]);
    }
    m_stack->setCurrentWidget(m_pages[name]);
    m_sidebar->setCurrentRow(row);
    return m_pages[name];
}

QStringList MainWindow::pageNames() const {
    QStringList names;
    for (const PageEntry& entry : m_entries)
        names.append(entry.name);
    return names;
}

SetupWizard* MainWindow::openWizard() {
    auto* wizard = new SetupWizard(m_model, m_wizardSteps, this);
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    connect(wizard, &QDialog::accepted, this, [this] { showPage("dashboard"); });
    wizard->open();
    return wizard;
}

void MainWindow::fillMenu() {
    m_menu->addAction(tr("&Start mining"), Qt::Key_F5, &m_model, &AppModel::start);
    m_menu->addAction(tr("S&top mining"), Qt::SHIFT | Qt::Key_F5, &m_model, &AppModel::stop);
    m_menu->addSeparator();
    m_menu->addAction(tr("&Guided set-up…"), this, &MainWindow::openWizard);
    m_menu->addAction(tr("&Import pools…"), this, [this] { static_cast<PoolsPage*>(showPage("pools"))->openImport(); });
    m_menu->addSeparator();
    m_menu->addAction(tr("&About Headframe"), this, &MainWindow::showAbout);
    m_menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::quit);
    addActions(m_menu->actions());
}

bool MainWindow::hasUnappliedEdits() const {
    const auto* pools = static_cast<const PoolsPage*>(m_pages.value("pools"));
    return pools && pools->hasUnappliedEdits();
}

void MainWindow::quit() {
    if (!hasUnappliedEdits()) {
        emit quitWanted();
        return;
    }
    emit attentionWanted();
    auto* pools = static_cast<PoolsPage*>(showPage("pools"));
    // If the save fails, quitting would lose the edits after all. The banner then says why.
    const auto quitOnceSaved = [this] {
        const auto onSaved = [this](const QString& problem) {
            if (problem.isEmpty())
                emit quitWanted();
        };
        connect(&m_model, &AppModel::settingsSaved, this, onSaved, Qt::SingleShotConnection);
    };
    askOwner(this, "quitQuestion", tr("Your pool edits have not been applied."), tr("Apply them before quitting?"),
             {{tr("&Apply and quit"), "applyAndQuit", QMessageBox::AcceptRole, [=] { pools->apply(quitOnceSaved); }},
              {tr("&Discard and quit"), "discardAndQuit", QMessageBox::DestructiveRole, [this] { emit quitWanted(); }},
              {tr("Cancel"), "cancelQuit", QMessageBox::RejectRole}});
}

void MainWindow::setDesktopDark(std::optional<bool> dark) {
    m_desktopTheme = !dark ? Theme::System : *dark ? Theme::Dark : Theme::Light;
    followTheme();
}

void MainWindow::followTheme() {
    m_theme = m_model.settings().theme;
    applyTheme(m_theme == Theme::System ? m_desktopTheme : m_theme);
}

void MainWindow::showSettingsProblem() {
    m_settingsProblem->showMessage(Tone::Bad, m_model.state().settingsProblem);
    m_settingsProblem->parentWidget()->setHidden(m_model.state().settingsProblem.isEmpty());
}

void MainWindow::showAbout() {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Headframe"), "Headframe " HEADFRAME_VERSION,
                                QMessageBox::Close, this);
    box->setInformativeText(tr("An open miner with no fee and no telemetry. It mines only when you ask, and only to "
                               "your wallet.\n\nFree software under the GNU General Public License, version 3 or "
                               "later, with no warranty. Built with Qt, QCustomPlot, OpenCL and libcurl."));
    box->setIconPixmap(applicationIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && m_theme == Theme::System)
        QMetaObject::invokeMethod(this, &MainWindow::followTheme, Qt::QueuedConnection);
    return QWidget::event(event);
}

} // namespace headframe
