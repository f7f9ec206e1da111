#include "ui/monitoring_panel.h"

#include "core/api/monitoring_plan.h"
#include "ui/widgets/switch.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace headframe {
namespace {

QString randomToken() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex());
}

} // namespace

QString MonitoringPanel::EndpointRow::chosenAddress() const {
    const QString typed = address->text().trimmed();
    return !toggle->isChecked() ? QString() : (typed.isEmpty() ? address->placeholderText() : typed);
}

MonitoringPanel::MonitoringPanel(AppModel& model) : Panel(tr("Monitoring")), m_model(model), m_form(new Form) {
    column()->addWidget(m_form);
    addEndpoint(m_http, tr("HTTP endpoint"), "http", api::usualHttpPort,
                tr("Prometheus metrics and a JSON status. Read-only, and without your wallet."));
    addGuard(m_http, tr("Token"), "token", tr("Needed when other computers can reach the address, as 0.0.0.0:4038."));
    m_http.guard->setEchoMode(QLineEdit::Password);
    m_http.guardField->addBeside(makeButton(tr("New"), "newToken", this, [this] {
        m_http.guard->setText(randomToken());
        commit();
    }));
    m_http.guardField->addBeside(makeCopyButton(tr("Copy"), "copyToken", [this] { return m_http.guard->text(); }));
    addEndpoint(m_cgminer, tr("cgminer API"), "cgminer", api::usualCgminerPort,
                tr("For farm monitors. Read-only, and without your wallet."));
    addGuard(m_cgminer, tr("Allowed computers"), "cgminerAllow",
             tr("Needed when others can reach the address. Such as 192.168.1.20, 10.0.0.0/24."));
    connect(&model.miner(), &Miner::stateChanged, this, &MonitoringPanel::refresh);
}

void MonitoringPanel::addEndpoint(EndpointRow& row, const QString& label, const QString& name, quint16 port,
                                  const QString& hint) {
    row.toggle = new Switch;
    row.toggle->setFixedSize(row.toggle->sizeHint());
    row.address = new QLineEdit;
    row.address->setObjectName(name + "Address");
    row.address->setAccessibleName(tr("%1: address").arg(label));
    row.address->setPlaceholderText(QString("127.0.0.1:%1").arg(port));
    row.address->setFixedWidth(24 * fontMetrics().horizontalAdvance(u'x'));
    row.field = m_form->add(label, row.toggle, name, hint);
    row.field->addBeside(row.address);
    connect(row.toggle, &Switch::clicked, this, &MonitoringPanel::commit);
    connect(row.address, &QLineEdit::editingFinished, this, &MonitoringPanel::commit);
}

void MonitoringPanel::addGuard(EndpointRow& row, const QString& label, const QString& name, const QString& hint) {
    row.guard = new QLineEdit;
    row.guardField = m_form->add(label, row.guard, name, hint);
    connect(row.guard, &QLineEdit::editingFinished, this, &MonitoringPanel::commit);
}

void MonitoringPanel::commit() {
    MonitoringSettings saved = m_model.settings().monitoring;
    MonitoringSettings draft = saved;
    draft.http = m_http.chosenAddress();
    draft.token = m_http.guard->text().trimmed();
    if (!draft.token.isEmpty())
        draft.tokenFile.clear();
    // Another miner's token file is not this window's to read, so that miner does the checking.
    const bool isCheckedThere = m_model.isRemote() && !draft.tokenFile.isEmpty();
    const Result<api::HttpPlan> http = isCheckedThere ? api::HttpPlan() : api::planHttp(draft);
    m_http.refusal = http ? QString() : http.error().message.translated();
    if (http)
        saved = draft;

    draft = saved;
    draft.cgminer = m_cgminer.chosenAddress();
    draft.cgminerAllow = m_cgminer.guard->text().split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts);
    const auto cgminer = api::planCgminer(draft);
    m_cgminer.refusal = cgminer ? QString() : cgminer.error().message.translated();
    if (cgminer)
        saved = draft;

    m_shown = saved;
    if (saved != m_model.settings().monitoring)
        m_model.edit([&](Settings& settings) { settings.monitoring = saved; });
    refresh();
}

void MonitoringPanel::refresh() {
    const MonitoringSettings& settings = m_model.settings().monitoring;
    const bool changedElsewhere = m_shown != settings;
    m_shown = settings;
    const api::MonitorState& state = m_model.state().monitoring;
    const auto show = [&](EndpointRow& row, const QString& address, const QString& guard,
                          const api::ListenerState& listener, const QString& listening) {
        if (changedElsewhere) {
            row.toggle->setChecked(!address.isEmpty());
            row.address->setText(address);
            row.guard->setText(guard);
            row.refusal.clear();
        }
        m_form->setFieldVisible(row.guardField, row.toggle->isChecked());
        if (const QString& problem = row.refusal.isEmpty() ? listener.problem.translated() : row.refusal;
            !problem.isEmpty())
            row.field->setError(problem);
        else
            row.field->setNote(Tone::Good, listener.address.isEmpty() ? QString() : listening.arg(listener.address));
    };
    show(m_http, settings.http, settings.token, state.http, tr("Serving /metrics and /status on %1."));
    show(m_cgminer, settings.cgminer, settings.cgminerAllow.join(", "), state.cgminer, tr("Answering on %1."));
    m_http.guard->setPlaceholderText(settings.tokenFile.isEmpty() ? QString() : tr("From the token file"));
}

} // namespace headframe
