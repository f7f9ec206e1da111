#pragma once

#include "core/service/fleet/fleet.h"
#include "ui/widgets/panel.h"

namespace headframe {

/// The banners above every page. It takes no room while there are none.
class Notices : public QWidget {
    Q_OBJECT

public:
    explicit Notices(Fleet& fleet);
    /// Call it again whenever the member's link or state changes. `editsSettings`: the page that shows does.
    void showMember(FleetMember& member, bool editsSettings);

signals:
    void showWanted(headframe::FleetMember* member);

private:
    Banner* addBanner(const char* name);
    void say(Banner* banner, Tone tone, const QString& text);
    void addDismiss(Banner* banner, const char* name, const std::function<void()>& then = [] {});
    void tellRefusalsOf(FleetMember* member);
    void showOutsideChange();
    void offerNeighbour();

    Fleet& m_fleet;
    QPointer<FleetMember> m_shown;
    QPointer<FleetMember> m_offered;
    /// The neighbours whose offer the owner has taken or dismissed.
    QList<QPointer<FleetMember>> m_known;
    QList<Banner*> m_banners;
    Banner* m_link = addBanner("linkProblem");
    Banner* m_refusal = addBanner("refusal");
    Banner* m_settingsProblem = addBanner("settingsProblem");
    Banner* m_settingsRemark = addBanner("settingsRemark");
    Banner* m_outsideChange = addBanner("outsideChange");
    Banner* m_neighbour = addBanner("neighbour");
    QPushButton* m_retry;
};

} // namespace headframe
