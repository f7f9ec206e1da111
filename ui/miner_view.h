#pragma once

#include "core/service/fleet/fleet_member.h"
#include "ui/app_model.h"

#include <QWidget>

class QMenu;

namespace headframe {

class PoolsPage;
class StatusHeader;

/// What the window has made to show one miner. Each widget is bound to that miner's model for life, so that nothing
/// typed for one rig can reach another.
class MinerView : public QObject {
    Q_OBJECT

public:
    /// `home` is the model of the window's own miner.
    MinerView(FleetMember& member, AppModel& home, QMenu* menu);
    ~MinerView() override;

    FleetMember& member() const { return m_member; }
    AppModel& model() const { return m_model; }
    StatusHeader* header() const { return m_header; }
    /// Until then the model holds defaults, which no page may show as the rig's.
    bool hasLoaded() const { return m_hasLoaded; }

    /// Null until it is added.
    QWidget* page(const QString& name) const { return m_widgets.value(name); }
    /// The page or dialog goes with the view.
    void keep(const QString& name, QWidget* widget) { m_widgets[name] = widget; }
    PoolsPage* poolsPage() const;
    bool hasUnappliedEdits() const;

signals:
    void loaded();
    /// Its snapshot, state or link.
    void changed();

private:
    FleetMember& m_member;
    const std::unique_ptr<AppModel> m_remoteModel;
    AppModel& m_model;
    StatusHeader* m_header;
    QMap<QString, QPointer<QWidget>> m_widgets;
    bool m_hasLoaded;
};

} // namespace headframe
