#include "ui/background/mining_actions.h"

namespace headframe {

MiningActions::MiningActions(AppModel& model, QObject* parent)
    : QObject(parent), start(new QAction(this)), pause(new QAction(tr("&Pause"), this)),
      pauseForAnHour(new QAction(tr("Pause for an &hour"), this)), stop(new QAction(tr("S&top mining"), this)) {
    connect(start, &QAction::triggered, this, [this] { m_model->start(); });
    connect(pause, &QAction::triggered, this, [this] { m_model->pause(std::nullopt); });
    connect(pauseForAnHour, &QAction::triggered, this, [this] { m_model->pause(std::chrono::hours(1)); });
    connect(stop, &QAction::triggered, this, [this] { m_model->stop(); });
    follow(model);
}

void MiningActions::follow(AppModel& model) {
    disconnect(m_following);
    m_model = &model;
    m_following = connect(&model, &AppModel::snapshotChanged, this, &MiningActions::refresh);
    refresh();
}

void MiningActions::refresh() {
    const Snapshot& snapshot = m_model->snapshot();
    const bool started = snapshot.running && !m_model->state().isMeasuring;
    start->setText(snapshot.ownerPause ? tr("&Resume mining") : tr("&Start mining"));
    start->setEnabled(!snapshot.running || snapshot.ownerPause);
    pause->setEnabled(started && snapshot.ownerPause != OwnerPause());
    pauseForAnHour->setEnabled(started);
    stop->setEnabled(snapshot.running);
}

} // namespace headframe
