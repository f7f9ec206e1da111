#include "ui/miner_view.h"

#include "ui/pools/pools_page.h"
#include "ui/status_header.h"

namespace headframe {

MinerView::MinerView(FleetMember& member, AppModel& home, QMenu* menu)
    : m_member(member), m_remoteModel(member.remote() ? std::make_unique<AppModel>(*member.remote(), home) : nullptr),
      m_model(m_remoteModel ? *m_remoteModel : home), m_header(new StatusHeader(m_model, menu)),
      m_hasLoaded(!member.remote()) {
    QPushButton* pause = makeButton({}, "pauseResume", this, [this] {
        m_model.snapshot().ownerPause ? m_model.start() : m_model.pause(std::nullopt);
    });
    m_header->addButton(pause);
    pause->hide();
    connect(&m_model, &AppModel::snapshotChanged, this, [this, pause] {
        pause->setText(m_model.snapshot().ownerPause ? tr("Resume") : tr("Pause"));
        pause->setVisible(m_model.snapshot().running && !m_model.state().isMeasuring);
        emit changed();
    });
    if (!member.remote())
        return;
    connect(member.remote(), &RemoteMiner::linkChanged, this, &MinerView::changed);
    connect(member.remote(), &RemoteMiner::caughtUp, this, [this] {
        if (!std::exchange(m_hasLoaded, true))
            emit loaded();
        emit changed();
    });
}

MinerView::~MinerView() {
    // A field that loses the focus makes its edit now.
    m_model.disconnect(this);
    for (const auto& widget : std::exchange(m_widgets, {}))
        delete widget;
    delete m_header;
}

PoolsPage* MinerView::poolsPage() const {
    return static_cast<PoolsPage*>(page("pools"));
}

bool MinerView::hasUnappliedEdits() const {
    return poolsPage() && poolsPage()->hasUnappliedEdits();
}

} // namespace headframe
