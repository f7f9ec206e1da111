#pragma once

#include "ui/app_model.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

namespace headframe {

class Switch;

/// The read-only endpoints. What would be unsafe stays a draft, with the reason beneath it, and is never saved.
class MonitoringPanel : public Panel {
    Q_OBJECT

public:
    explicit MonitoringPanel(AppModel& model);
    void refresh();

private:
    struct EndpointRow {
        Switch* toggle = nullptr;
        QLineEdit* address = nullptr;
        Field* field = nullptr;
        /// The token or the allow-list.
        QLineEdit* guard = nullptr;
        Field* guardField = nullptr;
        QString refusal;

        QString chosenAddress() const;
    };

    void addEndpoint(EndpointRow& row, const QString& label, const QString& name, quint16 port, const QString& hint);
    void addGuard(EndpointRow& row, const QString& label, const QString& name, const QString& hint);
    void commit();

    AppModel& m_model;
    Form* m_form;
    EndpointRow m_http;
    EndpointRow m_cgminer;
    std::optional<MonitoringSettings> m_shown;
};

} // namespace headframe
