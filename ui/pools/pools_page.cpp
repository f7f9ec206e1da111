#include "ui/pools/pools_page.h"

#include "core/earnings/currency.h"
#include "core/service/pool_faults.h"
#include "core/types/utilities/units.h"
#include "ui/earnings/stranding_question.h"
#include "ui/look/flat_style.h"
#include "ui/pools/group_form.h"
#include "ui/pools/import_dialog.h"
#include "ui/pools/pool_form.h"
#include "ui/pools/pool_list.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/question.h"
#include "ui/wording.h"

#include <QTabBar>

namespace headframe {

PoolsPage::PoolsPage(AppModel& model)
    : Page(model), m_tabs(new QTabBar), m_groupForm(new GroupForm(model.registry())), m_list(new PoolList),
      m_poolPanel(new Panel), m_poolForm(new PoolForm(model)) {
    m_tabs->setObjectName("groups");
    m_tabs->setAccessibleName(tr("Profiles"));
    m_tabs->setExpanding(false);
    m_removeGroup = makeButton(tr("Remove profile"), "removeGroup", this, [this] { removeGroup(); });
    QPushButton* add = makeButton(tr("Add profile"), "addGroup", this, [this] { addGroup(); });
    add->setToolTip(tr("A second coin, for some of your devices."));
    QHBoxLayout* top =
        makeRow({m_tabs, m_removeGroup, add, makeButton(tr("Import…"), "import", this, [this] { openImport(); })});
    top->setStretch(0, 1);
    auto* groupPanel = new Panel;
    groupPanel->column()->addWidget(m_groupForm);
    m_poolPanel->column()->addWidget(m_poolForm);

    QVBoxLayout* column = makeScrollingColumn(this);
    column->addLayout(top);
    column->addWidget(makeColumns({groupPanel, m_list}, {m_poolPanel}, 70));
    column->addStretch(1);
    layout()->addWidget(makeApplyBar());

    const auto edited = [this] {
        m_refusal.clear();
        m_importNote.clear();
        refresh();
    };
    connect(m_tabs, &QTabBar::currentChanged, this, &PoolsPage::showGroup);
    connect(m_list, &PoolList::currentChanged, this, &PoolsPage::showPool);
    connect(m_list, &PoolList::edited, this, edited);
    connect(m_list, &PoolList::firstPoolAdded, this, [this] {
        current().group.practice = false;
        m_groupForm->load(&current().group, m_drafts.size() > 1);
    });
    connect(m_groupForm, &GroupForm::edited, this, edited);
    connect(m_groupForm, &GroupForm::edited, this, &PoolsPage::showPool);
    connect(m_poolForm, &PoolForm::edited, this, [this, edited] {
        m_list->followCount();
        edited();
    });
    keepRefusedEdits();
    revert();
}

void PoolsPage::keepRefusedEdits() {
    const auto isUndone = [this] { return m_sent && m_sent->groups != model().settings().groups; };
    connect(&model().miner(), &Miner::refused, this, [this, isUndone] {
        if (!isUndone())
            return;
        const Sent sent = *std::exchange(m_sent, std::nullopt);
        if (hasUnappliedEdits())
            return;
        m_base = sent.base;
        m_drafts = sent.drafts;
        m_imports = sent.imports;
        showGroup(m_tabs->currentIndex());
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

std::vector<GroupSettings> PoolsPage::draftGroups() const {
    std::vector<GroupSettings> groups;
    std::ranges::transform(m_drafts, std::back_inserter(groups), &Draft::group);
    return groups;
}

PoolsPage::Draft& PoolsPage::current() {
    return m_drafts.at(m_tabs->currentIndex());
}

bool PoolsPage::hasUnappliedEdits() const {
    const std::vector<GroupSettings> groups = draftGroups();
    return groups != m_base && groups != model().settings().groups;
}

void PoolsPage::revert() {
    m_base = model().settings().groups;
    m_refusal.clear();
    m_importNote.clear();
    m_imports.clear();
    m_drafts.clear();
    for (const GroupSettings& group : m_base)
        m_drafts.push_back({group, group.name});
    showGroup(m_tabs->currentIndex());
}

void PoolsPage::showGroup(int index) {
    const int count = static_cast<int>(m_drafts.size());
    {
        const QSignalBlocker quiet(m_tabs);
        while (m_tabs->count() < count)
            m_tabs->addTab({});
        while (m_tabs->count() > count)
            m_tabs->removeTab(count);
        m_tabs->setCurrentIndex(std::clamp(index, 0, count - 1));
    }
    m_removeGroup->setVisible(count > 1);
    m_groupForm->load(&current().group, count > 1);
    m_list->load(&current().group.pools);
}

void PoolsPage::showPool() {
    const int row = m_list->currentRow();
    m_poolPanel->setVisible(row >= 0);
    if (row >= 0)
        m_poolForm->load(&current().group, static_cast<size_t>(row));
    else
        m_poolForm->dropTest();
    refresh();
}

void PoolsPage::refresh() {
    const bool changed = hasUnappliedEdits();
    if (!changed && isOutdated())
        return revert();
    for (int index = 0; index < m_tabs->count(); ++index) {
        const QString title = Wording::groupTitle(model().registry(), m_drafts[index].group).replace("&", "&&");
        if (m_tabs->tabText(index) != title)
            m_tabs->setTabText(index, title);
    }
    showLiveState();

    const GroupSettings& group = current().group;
    const bool idlePools = group.practice && !group.pools.empty();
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
    const auto& groups = model().settings().groups;
    const auto saved = std::ranges::find(groups, current().savedName, &GroupSettings::name);
    const auto live = std::ranges::find(snapshot.groups, current().savedName, &GroupSnapshot::name);
    const bool inUse = snapshot.running && saved != groups.end() && live != snapshot.groups.end() && !live->practice &&
                       live->pools.size() == saved->pools.size();
    std::vector<const PoolSnapshot*> states;
    for (const PoolSettings& pool : current().group.pools) {
        states.push_back(nullptr);
        if (!inUse)
            continue;
        if (const auto found = std::ranges::find(saved->pools, pool); found != saved->pools.end())
            states.back() = &live->pools[found - saved->pools.begin()];
    }
    m_list->refresh(states);
}

void PoolsPage::addGroup() {
    GroupSettings group;
    const std::vector<GroupSettings> groups = draftGroups();
    size_t number = groups.size();
    do {
        group.name = tr("profile %1").arg(++number);
    } while (std::ranges::count(groups, group.name, &GroupSettings::name) > 0);
    m_drafts.push_back({group, {}});
    showGroup(m_tabs->count());
}

void PoolsPage::openImport() {
    auto* dialog = new ImportDialog(model().registry(), this);
    connect(dialog, &ImportDialog::imported, this, [this](const Import& import) {
        Settings merged{.groups = draftGroups(), .devices = model().settings().devices};
        m_importNote = addImportedGroup(merged, import.group);
        m_importNote = (m_importNote + u' ' + applyGpuSettings(merged, import, model().snapshot())).trimmed();
        m_imports.push_back(import);
        m_refusal.clear();
        const auto changed = std::ranges::mismatch(merged.groups, m_drafts, {}, {}, &Draft::group).in1;
        m_drafts.resize(merged.groups.size());
        for (size_t index = 0; index < m_drafts.size(); ++index)
            m_drafts[index].group = merged.groups[index];
        showGroup(changed == merged.groups.end() ? m_tabs->currentIndex() : changed - merged.groups.begin());
    });
    dialog->open();
}

void PoolsPage::removeGroup() {
    m_drafts.erase(m_drafts.begin() + m_tabs->currentIndex());
    showGroup(m_tabs->currentIndex());
}

bool PoolsPage::validate() {
    const std::vector<GroupSettings> groups = draftGroups();
    for (int index = 0; index < std::ssize(groups); ++index) {
        const GroupSettings& group = groups[index];
        if (group.name.isEmpty() ||
            std::ranges::count(groups.begin(), groups.begin() + index, group.name, &GroupSettings::name) > 0) {
            m_refusal = tr("Not applied: each profile needs a name of its own.");
            m_tabs->setCurrentIndex(index);
            m_groupForm->setNameError(tr("Type a name that no other profile has."));
            return false;
        }
        if (group.practice)
            continue;
        if (std::ranges::none_of(group.pools, &PoolSettings::enabled)) {
            m_refusal = tr("Not applied: add a pool, enable one, or choose practice.");
            m_tabs->setCurrentIndex(index);
            return false;
        }
        for (int row = 0; row < std::ssize(group.pools); ++row) {
            if (group.pools[row].enabled && PoolFaults::find(group.pools[row], group, model().registry()).any()) {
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
    for (const GroupSettings& group : model().settings().groups) {
        lines << "\n" + Wording::whatIsMined(model().registry(), group);
        for (const PoolSettings& pool : group.pools) {
            if (pool.enabled && !group.practice)
                lines << tr("%1 pays %2").arg(poolLabel(pool), printable(payeeLabel(pool)));
        }
    }
    askOwner(this, "replaceQuestion", tr("The pools have changed since you began to edit them."), lines.join(u'\n'),
             {{tr("&Replace them"), "replacePools", QMessageBox::AcceptRole, proceed},
              {tr("&Discard my edits"), "discardEdits", QMessageBox::DestructiveRole, [this] { revert(); }},
              {tr("Cancel"), "cancelApply", QMessageBox::RejectRole}});
}

Settings PoolsPage::withDrafts(Settings settings) const {
    settings.groups = draftGroups();
    pinCurrency(model().settings(), settings);
    for (const Import& import : m_imports)
        applyGpuSettings(settings, import, model().snapshot());
    // Devices follow a group that was renamed, and fall back to the first when theirs was removed.
    for (auto& [id, device] : settings.devices) {
        const auto draft = std::ranges::find(m_drafts, device.group, &Draft::savedName);
        device.group = device.group.isEmpty() || draft == m_drafts.end() ? QString() : draft->group.name;
    }
    return settings;
}

void PoolsPage::commit() {
    const Settings wanted = withDrafts(model().settings());
    m_sent = Sent{m_base, m_drafts, m_imports, wanted.groups};
    m_base = wanted.groups;
    m_importNote.clear();
    m_imports.clear();
    for (Draft& draft : m_drafts)
        draft.savedName = draft.group.name;
    model().edit([&](Settings& settings) { settings = wanted; });
    refresh();
}

} // namespace headframe
