#pragma once

#include "ui/app_model.h"

#include <QAction>

namespace headframe {

/// The owner's commands for the menus, each enabled while it would change something.
class MiningActions : public QObject {
    Q_OBJECT

public:
    MiningActions(AppModel& model, QObject* parent);
    /// They are for this model from now on.
    void follow(AppModel& model);

    /// Also resumes.
    QAction* const start;
    QAction* const pause;
    QAction* const pauseForAnHour;
    QAction* const stop;

private:
    void refresh();

    AppModel* m_model = nullptr;
    QMetaObject::Connection m_following;
};

} // namespace headframe
