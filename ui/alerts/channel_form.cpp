#include "ui/alerts/channel_form.h"

#include "core/service/parts/alerter_requests.h"
#include "ui/wording.h"

#include <QUuid>

namespace headframe {

ChannelForm::ChannelForm(AppModel& model, Channel channel)
    : m_model(model), m_channel(channel), m_form(new Form), m_show(new QPushButton(tr("Show secrets"))),
      m_test(makeButton(tr("Send a test"), "sendTest", this, [this] { sendTest(); })), m_status(Label::paragraph()) {
    setObjectName(toString(channel));
    m_show->setObjectName("showSecrets");
    m_show->setCheckable(true);
    m_status->setObjectName("channelStatus");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, panelGap, 0, 0);
    column->setSpacing(panelGap);
    column->addWidget(Label::paragraph(addFields(), Tone::Muted));
    column->addWidget(m_form);
    column->addStretch(1);
    QHBoxLayout* row = makeRow({m_test, m_show});
    row->addWidget(m_status, 1);
    column->addLayout(row);
    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == AlertChannels::name)
            m_testResult.reset();
    });
}

AlertField* ChannelForm::add(Kind kind, const QString& label, const QString& name, const QString& hint,
                             const AlertField::Member& member) {
    auto* edit = new AlertField(m_model, m_form, label, toString(m_channel) + name, hint, member);
    m_fields << edit;
    if (kind == Kind::Secret) {
        edit->setEchoMode(QLineEdit::Password);
        connect(m_show, &QPushButton::toggled, edit,
                [edit](bool shows) { edit->setEchoMode(shows ? QLineEdit::Normal : QLineEdit::Password); });
    }
    return edit;
}

QString ChannelForm::addFields() {
    using enum Kind;
    const auto at = [](auto channel, auto member) {
        return [=](AlertSettings& settings) -> QString& { return settings.*channel.*member; };
    };
    switch (m_channel) {
    case Channel::Ntfy: {
        AlertField* topic = add(Secret, tr("Topic"), "Topic", tr("Whoever knows it can read your alerts."),
                                at(&AlertSettings::ntfy, &NtfySettings::topic));
        QPushButton* invent = makeButton(tr("Make one up"), "newTopic", this, [this, topic] {
            topic->setText("headframe-" + QUuid::createUuid().toString(QUuid::Id128).right(15));
            topic->setModified(true);
            topic->commit();
            m_show->setChecked(true);
        });
        topic->field()->addBeside(invent);
        // A phone listens to the topic that is there.
        connect(topic, &QLineEdit::textChanged, invent,
                [invent](const QString& text) { invent->setEnabled(text.isEmpty()); });
        add(Secret, tr("Token"), "Token", tr("Only if the server asks for one. It may also be user:password."),
            at(&AlertSettings::ntfy, &NtfySettings::token));
        add(Plain, tr("Server"), "Server", {}, at(&AlertSettings::ntfy, &NtfySettings::server));
        return tr("Install the ntfy app on your phone, and subscribe to this topic there. It needs no account.");
    }
    case Channel::Telegram:
        add(Secret, tr("Bot's token"), "Token", {}, at(&AlertSettings::telegram, &TelegramSettings::token));
        add(Plain, tr("Chat ID"), "Chat", tr("Your own ID, a group's with its minus sign, or a channel's @name."),
            at(&AlertSettings::telegram, &TelegramSettings::chat));
        add(Plain, tr("Server"), "Server", {}, at(&AlertSettings::telegram, &TelegramSettings::server));
        return tr("Make a bot with @BotFather in Telegram, then open the chat with your bot and press Start.");
    case Channel::Discord:
        add(Secret, tr("Webhook URL"), "Url", {}, at(&AlertSettings::discord, &DiscordSettings::url));
        return tr("In the Discord channel's settings, open Integrations, make a webhook, and copy its URL.");
    case Channel::Webhook:
        add(Secret, tr("URL"), "Url", {}, at(&AlertSettings::webhook, &WebhookSettings::url));
        add(Secret, tr("Token"), "Token", tr("If you give one, it is sent as a bearer token."),
            at(&AlertSettings::webhook, &WebhookSettings::token));
        return tr("Each alert is posted as JSON, for your own script or home automation.");
    case Channel::Heartbeat:
        break;
    }
    add(Secret, tr("URL"), "Url", tr("From a service such as Healthchecks or Uptime Kuma."),
        at(&AlertSettings::heartbeat, &HeartbeatSettings::url));
    m_interval = new NumberEdit(limits::heartbeatSeconds, NumberEdit::Kind::Whole);
    m_form->add(tr("Interval in seconds"), m_interval, "heartbeatSeconds");
    connect(m_interval, &NumberEdit::valueEntered, this, [this](std::optional<double> seconds) {
        m_model.edit([&](Settings& settings) {
            settings.alerts.heartbeat.seconds = qRound(seconds.value_or(HeartbeatSettings().seconds));
        });
    });
    return tr("A dead rig cannot send an alert. Headframe calls this URL while it mines, or is stopped or paused on "
              "purpose, and the service tells you when the calls end.");
}

void ChannelForm::sendTest() {
    if (!std::ranges::all_of(m_fields, &AlertField::commit))
        return;
    m_isTesting = true;
    m_tested = m_model.settings().alerts;
    refresh();
    m_model.miner().ask(request::SendTestAlert{m_channel}, this, [this](const Result<Done>& sent) {
        m_isTesting = false;
        m_testResult = sent.map([](Done) {});
        refresh();
    });
}

std::pair<Tone, QString> ChannelForm::status() const {
    const AlertSettings& settings = m_model.settings().alerts;
    if (m_isTesting)
        return {Tone::Accent, tr("The test is being sent…")};
    if (m_testResult && m_tested == settings)
        return *m_testResult ? std::pair(Tone::Good, tr("The test was sent."))
                             : std::pair(Tone::Bad, m_testResult->error().message.translated());
    if (!isSetUp(m_channel, settings))
        return {Tone::Muted, tr("This is off until it is filled in.")};
    const std::vector<ChannelStatus> all = m_model.miner().topic<AlertChannels>().statuses;
    const auto found = std::ranges::find(all, m_channel, &ChannelStatus::channel);
    const ChannelStatus state = found == all.end() ? ChannelStatus() : *found;
    if (!state.problem.isEmpty() && state.waiting > 0)
        return {Tone::Bad, Text::sentences({state.problem,
                                            Text::tr("%n alerts are waiting.", "One alert is waiting.", state.waiting)})
                               .translated()};
    if (!state.problem.isEmpty())
        return {Tone::Bad, state.problem.translated()};
    return {Tone::Good, state.lastSent.isValid()
                            ? tr("This is on, and was last used on %1.").arg(Wording::moment(state.lastSent))
                            : tr("This is on.")};
}

void ChannelForm::refresh() {
    for (AlertField* edit : std::as_const(m_fields))
        edit->refresh();
    if (m_interval != nullptr)
        m_interval->showValue(m_model.settings().alerts.heartbeat.seconds);
    const auto [tone, text] = status();
    m_tone = tone;
    m_status->setTone(tone);
    m_status->setText(text);
    m_test->setEnabled(!m_isTesting);
}

} // namespace headframe
