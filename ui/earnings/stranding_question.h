#pragma once

#include "ui/app_model.h"

class QWidget;

namespace headframe {

/// Calls `proceed`: at once, or if `change` would leave a balance unpaid, when the owner has accepted that.
void unlessStranding(QWidget* parent, const AppModel& model, const std::function<void(Settings&)>& change,
                     const std::function<void()>& proceed);

} // namespace headframe
