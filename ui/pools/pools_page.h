#pragma once

#include "core/import/import.h"
#include "ui/page.h"
#include "ui/widgets/panel.h"

#include <deque>

class QTabBar;

namespace headframe {

class ProfileForm;
class PoolForm;
class PoolList;

/// Coins and their pools. Edits go into a draft until Apply, so that a half-typed wallet is never mined to.
class PoolsPage : public Page {
    Q_OBJECT

public:
    explicit PoolsPage(AppModel& model);
    /// What is imported joins the draft.
    void openImport();
    bool hasUnappliedEdits() const;
    /// Calls `onCommit` just before the edits take effect: not if they are faulty, or the owner thinks better of it.
    void apply(const std::function<void()>& onCommit = [] {});

protected:
    void refresh() override;

private:
    struct Draft {
        ProfileSettings profile;
        /// Its name in the settings, by which devices refer to it. Empty for a new profile.
        QString savedName;
    };

    /// The page as it was before Apply, for a rig that refuses.
    struct Sent {
        std::vector<ProfileSettings> base;
        std::deque<Draft> drafts;
        std::vector<Import> imports;
        std::vector<ProfileSettings> profiles;
    };

    QWidget* makeApplyBar();
    void keepRefusedEdits();
    std::vector<ProfileSettings> draftProfiles() const;
    Draft& current();
    void revert();
    void showProfile(int index);
    void showPool();
    void showLiveState();
    void addProfile();
    void removeProfile();
    /// Moves to the first fault, if there is one.
    bool validate();
    /// The pools in force have changed since the draft began, so that applying it would undo that.
    bool isOutdated() const { return m_base != model().settings().profiles; }
    Settings withDrafts(Settings settings) const;
    void commit();

    /// The profiles that the draft started from.
    std::vector<ProfileSettings> m_base;
    std::deque<Draft> m_drafts;
    std::optional<Sent> m_sent;
    QTabBar* m_tabs;
    QPushButton* m_removeProfile;
    ProfileForm* m_profileForm;
    PoolList* m_list;
    Panel* m_poolPanel;
    PoolForm* m_poolForm;
    Label* m_applyNote;
    QPushButton* m_apply;
    QPushButton* m_revert;
    QString m_refusal;
    QString m_importNote;
    /// Their GPU settings wait for Apply, as their pools do.
    std::vector<Import> m_imports;
};

} // namespace headframe
