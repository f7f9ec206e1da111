#pragma once

#include "ui/app_model.h"

#include <QWidget>

namespace headframe {

/// What pays, what was paid, and what is done about it: a tab each.
class EarningsPage : public QWidget {
    Q_OBJECT

public:
    explicit EarningsPage(AppModel& model);
};

} // namespace headframe
