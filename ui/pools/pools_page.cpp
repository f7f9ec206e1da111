#include "ui/pools/pools_page.h"

#include "core/earnings/currency.h"
#include "core/service/pool_faults.h"
#include "core/types/utilities/units.h"
#include "ui/earnings/stranding_question.h"
#include "ui/look/flat_style.h"
#include "ui/pools/import_dialog.h"
#include "ui/pools/pool_form.h"
#include "ui/pools/pool_list.h"
#include "ui/pools/profile_form.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/question.h"
#include "ui/wording.h"

#include <QTabBar>

namespace headframe {

PoolsPage::PoolsPage(AppModel& model)
    : Page(model), m_tabs(new QTabBar), m_profileForm(new ProfileForm(model.registry())), m_list(new PoolList),
      m_poolPanel(new Panel), m_poolForm(new PoolForm(model)) {
    m_tabs->setObjectName("profiles");
    m_tabs->setAccessibleName(tr("Profiles"));
    m_tabs->setExpanding(false);
    m_removeProfile = makeButton(tr("Remove profile"), "removeProfile", this, [this] { removeProfile(); });
    QPushButton* add = makeButton(tr("Add profile"), "addProfile", this, [this] { addProfile(); });
    add->setToolTip(tr("A second coin, for some of your devices."));
    QHBoxLayout* top =
        makeRow({m_tabs, m_removeProfile, add, makeButton(tr("Import…"), "import", this, [this] { openImport(); })});
    top->setStretch(0, 1);
    auto* profilePanel = new Panel;
    profilePanel->column()->addWidget(m_profileForm);
    m_poolPanel->column()->addWidget(m_poolForm);

    QVBoxLayout* column = makeScrollingColumn(this);
    column->addLayout(top);
    column->addWidget(makeColumns({profilePanel, m_list}, {m_poolPanel}, 70));
    column->addStretch(1);
    layout()->addWidget(makeApplyBar());

    const auto edited = [this] {
        m_refusal.clear();
        m_importNote.clear();
        refresh();
    };
    connect(m_tabs, &QTabBar::currentChanged, this, &PoolsPage::showProfile);
    connect(m_list, &PoolList::currentChanged, this, &PoolsPage::showPool);
    connect(m_list, &PoolList::edited, this, edited);
    connect(m_list, &PoolList::firstPoolAdded, this, [this] {
        current().profile.practice = false;
        m_profileForm->load(&current().profile, m_drafts.size() > 1);
    });
    connect(m_profileForm, &ProfileForm::edited, this, edited);
    connect(m_profileForm, &ProfileForm::edited, this, &PoolsPage::showPool);
    connect(m_poolForm, &PoolForm::edited, this, [this, edited] {
        m_list->followCount();
        edited();
    });
    keepRefusedEdits();
    revert();
}

void PoolsPage::keepRefusedEdits() {
    const auto isUndone = [this] { return m_sent && m_sent->profiles != model().settings().profiles; };
    connect(&model().miner(), &Miner::refused, this, [this, isUndone] {
        if (!isUndone())
            return;
        const Sent sent = *std::exchange(m_sent, std::nullopt);
        if (hasUnappliedEdits())
            return;
        m_base = sent.base;
        m_drafts = sent.drafts;
        m_imports = sent.imports;
        showProfile(m_tabs->currentIndex());
    });
    // Queued, because a refusal follows the undoing at once. Any other change of the pools is meant.
    const auto forget = [this, isUndone] {
        if (isUndone())
            m_sent.reset();
    };
    connect(&model(), &AppModel::settingsChanged, this, forget, Qt::QueuedConnection);
}

QWidget* PoolsPage::makeApplyBar() {
    m_applyNote = new Label({}, Tone::Muted);
    m_applyNote->setObjectName("applyNote");
    m_revert = makeButton(tr("Revert"), "revert", this, [this] { revert(); });
    m_apply = makeButton(tr("Apply"), "apply", this, [this] { apply(); });
    FlatStyle::setPrimary(m_apply);
    QHBoxLayout* row = makeRow({m_applyNote->filling(), m_revert, m_apply});
    row->setStretch(0, 1);
    return makeFooter(row);
}

std::vector<ProfileSettings> PoolsPage::draftProfiles() const {
    std::vector<ProfileSettings> profiles;
    std::ranges::transform(m_drafts, std::back_inserter(profiles), &Draft::profile);
    return profiles;
}

PoolsPage::Draft& PoolsPage::current() {
    return m_drafts.at(m_tabs->currentIndex());
}

bool PoolsPage::hasUnappliedEdits() const {
    const std::vector<ProfileSettings> profiles = draftProfiles();
    return profiles != m_base && profiles != model().settings().profiles;
}

void PoolsPage::revert() {
    m_base = model().settings().profiles;
    m_refusal.clear();
    m_importNote.clear();
    m_imports.clear();
    m_drafts.clear();
    for (const ProfileSettings& profile : m_base)
        m_drafts.push_back({profile, profile.name});
    showProfile(m_tabs->currentIndex());
}

void PoolsPage::showProfile(int index) {
    const int count = static_cast<int>(m_drafts.size());
    {
        const QSignalBlocker quiet(m_tabs);
        while (m_tabs->count() < count)
            m_tabs->addTab({});
        while (m_tabs->count() > count)
            m_tabs->removeTab(count);
        m_tabs->setCurrentIndex(std::clamp(index, 0, count - 1));
    }
    m_removeProfile->setVisible(count > 1);
    m_profileForm->load(&current().profile, count > 1);
    m_list->load(&current().profile.pools);
}

void PoolsPage::showPool() {
    const int row = m_list->currentRow();
    m_poolPanel->setVisible(row >= 0);
    if (row >= 0)
        m_poolForm->load(&current().profile, static_cast<size_t>(row));
    else
        m_poolForm->dropTest();
    refresh();
}

void PoolsPage::refresh() {
    const bool changed = hasUnappliedEdits();
    if (!changed && isOutdated())
        return revert();
    for (int index = 0; index < m_tabs->count(); ++index) {
        const QString title = Wording::profileTitle(model().registry(), m_drafts[index].profile).replace("&", "&&");
        if (m_tabs->tabText(index) != title)
            m_tabs->setTabText(index, title);
    }
    showLiveState();

    const ProfileSettings& profile = current().profile;
    const bool idlePools = profile.practice && !profile.pools.empty();
    m_apply->setEnabled(changed);
    m_revert->setEnabled(changed);
    m_applyNote->setTone(!m_refusal.isEmpty() ? Tone::Bad : idlePools || changed ? Tone::Warning : Tone::Muted);
    m_applyNote->setText(
        !m_refusal.isEmpty() ? m_refusal
        : isOutdated()       ? tr("Not applied yet, and the pools have changed since. Revert shows those in force.")
        : idlePools          ? tr("Practice is on, so these pools are not used and nothing is earned.")
        : !m_importNote.isEmpty() ? (changed ? tr("Not applied yet. %1").arg(m_importNote) : m_importNote)
        : changed                 ? tr("Not applied yet. Only the devices that it concerns are disturbed.")
                                  : QString());
}

void PoolsPage::showLiveState() {
    const Snapshot& snapshot = model().snapshot();
    const auto& profiles = model().settings().profiles;
    const auto saved = std::ranges::find(profiles, current().savedName, &ProfileSettings::name);
    const auto live = std::ranges::find(snapshot.profiles, current().savedName, &ProfileSnapshot::name);
    const bool inUse = snapshot.running && saved != profiles.end() && live != snapshot.profiles.end() &&
                       !live->practice && live->pools.size() == saved->pools.size();
    std::vector<const PoolSnapshot*> states;
    for (const PoolSettings& pool : current().profile.pools) {
        states.push_back(nullptr);
        if (!inUse)
            continue;
        if (const auto found = std::ranges::find(saved->pools, pool); found != saved->pools.end())
            states.back() = &live->pools[found - saved->pools.begin()];
    }
    m_list->refresh(states);
}

void PoolsPage::addProfile() {
    ProfileSettings profile;
    const std::vector<ProfileSettings> profiles = draftProfiles();
    size_t number = profiles.size();
    do {
        profile.name = tr("profile %1").arg(++number);
    } while (std::ranges::count(profiles, profile.name, &ProfileSettings::name) > 0);
    m_drafts.push_back({profile, {}});
    showProfile(m_tabs->count());
}

void PoolsPage::openImport() {
    auto* dialog = new ImportDialog(model().registry(), this);
    connect(dialog, &ImportDialog::imported, this, [this](const Import& import) {
        Settings merged{.profiles = draftProfiles(), .devices = model().settings().devices};
        m_importNote = addImportedProfile(merged, import.profile).translated();
        m_importNote = (m_importNote + u' ' + applyGpuSettings(merged, import, model().snapshot())).trimmed();
        m_imports.push_back(import);
        m_refusal.clear();
        const auto changed = std::ranges::mismatch(merged.profiles, m_drafts, {}, {}, &Draft::profile).in1;
        m_drafts.resize(merged.profiles.size());
        for (size_t index = 0; index < m_drafts.size(); ++index)
            m_drafts[index].profile = merged.profiles[index];
        showProfile(changed == merged.profiles.end() ? m_tabs->currentIndex() : changed - merged.profiles.begin());
    });
    dialog->open();
}

void PoolsPage::removeProfile() {
    m_drafts.erase(m_drafts.begin() + m_tabs->currentIndex());
    showProfile(m_tabs->currentIndex());
}

bool PoolsPage::validate() {
    const std::vector<ProfileSettings> profiles = draftProfiles();
    for (int index = 0; index < std::ssize(profiles); ++index) {
        const ProfileSettings& profile = profiles[index];
        if (profile.name.isEmpty() ||
            std::ranges::count(profiles.begin(), profiles.begin() + index, profile.name, &ProfileSettings::name) > 0) {
            m_refusal = tr("Not applied: each profile needs a name of its own.");
            m_tabs->setCurrentIndex(index);
            m_profileForm->setNameError(tr("Type a name that no other profile has."));
            return false;
        }
        if (profile.practice)
            continue;
        if (std::ranges::none_of(profile.pools, &PoolSettings::enabled)) {
            m_refusal = tr("Not applied: add a pool, enable one, or choose practice.");
            m_tabs->setCurrentIndex(index);
            return false;
        }
        for (int row = 0; row < std::ssize(profile.pools); ++row) {
            if (profile.pools[row].enabled && PoolFaults::find(profile.pools[row], profile, model().registry()).any()) {
                m_refusal = tr("Not applied: fix this pool, or untick it.");
                m_tabs->setCurrentIndex(index);
                m_list->setCurrentRow(row);
                return m_poolForm->validate();
            }
        }
    }
    return true;
}

void PoolsPage::apply(const std::function<void()>& onCommit) {
    if (!validate())
        return refresh();
    const auto proceed = [this, onCommit] {
        const auto change = [this](Settings& settings) { settings = withDrafts(settings); };
        unlessStranding(this, model(), change, [this, onCommit] {
            onCommit();
            commit();
        });
    };
    if (!isOutdated())
        return proceed();
    QStringList lines{tr("Your edits would undo that change. In force now:")};
    for (const ProfileSettings& profile : model().settings().profiles) {
        lines << "\n" + Wording::whatIsMined(model().registry(), profile);
        for (const PoolSettings& pool : profile.pools) {
            if (pool.enabled && !profile.practice)
                lines << tr("%1 pays %2").arg(poolLabel(pool), printable(payeeLabel(pool).translated()));
        }
    }
    askOwner(this, "replaceQuestion", tr("The pools have changed since you began to edit them."), lines.join(u'\n'),
             {{tr("&Replace them"), "replacePools", QMessageBox::AcceptRole, proceed},
              {tr("&Discard my edits"), "discardEdits", QMessageBox::DestructiveRole, [this] { revert(); }},
              {tr("Cancel"), "cancelApply", QMessageBox::RejectRole}});
}

Settings PoolsPage::withDrafts(Settings settings) const {
    settings.profiles = draftProfiles();
    pinCurrency(model().settings(), settings);
    for (const Import& import : m_imports)
        applyGpuSettings(settings, import, model().snapshot());
    // Devices follow a profile that was renamed, and fall back to the first when theirs was removed.
    for (auto& [id, device] : settings.devices) {
        const auto draft = std::ranges::find(m_drafts, device.profile, &Draft::savedName);
        device.profile = device.profile.isEmpty() || draft == m_drafts.end() ? QString() : draft->profile.name;
    }
    return settings;
}

void PoolsPage::commit() {
    const Settings wanted = withDrafts(model().settings());
    m_sent = Sent{m_base, m_drafts, m_imports, wanted.profiles};
    m_base = wanted.profiles;
    m_importNote.clear();
    m_imports.clear();
    for (Draft& draft : m_drafts)
        draft.savedName = draft.profile.name;
    model().edit([&](Settings& settings) { settings = wanted; });
    refresh();
}

} // namespace headframe
