#pragma once

#include "core/service/fleet/fleet_member.h"

#include <QWidget>

class QPushButton;

namespace headframe {

/// The coloured strip across a window that shows another miner than its own: which one, and whether it is up to date.
class RigMark : public QWidget {
    Q_OBJECT

public:
    RigMark();
    /// It hides for the window's own miner. `isOwnPage`: the page beneath is this computer's all the same.
    void showMember(const FleetMember& member, bool isOwnPage);

signals:
    void backWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* m_back;
    QString m_name;
    QString m_whereabouts;
    QString m_freshness;
    bool m_isStale = false;
};

} // namespace headframe
