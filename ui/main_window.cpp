#include "ui/main_window.h"

#include "ui/alerts/alerts_page.h"
#include "ui/dashboard/dashboard_page.h"
#include "ui/devices/devices_page.h"
#include "ui/doctor/doctor_page.h"
#include "ui/earnings/earnings_page.h"
#include "ui/help/help_window.h"
#include "ui/ledger/ledger_page.h"
#include "ui/log/log_page.h"
#include "ui/miner_view.h"
#include "ui/notices.h"
#include "ui/pools/pools_page.h"
#include "ui/rigs/rig_mark.h"
#include "ui/rigs/rigs_page.h"
#include "ui/settings_page.h"
#include "ui/sidebar.h"
#include "ui/status_header.h"
#include "ui/widgets/question.h"
#include "ui/widgets/veil.h"
#include "ui/wording.h"

#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QStackedWidget>

namespace headframe {
namespace {

template <class Kind>
QWidget* makePage(AppModel& model) {
    return new Kind(model);
}

} // namespace

MainWindow::MainWindow(AppModel& model, LinkTimes linkTimes)
    : m_model(model), m_theme(model.settings().theme), m_fleet(model.miner(), linkTimes), m_actions(model, this) {
    applyTheme(m_theme);
    setWindowIcon(applicationIcon());

    m_menu = new QMenu(this);
    m_sidebar = new Sidebar;
    m_mark = new RigMark;
    m_headers = new QVBoxLayout;
    m_notices = new Notices(m_fleet);
    m_stack = new QStackedWidget;
    m_placeholder = new Label({}, Tone::Muted);
    m_placeholder->setObjectName("noAnswerYet");
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_stack->addWidget(m_placeholder);

    auto* content = new QVBoxLayout;
    content->addWidget(m_mark);
    content->addLayout(m_headers);
    content->addWidget(m_notices);
    content->addWidget(m_stack, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sidebar);
    row->addLayout(content, 1);

    addOwnPages();
    fillMenu();
    connect(m_sidebar, &Sidebar::currentRowChanged, this, [this](int index) { showPage(m_entries.at(index).name); });
    connect(m_sidebar, &Sidebar::helpWanted, this, &MainWindow::showHelp);
    connect(m_mark, &RigMark::backWanted, this, [this] { showMember(&m_fleet.own()); });
    connect(m_notices, &Notices::showWanted, this, &MainWindow::showMember);
    connect(&m_fleet, &Fleet::aboutToRemove, this, &MainWindow::forget);
    connect(&model, &AppModel::settingsChanged, this, [this] {
        if (m_theme != m_model.settings().theme)
            followTheme();
    });

    showMember(&m_fleet.own());
    setMinimumSize(900, 560);
    resize(QSize(1280, 860).boundedTo(screen()->availableSize()));
}

MainWindow::~MainWindow() {
    m_sidebar->disconnect(this);
    for (const auto& view : m_views)
        view->disconnect(this);
    while (!m_views.empty())
        m_views.pop_back();
}

void MainWindow::addOwnPages() {
    const auto rigs = [this](AppModel& model) {
        auto* page = new RigsPage(model, m_fleet, [this](const FleetMember& member) {
            return viewOf(member) && viewOf(member)->hasUnappliedEdits();
        });
        connect(page, &RigsPage::showWanted, this, [this](FleetMember* member) {
            m_pageName = "dashboard";
            showMember(member);
        });
        return page;
    };
    const auto dashboard = [this](AppModel& model) {
        auto* page = new DashboardPage(model);
        connect(page, &DashboardPage::pageWanted, this, &MainWindow::showPage);
        return page;
    };
    insertPage(0, {"settings", tr("Settings"), "settings", Glyph::Settings, makePage<SettingsPage>});
    addPage({"dashboard", tr("Dashboard"), "window", Glyph::Dashboard, dashboard});
    addPage({"devices", tr("Devices"), "devices", Glyph::Device, makePage<DevicesPage>});
    addPage({"pools", tr("Pools"), "pools", Glyph::Pool, makePage<PoolsPage>});
    addPage({"earnings", tr("Earnings"), "earnings", Glyph::Coin, makePage<EarningsPage>});
    addPage({"alerts", tr("Alerts"), "alerts", Glyph::Bell, makePage<AlertsPage>});
    addPage({"ledger", tr("Ledger"), "history", Glyph::Ledger, makePage<LedgerPage>});
    addPage({"doctor", tr("Doctor"), "troubleshooting", Glyph::Doctor, makePage<DoctorPage>});
    addPage({"log", tr("Log"), "troubleshooting", Glyph::Log, makePage<LogPage>});
    addPage({"rigs", tr("Rigs"), "remote-rigs", Glyph::Rigs, rigs, true});
}

void MainWindow::addPage(const PageEntry& entry) {
    insertPage(m_entries.size() - 1, entry);
}

void MainWindow::insertPage(qsizetype row, const PageEntry& entry) {
    m_entries.insert(row, entry);
    m_sidebar->insertPage(row, entry.title, entry.glyph);
}

QWidget* MainWindow::showPage(const QString& name) {
    const qsizetype row = pageNames().indexOf(name);
    if (row < 0)
        return nullptr;
    m_pageName = name;
    const PageEntry& entry = m_entries[row];
    MinerView& view = entry.isThisComputers ? *m_views.front() : *m_shown;
    QWidget* page = view.page(name);
    if (!page && view.hasLoaded()) {
        page = entry.create(view.model());
        page->setObjectName(name + "Page");
        page->setAccessibleName(entry.title);
        view.keep(name, page);
        m_stack->addWidget(page);
    }
    m_stack->setCurrentWidget(page ? page : m_placeholder);
    m_sidebar->setCurrentRow(row);
    refresh();
    return page;
}

void MainWindow::showMember(FleetMember* member) {
    if (!viewOf(*member)) {
        MinerView* view = m_views.emplace_back(std::make_unique<MinerView>(*member, m_model, m_menu)).get();
        m_headers->addWidget(view->header());
        connect(view, &MinerView::loaded, this, [this] { showPage(m_pageName); });
        connect(view, &MinerView::changed, this, &MainWindow::refresh);
    }
    const MinerView* before = std::exchange(m_shown, viewOf(*member));
    m_fleet.setShown(*member);
    m_actions.follow(m_shown->model());
    showPage(m_pageName);
    // The last one stays, since an edit that is on its way there may yet be refused.
    for (size_t index = m_views.size(); index-- > 1;) {
        const MinerView* view = m_views[index].get();
        if (view != m_shown && view != before && !view->hasUnappliedEdits())
            forget(&view->member());
    }
}

MinerView* MainWindow::viewOf(const FleetMember& member) const {
    const auto found = std::ranges::find(m_views, &member, [](const auto& view) { return &view->member(); });
    return found == m_views.end() ? nullptr : found->get();
}

void MainWindow::forget(const FleetMember* member) {
    if (&m_shown->member() == member) {
        m_pageName = "rigs";
        showMember(&m_fleet.own());
    }
    // It leaves the list before it ends, since its pages can still cause a refresh.
    const std::unique_ptr<MinerView> leaving = [&] {
        const auto found = std::ranges::find(m_views, viewOf(*member), &std::unique_ptr<MinerView>::get);
        return found == m_views.end() ? nullptr : std::move(*found);
    }();
    std::erase(m_views, nullptr);
}

void MainWindow::refresh() {
    FleetMember& member = m_shown->member();
    const QStringList names = pageNames();
    const bool isOwnPage = m_entries.at(names.indexOf(m_pageName)).isThisComputers;
    const bool isStale = m_shown->hasLoaded() && !member.isLive();
    for (const auto& view : m_views)
        view->header()->setVisible(view.get() == m_shown && view->hasLoaded());
    setFaded(m_shown->header(), isStale);
    m_mark->showMember(member, isOwnPage);
    m_notices->showMember(member, QStringList{"devices", "pools", "settings"}.contains(m_pageName));
    m_placeholder->setText(tr("%1 has not answered yet.").arg(member.name().translated()));

    const auto matters = [](const Finding& finding) { return finding.severity != Severity::Note; };
    const auto needsOwner = [](const auto& each) { return each->remote() && each->standing() != Standing::Fine; };
    m_sidebar->setCount(names.indexOf("doctor"), std::ranges::count_if(m_shown->model().snapshot().findings, matters));
    m_sidebar->setCount(names.indexOf("rigs"), std::ranges::count_if(m_fleet.members(), needsOwner));
    showTitle();
}

void MainWindow::showTitle() {
    // The task bar shows this computer's mining even while the window is minimised, or turned to a rig.
    const Snapshot& own = m_model.snapshot();
    const QString mining = own.running ? Wording::status(own).title : QString();
    QString lead = mining;
    if (const FleetMember& member = m_shown->member(); member.remote())
        lead = own.running ? tr("%1 (this computer: %2)").arg(member.name().translated(), mining)
                           : member.name().translated();
    setWindowTitle(lead.isEmpty() ? "Headframe" : tr("%1 – Headframe").arg(lead));
}

QStringList MainWindow::pageNames() const {
    QStringList names;
    for (const PageEntry& entry : m_entries)
        names.append(entry.name);
    return names;
}

SetupWizard* MainWindow::openWizard() {
    return resumeWizard(m_shown->model().settings());
}

SetupWizard* MainWindow::resumeWizard(const Settings& draft) {
    if (!m_shown->hasLoaded())
        return nullptr;
    AppModel& model = m_shown->model();
    auto* wizard = new SetupWizard(model, draft, model.isRemote() ? decltype(m_wizardSteps)() : m_wizardSteps, this);
    if (model.isRemote()) {
        wizard->setWindowTitle(tr("Set up %1").arg(m_shown->member().name().translated()));
        m_shown->keep("wizard", wizard);
    }
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    connect(wizard, &QDialog::accepted, this, [this] { showPage("dashboard"); });
    connect(wizard, &SetupWizard::helpWanted, this, &MainWindow::showManual);
    wizard->open();
    return wizard;
}

void MainWindow::fillMenu() {
    m_menu->addAction(tr("&Start mining"), Qt::Key_F5, this, [this] { m_shown->model().start(); });
    m_menu->addActions({m_actions.pause, m_actions.pauseForAnHour});
    m_menu->addAction(tr("S&top mining"), Qt::SHIFT | Qt::Key_F5, this, [this] { m_shown->model().stop(); });
    m_menu->addSeparator();
    m_menu->addAction(tr("&Guided set-up…"), this, &MainWindow::openWizard);
    m_menu->addAction(tr("&Import pools…"), this, [this] {
        if (showPage("pools"))
            m_shown->poolsPage()->openImport();
    });
    m_menu->addSeparator();
    m_menu->addAction(tr("Help"), Qt::Key_F1, this, &MainWindow::showHelp);
    m_menu->addAction(tr("&About Headframe"), this, &MainWindow::showAbout);
    m_menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::quit);
    addActions(m_menu->actions());
}

bool MainWindow::hasUnappliedEdits() const {
    return std::ranges::any_of(m_views, &MinerView::hasUnappliedEdits);
}

void MainWindow::quit() {
    QList<QPointer<FleetMember>> edited;
    for (const auto& view : m_views) {
        if (view->hasUnappliedEdits())
            edited << &view->member();
    }
    quitAfterAsking(edited);
}

void MainWindow::quitAfterAsking(QList<QPointer<FleetMember>> edited) {
    edited.removeAll(nullptr);
    if (edited.isEmpty()) {
        emit quitWanted();
        return;
    }
    emit attentionWanted();
    FleetMember* member = edited.takeFirst();
    m_pageName = "pools";
    showMember(member);
    const QPointer<PoolsPage> pools = m_shown->poolsPage();
    const auto goOn = [this, edited] {
        // The next question opens once this one has closed.
        if (edited.isEmpty())
            emit quitWanted();
        else
            QTimer::singleShot(0, this, [this, edited] { quitAfterAsking(edited); });
    };
    // If the edits are refused or not saved, quitting would lose them after all. A banner then says why.
    const auto goOnOnceSaved = [pools, member, goOn] {
        auto* waiting = new QObject(pools);
        connect(&member->miner(), &Miner::refused, waiting, [waiting] { delete waiting; });
        connect(&member->miner(), &Miner::settingsSaved, waiting, [waiting, goOn](const Text& problem) {
            if (problem.isEmpty())
                goOn();
            delete waiting;
        });
    };
    const auto apply = [pools, goOnOnceSaved] {
        if (pools)
            pools->apply(goOnOnceSaved);
    };
    askOwner(this, "quitQuestion",
             member->remote() ? tr("Your pool edits for %1 have not been applied.").arg(member->name().translated())
                              : tr("Your pool edits have not been applied."),
             tr("Apply them before quitting?"),
             {{tr("&Apply and quit"), "applyAndQuit", QMessageBox::AcceptRole, apply},
              {tr("&Discard and quit"), "discardAndQuit", QMessageBox::DestructiveRole, goOn},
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

void MainWindow::showHelp() {
    const auto* devices = qobject_cast<DevicesPage*>(m_stack->currentWidget());
    showManual(devices && devices->showsPower() ? "power" : m_entries.at(pageNames().indexOf(m_pageName)).manualPage);
}

void MainWindow::showManual(const QString& page) {
    if (!m_help)
        m_help = std::make_unique<HelpWindow>();
    m_help->showPage(page);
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
