#include "ui/dashboard/dashboard_page.h"

#include "ui/dashboard/device_card.h"
#include "ui/dashboard/device_table.h"
#include "ui/dashboard/plot_panel.h"
#include "ui/dashboard/summary_tiles.h"
#include "ui/log/log_view.h"
#include "ui/wording.h"

#include <QHeaderView>
#include <QTabBar>
#include <QTimer>

namespace headframe {
namespace {

/// They fill one row.
constexpr size_t mostCards = 4;

} // namespace

DashboardPage::DashboardPage(AppModel& model)
    : Page(model), m_advice(new Banner), m_profiles(new QTabBar), m_tiles(new SummaryTiles(model)),
      m_grid(new CardGrid(28)), m_table(new DeviceTable(model)), m_plots(new PlotPanel(model)), m_log(new Panel) {
    m_advice->setObjectName("advice");
    m_adviceButton = makeButton({}, "followAdvice", this, [this] { emit pageWanted(m_advicePage); });
    m_advice->addButton(m_adviceButton);
    m_profiles->setAccessibleName(tr("Profiles"));
    m_profiles->setExpanding(false);
    connect(m_profiles, &QTabBar::currentChanged, this, &DashboardPage::refresh);

    auto* log = new LogView(model.log());
    log->horizontalHeader()->hide();
    log->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    log->setFixedHeight(4 * log->verticalHeader()->defaultSectionSize());
    m_log->column()->setContentsMargins(8, 8, 8, 8);
    m_log->column()->addWidget(log);

    QVBoxLayout* column = makeScrollingColumn(this);
    column->addWidget(m_advice);
    column->addWidget(m_profiles);
    column->addWidget(m_tiles);
    column->addWidget(m_grid);
    column->addWidget(m_table);
    column->addWidget(m_plots, 1);
    column->addWidget(m_log);
}

void DashboardPage::refresh() {
    showAdvice();
    showProfiles();
    showDevices();
    const ProfileSettings& profile = model().settings().profiles.at(m_profiles->currentIndex());
    m_tiles->refresh(profile);
    m_plots->refresh(profile.name);
    QTimer::singleShot(0, this, &DashboardPage::fitLog);
}

void DashboardPage::resizeEvent(QResizeEvent*) {
    QTimer::singleShot(0, this, &DashboardPage::fitLog);
}

// The log has a page of its own, so here it gets only room that the plots can spare. It runs once the rest is
// laid out.
void DashboardPage::fitLog() {
    int needed = 2 * pageMargin + m_log->sizeHint().height() + 22 * fontMetrics().height();
    for (const QWidget* above : std::initializer_list<QWidget*>{m_advice, m_profiles, m_tiles, m_grid, m_table})
        needed += above->isHidden() ? 0 : above->sizeHint().height() + panelGap;
    m_log->setVisible(height() >= needed);
}

void DashboardPage::showAdvice() {
    const Snapshot& snapshot = model().snapshot();
    const auto advise = [this](const QString& text, const QString& page, const QString& button) {
        m_advicePage = page;
        m_adviceButton->setText(button);
        m_advice->showMessage(Tone::Bad, text);
    };
    const auto problem = std::ranges::find(snapshot.findings, Severity::Problem, &Finding::severity);
    const QString finding = problem == snapshot.findings.end() ? QString() : problem->title.translated();
    const auto broken =
        std::ranges::find_if(snapshot.profiles, [](auto& profile) { return !profile.problem.isEmpty(); });

    if (broken != snapshot.profiles.end())
        advise(broken->problem.translated(), "pools", tr("Open Pools"));
    else if (!snapshot.problem.isEmpty())
        advise(snapshot.problem.translated(), "devices", tr("Open Devices"));
    else if (const Status status = Wording::status(snapshot); snapshot.running && status.tone == Tone::Bad)
        advise(status.detail, "log", tr("Open the log"));
    else
        advise(finding, "doctor", tr("Ask the doctor"));
}

void DashboardPage::showProfiles() {
    QStringList titles;
    for (const ProfileSettings& profile : model().settings().profiles)
        titles.append(Wording::profileTitle(model().registry(), profile));
    if (std::exchange(m_profileTitles, titles) == titles)
        return;
    const QSignalBlocker quiet(m_profiles);
    while (m_profiles->count() > 0)
        m_profiles->removeTab(0);
    for (QString title : titles)
        m_profiles->addTab(title.replace("&", "&&"));
    m_profiles->setVisible(titles.size() > 1);
}

void DashboardPage::showDevices() {
    const auto& devices = model().snapshot().devices;
    const bool areMany = devices.size() > mostCards;
    m_table->setVisible(areMany);
    m_grid->setVisible(!devices.empty() && !areMany);
    if (areMany)
        return m_table->refresh();
    if (!std::ranges::equal(devices, m_devices, {}, &DeviceSnapshot::facts)) {
        m_devices.clear();
        m_cards.clear();
        for (const DeviceSnapshot& device : devices) {
            m_devices.push_back(device.facts);
            m_cards.append(new DeviceCard(model(), device.facts));
        }
        m_grid->setCards({m_cards.begin(), m_cards.end()});
    }
    for (size_t index = 0; index < devices.size(); ++index)
        m_cards[index]->refresh(devices[index]);
}

} // namespace headframe
