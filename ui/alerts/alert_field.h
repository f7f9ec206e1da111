#pragma once

#include "ui/app_model.h"
#include "ui/widgets/form.h"

namespace headframe {

/// Edits one text of the alert settings. A wallet's secret is refused at the field, and never saved.
class AlertField : public QLineEdit {
    Q_OBJECT

public:
    using Member = std::function<QString&(AlertSettings&)>;

    AlertField(AppModel& model, Form* form, const QString& label, const QString& name, const QString& hint,
               Member member);

    Field* field() const { return m_field; }
    /// Saves what was typed. False if it is refused.
    bool commit();
    /// Leaves alone what the owner is typing, and what was refused.
    void refresh();

private:
    AppModel& m_model;
    Member m_member;
    Field* m_field;
};

} // namespace headframe
