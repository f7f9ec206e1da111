#pragma once

#include "ui/app_model.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

namespace headframe {

class Switch;

/// Which settings file is in force, who else may change it, and where the other files are.
class FilesPanel : public Panel {
    Q_OBJECT

public:
    explicit FilesPanel(AppModel& model);

private:
    Field* addPath(const QString& label, QString Paths::* path, const QString& hint);
    void refresh();

    AppModel& m_model;
    Form* m_form;
    Switch* m_allow;
    Field* m_allowField;
    Field* m_settingsField;
    QList<std::pair<QLineEdit*, QString Paths::*>> m_paths;
};

} // namespace headframe
