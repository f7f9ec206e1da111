#pragma once

#include "core/status/snapshot.h"
#include "ui/widgets/form.h"

namespace headframe {

class Switch;

/// The background settings, for the page and for the guided set-up.
class BackgroundForm : public QWidget {
    Q_OBJECT

public:
    enum class Extent { Essentials, Everything };
    explicit BackgroundForm(Extent extent);

    /// The snapshot tells what this computer lets the rules see.
    void showSettings(const BackgroundSettings& settings, const Snapshot& snapshot);
    void showLogin(bool on, const QString& problem);
    QWidget* firstField() const;

signals:
    void edited(const headframe::BackgroundSettings& settings);
    void loginClicked(bool on);

private:
    Form* addPanel(const QString& title);
    Field* addReaction(Form* form, const QString& label, const char* name, Reaction RuleSettings::* member,
                       const QString& hint);
    Field* addNumber(Form* form, const QString& label, const char* name, int RuleSettings::* member, Range range,
                     const QString& hint);
    Field* addSwitch(Form* form, const QString& label, const char* name, bool BackgroundSettings::* member,
                     const QString& hint);
    void addStarting(Extent extent);
    void addRules(Extent extent);
    void addGpuChoice(Form* form);
    void addPrograms(Form* form);
    void addSchedule();
    /// One choice for three settings: opening at login, mining when opened, and pausing while the computer is in use.
    void chooseAway(bool on);
    void showAway();
    void showWhatIsSeen(const Snapshot& snapshot);

    BackgroundSettings m_settings;
    /// Each brings one input up to date with `m_settings`.
    QList<std::function<void()>> m_updates;
    /// Those of the column that is being made.
    QList<QWidget*> m_panels;
    Switch* m_away = nullptr;
    Switch* m_login = nullptr;
    Field* m_loginField = nullptr;
    Field* m_awake = nullptr;
    Field* m_inUse = nullptr;
    Field* m_fullScreen = nullptr;
    Field* m_gpuLoad = nullptr;
    Field* m_gpus = nullptr;
};

} // namespace headframe
