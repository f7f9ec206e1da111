#include "ui/notices.h"

#include "core/service/parts/control_requests.h"
#include "ui/rigs/rig_wording.h"
#include "ui/wording.h"

namespace headframe {

Notices::Notices(Fleet& fleet) : m_fleet(fleet) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(pageMargin, panelGap, pageMargin, 0);
    for (Banner* banner : std::as_const(m_banners))
        column->addWidget(banner);
    hide();

    m_retry = makeButton(tr("Try now"), "retryLink", this, [this] { m_shown->remote()->retryNow(); });
    m_link->addButton(m_retry);
    m_settingsProblem->addButton(makeButton(tr("Load the file"), "reloadSettings", this,
                                            [this] { m_shown->miner().command(request::ReloadSettings()); }));
    addDismiss(m_refusal, "dismissRefusal");
    addDismiss(m_outsideChange, "dismissOutsideChange");
    m_neighbour->addButton(makeButton(tr("Show it"), "showNeighbour", this, [this] { emit showWanted(m_offered); }));
    addDismiss(m_neighbour, "dismissNeighbour", [this] {
        m_known << m_offered;
        offerNeighbour();
    });

    tellRefusalsOf(&fleet.own());
    connect(&fleet, &Fleet::added, this, &Notices::tellRefusalsOf);
    connect(&fleet, &Fleet::membersChanged, this, &Notices::offerNeighbour);
    connect(&fleet.own().miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == QLatin1String(OutsideChange::name))
            showOutsideChange();
    });
}

Banner* Notices::addBanner(const char* name) {
    Banner* banner = m_banners.emplace_back(new Banner);
    banner->setObjectName(name);
    return banner;
}

void Notices::say(Banner* banner, Tone tone, const QString& text) {
    banner->showMessage(tone, text);
    setHidden(std::ranges::all_of(m_banners, &QWidget::isHidden));
}

void Notices::addDismiss(Banner* banner, const char* name, const std::function<void()>& then) {
    banner->addButton(makeButton(tr("Dismiss"), name, this, [this, banner, then] {
        say(banner, Tone::Accent, {});
        then();
    }));
}

void Notices::showMember(FleetMember& member, bool editsSettings) {
    if (std::exchange(m_shown, &member) != &member) {
        if (member.kind() == FleetMember::Kind::Neighbour)
            m_known << &member;
        offerNeighbour();
    }
    const bool isCutOff = member.standing() == Standing::CutOff;
    const LinkState link = member.link();
    const MinerState& state = member.miner().state();
    // That a rig which works is of another version matters only to whoever edits it.
    const bool tellsOfLink = link.status != LinkStatus::Connected || editsSettings;
    say(m_link, isCutOff ? Tone::Bad : Tone::Warning, tellsOfLink ? link.detail.translated() : QString());
    m_retry->setVisible(isCutOff);
    say(m_settingsProblem, Tone::Bad, link.isUp() ? state.settingsProblem.translated() : QString());
    say(m_settingsRemark, Tone::Accent, link.isUp() && editsSettings ? state.settingsRemark.translated() : QString());
}

void Notices::tellRefusalsOf(FleetMember* member) {
    // It can come after the window has turned to another, so it names the rig.
    connect(&member->miner(), &Miner::refused, this, [this, member](const Text& reason) {
        const QString text = printable(reason.translated(), 600);
        say(m_refusal, Tone::Bad,
            member->remote() ? tr("Not done on %1. %2").arg(member->name().translated(), text)
                             : tr("Not done. %1").arg(text));
    });
}

void Notices::showOutsideChange() {
    const auto change = m_fleet.own().miner().topic<OutsideChange>();
    if (!change.time.isValid())
        return;
    say(m_outsideChange, change.fromOtherComputer ? Tone::Warning : Tone::Accent,
        tr("On this computer, %1: %2").arg(Wording::moment(change.time), printable(change.text.translated(), 600)));
}

void Notices::offerNeighbour() {
    m_known.removeAll(nullptr);
    const auto found = std::ranges::find_if(m_fleet.members(), [this](const auto& member) {
        return member->kind() == FleetMember::Kind::Neighbour && !m_known.contains(member.get());
    });
    m_offered = found == m_fleet.members().end() ? nullptr : found->get();
    QString text;
    if (m_offered && m_offered->address().serviceOnly)
        text = tr("The Headframe service is running on this computer.");
    else if (m_offered)
        text = tr("headframe-cli is running on this computer, as process %1.").arg(m_offered->address().processId);
    say(m_neighbour, Tone::Accent, m_offered ? text + u' ' + tr("This window can show it and control it.") : text);
}

} // namespace headframe
