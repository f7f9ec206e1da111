#include "ui/alerts/alerts_page.h"

#include "core/service/parts/alerter_requests.h"
#include "ui/look/icons.h"
#include "ui/widgets/switch.h"
#include "ui/wording.h"

#include <QTabWidget>

namespace headframe {
namespace {

constexpr size_t kRecentShown = 5;

} // namespace

AlertsPage::AlertsPage(AppModel& model)
    : Page(model), m_tabs(new QTabWidget), m_tabTones(kAllChannels.size(), Tone::Muted),
      m_drop(new NumberEdit(limits::hashrateDropPercent, NumberEdit::Kind::Whole)), m_unencrypted(new Switch),
      m_recent(new QVBoxLayout) {
    m_tabs->setObjectName("channels");
    m_tabs->setAccessibleName(tr("Channels"));
    m_tabs->setDocumentMode(true);
    for (const Channel channel : kAllChannels)
        m_tabs->addTab(m_channels.emplace_back(new ChannelForm(model, channel)), titleOf(channel).translated());
    auto* channels = new Panel;
    channels->column()->addWidget(m_tabs);

    auto* recent = new Panel(tr("Latest alerts"));
    m_recent->setSpacing(2);
    recent->column()->addLayout(m_recent);
    recent->column()->addStretch(1);
    QHBoxLayout* row = makeRow({}, panelGap);
    row->addWidget(makeGeneralPanel(), 1);
    row->addWidget(recent, 1);

    QVBoxLayout* column = makeScrollingColumn(this);
    column->addWidget(channels);
    column->addLayout(row);
    column->addStretch(1);
    showRecent();
    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == RecentAlerts::name)
            showRecent();
        else if (name == AlertChannels::name && isVisible())
            refresh();
    });
}

Panel* AlertsPage::makeGeneralPanel() {
    auto* panel = new Panel(tr("For all channels"));
    auto* form = new Form;
    panel->column()->addWidget(form);
    panel->column()->addStretch(1);
    m_rigName = new AlertField(model(), form, tr("Rig's name"), "rigName", {},
                               [](AlertSettings& settings) -> QString& { return settings.rigName; });
    form->add(tr("Hashrate drop"), m_drop, "hashrateDrop", tr("In percent below a GPU's usual hashrate."));
    connect(m_drop, &NumberEdit::valueEntered, this, [this](std::optional<double> percent) {
        model().edit([&](Settings& settings) {
            settings.alerts.hashrateDropPercent = qRound(percent.value_or(AlertSettings().hashrateDropPercent));
        });
    });
    m_proxy = new AlertField(model(), form, tr("Proxy"), "alertProxy", {},
                             [](AlertSettings& settings) -> QString& { return settings.proxy; });
    m_proxy->setPlaceholderText(tr("No proxy"));
    m_unencrypted->setFixedSize(m_unencrypted->sizeHint());
    form->add(tr("Unencrypted"), m_unencrypted, "allowUnencrypted",
              tr("Allows http:// beyond your network, where others can read tokens."));
    connect(m_unencrypted, &Switch::clicked, this,
            [this](bool on) { model().edit([on](Settings& settings) { settings.alerts.allowUnencrypted = on; }); });
    return panel;
}

void AlertsPage::showRecent() {
    clearLayout(m_recent);
    const std::vector<Alert> alerts = model().miner().topic<RecentAlerts>().alerts;
    if (alerts.empty()) {
        m_recent->addWidget(Label::paragraph(
            tr("There has been none since Headframe was started. You are told of a GPU that fails or overheats, a "
               "hashrate that drops, a run of rejections, no pool, too few shares, a found block, and the return to "
               "normal."),
            Tone::Muted));
    }
    for (size_t age = 0; age < std::min(alerts.size(), kRecentShown); ++age) {
        const Alert& alert = alerts[alerts.size() - 1 - age];
        auto* title = new Label(alert.title.translated(), alert.kind == AlertKind::Trouble ? Tone::Bad : Tone::Good);
        title->setObjectName("recentAlert");
        auto* text = new Label(Wording::moment(alert.time) + " · " + alert.text.translated().simplified(), Tone::Muted,
                               TextSize::Small);
        m_recent->addWidget(title->filling());
        m_recent->addWidget(text->filling());
        m_recent->addSpacing(6);
    }
}

void AlertsPage::refresh() {
    for (size_t index = 0; index < m_channels.size(); ++index) {
        m_channels[index]->refresh();
        if (const Tone tone = m_channels[index]->tone(); std::exchange(m_tabTones[index], tone) != tone)
            m_tabs->setTabIcon(static_cast<int>(index), tone == Tone::Muted ? QIcon() : icon(glyphFor(tone), tone));
    }
    m_rigName->refresh();
    m_rigName->setPlaceholderText(rigNameOf({}, model().state().hostName));
    m_proxy->refresh();
    m_drop->showValue(model().settings().alerts.hashrateDropPercent);
    m_unencrypted->setChecked(model().settings().alerts.allowUnencrypted);
}

} // namespace headframe
