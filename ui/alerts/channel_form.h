#pragma once

#include "core/alerts/channels/channel.h"
#include "ui/alerts/alert_field.h"
#include "ui/widgets/panel.h"

namespace headframe {

/// One channel's settings, how sending to it goes, and its test.
class ChannelForm : public QWidget {
    Q_OBJECT

public:
    ChannelForm(AppModel& model, Channel channel);
    void refresh();
    /// Muted while the channel is off.
    Tone tone() const { return m_tone; }

private:
    enum class Kind { Plain, Secret };

    /// Gives the sentences that introduce them.
    QString addFields();
    AlertField* add(Kind kind, const QString& label, const QString& name, const QString& hint,
                    const AlertField::Member& member);
    void sendTest();
    std::pair<Tone, QString> status() const;

    AppModel& m_model;
    Channel m_channel;
    Form* m_form;
    QList<AlertField*> m_fields;
    NumberEdit* m_interval = nullptr;
    QPushButton* m_show;
    QPushButton* m_test;
    Label* m_status;
    Tone m_tone = Tone::Muted;
    bool m_isTesting = false;
    /// It holds until the settings or the channel's state change.
    std::optional<Result<>> m_testResult;
    AlertSettings m_tested;
};

} // namespace headframe
