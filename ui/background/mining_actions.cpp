#include "ui/background/mining_actions.h"

namespace headframe {

MiningActions::MiningActions(AppModel& model, QObject* parent)
    : QObject(parent), start(new QAction(this)), pause(new QAction(tr("&Pause"), this)),
      pauseForAnHour(new QAction(tr("Pause for an &hour"), this)), stop(new QAction(tr("S&top mining"), this)),
      m_model(model) {
    connect(start, &QAction::triggered, &model, &AppModel::start);
    connect(pause, &QAction::triggered, &model, [&model] { model.pause(std::nullopt); });
    connect(pauseForAnHour, &QAction::triggered, &model, [&model] { model.pause(std::chrono::hours(1)); });
    connect(stop, &QAction::triggered, &model, &AppModel::stop);
    connect(&model, &AppModel::snapshotChanged, this, &MiningActions::refresh);
    refresh();
}

void MiningActions::refresh() {
    const Snapshot& snapshot = m_model.snapshot();
    const bool started = snapshot.running && !m_model.state().isMeasuring;
    start->setText(snapshot.ownerPause ? tr("&Resume mining") : tr("&Start mining"));
    start->setEnabled(!snapshot.running || snapshot.ownerPause);
    pause->setEnabled(started && snapshot.ownerPause != OwnerPause());
    pauseForAnHour->setEnabled(started);
    stop->setEnabled(snapshot.running);
}

} // namespace headframe
