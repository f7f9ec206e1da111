#pragma once

#include "ui/app_model.h"

#include <QComboBox>

namespace headframe {

/// Sets the language of this computer, whichever miner `model` shows.
class LanguageChoice : public QComboBox {
    Q_OBJECT

public:
    explicit LanguageChoice(AppModel& model);

    /// To go beneath it.
    static QString note();
};

} // namespace headframe
