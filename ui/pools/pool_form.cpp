#include "ui/pools/pool_form.h"

#include "core/coins/login.h"
#include "core/service/pool_faults.h"
#include "ui/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QScrollArea>
#include <QTimer>
#include <QUrl>

namespace headframe {
namespace {

/// On a small screen, an answer may appear outside the part of the page that shows.
void scrollTo(QWidget* widget) {
    QTimer::singleShot(0, widget, [widget] {
        for (QWidget* outer = widget; outer; outer = outer->parentWidget()) {
            // The page grows one level of layouts at a time.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            if (auto* area = qobject_cast<QScrollArea*>(outer))
                return area->ensureWidgetVisible(widget);
        }
    });
}

} // namespace

PoolForm::PoolForm(const Registry& registry)
    : m_registry(registry), m_form(new Form), m_presets(makeComboBox()), m_presetFacts(makeLinkLabel()),
      m_noWallet(makeLinkLabel()), m_more(new QCheckBox(tr("Protocol, proxy and certificate"))),
      m_dialect(makeComboBox()), m_otherFault(new Banner), m_testResult(new Banner) {
    m_user = addText(tr("Wallet or account"), "user", &PoolSettings::user, {});
    m_noWallet->setObjectName("noWallet");
    m_noWallet->setWordWrap(false);
    m_user.field->addBeside(m_noWallet);
    m_presetsField = m_form->add(tr("Pool"), m_presets, "preset");
    m_presetFacts->setAccessibleName(tr("About the pool"));
    m_presetFactsField = m_form->add({}, m_presetFacts, "presetFacts");
    m_url = addText(tr("Address"), "url", &PoolSettings::url, {});
    m_url.edit->setPlaceholderText(tr("stratum+ssl://host:port, or http://host:port for your own node"));
    m_worker = addText(tr("Worker name"), "worker", &PoolSettings::worker, {});
    m_worker.edit->setPlaceholderText(tr("Optional: tells your computers apart at the pool"));
    m_password = addText(tr("Password"), "password", &PoolSettings::password, {});
    m_password.edit->setPlaceholderText(tr("Most pools need none"));
    m_password.edit->setEchoMode(QLineEdit::Password);
    m_coinbase = addText(tr("Pay blocks to"), "coinbaseAddress", &PoolSettings::coinbaseAddress,
                         tr("Your address. Leave it empty where the node pays its own."));
    m_cookie = addText(tr("Cookie file"), "cookieFile", &PoolSettings::cookieFile,
                       tr("The node's .cookie file, in place of user name and password."));

    m_form->add({}, m_more, "more")->addBeside(makeButton(tr("Test connection"), "testConnection", this, [this] {
        testConnection();
    }));
    m_dialectField = m_form->add(tr("Protocol"), m_dialect, "dialect");
    m_proxy = addText(tr("Proxy"), "proxy", &PoolSettings::proxy, {});
    m_proxy.edit->setPlaceholderText(tr("socks5://host:port or http://host:port"));
    m_fingerprint = addText(tr("Certificate"), "tlsFingerprint", &PoolSettings::tlsFingerprint,
                            tr("The SHA-256 fingerprint of a self-signed certificate that you trust. Usually empty."));
    m_otherFault->setObjectName("poolFault");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_form);
    column->addWidget(m_otherFault);
    column->addWidget(m_testResult);
    m_testResult->setObjectName("testResult");
    connect(&m_test, &ConnectionTest::finished, this, [this](bool worked, const QString& text) {
        m_testResult->showMessage(worked ? Tone::Good : Tone::Bad, text);
        scrollTo(m_testResult);
    });

    connect(m_more, &QCheckBox::toggled, this, &PoolForm::showFields);
    connect(m_presets, &QComboBox::activated, this, [this] {
        const QString url = m_presets->currentData().toString();
        if (url == (preset() ? m_pool.url : QString()))
            return;
        // The last server's password, certificate and protocol must not reach another operator's.
        const PoolPreset* last = preset();
        const PoolSettings before = m_pool;
        m_pool.url = url;
        if (!before.url.isEmpty() && (!last || last != preset())) {
            m_pool = {.url = url,
                      .user = isSoloNode(before) ? before.coinbaseAddress : before.user,
                      .worker = before.worker,
                      .enabled = before.enabled,
                      .proxy = before.proxy};
        }
        for (const TextField& text : std::as_const(m_texts))
            text.edit->setText(m_pool.*text.member);
        changed();
    });
    connect(m_dialect, &QComboBox::activated, this, [this] {
        m_pool.dialect = m_dialect->currentData().toString();
        changed();
    });
}

PoolForm::TextField PoolForm::addText(const QString& label, const char* name, QString PoolSettings::* member,
                                      const QString& hint) {
    auto* edit = new QLineEdit;
    edit->setMaxLength(2000);
    m_texts.append({member, edit, m_form->add(label, edit, name, hint)});
    connect(edit, &QLineEdit::textEdited, this, [this, member](const QString& text) {
        m_pool.*member = text.trimmed();
        changed();
    });
    connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
        edit->setModified(false);
        showFaults();
    });
    return m_texts.last();
}

void PoolForm::load(const PoolSettings& pool, const GroupSettings& group) {
    m_pool = pool;
    m_group = group;
    m_demandsAll = false;
    dropTest();
    for (const TextField& text : m_texts) {
        text.edit->setText(pool.*text.member);
        text.edit->setCursorPosition(0);
    }
    m_more->setChecked(!(pool.dialect + pool.proxy + pool.tlsFingerprint).isEmpty());
    showFields();
    showFaults();
}

void PoolForm::testConnection() {
    if (!validate())
        return;
    m_testResult->showMessage(Tone::Accent, tr("Connecting to %1…").arg(poolLabel(m_pool)));
    scrollTo(m_testResult);
    m_test.start(m_pool, m_group, (*m_registry.find(m_group.algorithm))->traits());
}

void PoolForm::dropTest() {
    m_test.cancel();
    m_testResult->showMessage(Tone::Accent, {});
}

void PoolForm::changed() {
    dropTest();
    showFields();
    showFaults();
    emit edited();
}

bool PoolForm::validate() {
    const PoolFaults faults = PoolFaults::find(m_pool, m_group, m_registry);
    m_demandsAll = faults.any();
    if (!(faults.proxy + faults.fingerprint).isEmpty())
        m_more->setChecked(true);
    for (const TextField& text : m_texts)
        text.edit->setModified(false);
    showFaults();
    for (const auto& [fault, text] : {std::pair(faults.fingerprint, m_fingerprint),
                                      {faults.proxy, m_proxy},
                                      {faults.coinbaseAddress, m_coinbase},
                                      {faults.url, m_url},
                                      {faults.user, m_user}}) {
        if (!fault.isEmpty()) {
            text.edit->setFocus();
            scrollTo(text.field);
        }
    }
    return !faults.any();
}

void PoolForm::showFields() {
    const bool node = isSoloNode(m_pool);
    m_form->setFieldLabel(m_user.field, node ? tr("Node's user name") : tr("Wallet or account"));
    m_form->setFieldVisible(m_worker.field, !node);
    m_form->setFieldVisible(m_coinbase.field, node || !m_pool.coinbaseAddress.isEmpty());
    m_form->setFieldVisible(m_cookie.field, node || !m_pool.cookieFile.isEmpty());
    for (Field* field : {m_dialectField, m_proxy.field, m_fingerprint.field})
        m_form->setFieldVisible(field, m_more->isChecked());

    Choices dialects{{tr("Find it automatically"), QString()}};
    const Result<AlgorithmPtr> algorithm = m_registry.find(m_group.algorithm);
    if (!node && algorithm) {
        for (const auto& [title, name] : dialectChoices((*algorithm)->traits()))
            dialects.append({title, name});
    }
    if (std::ranges::count(dialects, QVariant(m_pool.dialect), &Choices::value_type::second) == 0)
        dialects.append({m_pool.dialect, m_pool.dialect});
    showChoices(m_dialect, dialects, m_pool.dialect);

    const Coin* coin = findCoin(m_group.coin);
    m_noWallet->setText(coin ? linkMarkup(tr("I have no wallet"), coin->walletUrl) : QString());
    m_noWallet->setVisible(coin && !coin->walletUrl.isEmpty() && !node && m_pool.user.isEmpty());
    showPreset();
}

void PoolForm::showFaults() {
    const PoolFaults faults = PoolFaults::find(m_pool, m_group, m_registry);
    // A half-typed address is no fault yet, and neither is a field that has not been reached.
    const auto due = [this](const TextField& text) {
        return !text.edit->isModified() && (m_demandsAll || !text.edit->text().isEmpty());
    };
    for (const auto& [fault, text] : {std::pair(faults.url, m_url),
                                      {faults.coinbaseAddress, m_coinbase},
                                      {faults.proxy, m_proxy},
                                      {faults.fingerprint, m_fingerprint}})
        text.field->setError(due(text) ? fault : QString());
    showWallet(m_demandsAll || !m_pool.user.isEmpty() ? faults.user : QString());
    m_otherFault->showMessage(Tone::Bad, m_demandsAll || due(m_url) ? faults.other : QString());
}

void PoolForm::showWallet(const QString& fault) {
    const auto login = checkLogin(m_pool.user, m_group.coin);
    if (!fault.isEmpty() || !login || m_pool.user.isEmpty() || isSoloNode(m_pool))
        return m_user.field->setError(fault);
    const bool expectsAddress = preset() && !preset()->needsAccount;
    if (login->kind == LoginKind::Address)
        m_user.field->setNote(Tone::Good, "✓ " + login->remark);
    else
        m_user.field->setNote(expectsAddress ? Tone::Warning : Tone::Muted, login->remark);
}

const PoolPreset* PoolForm::preset() const {
    return m_known.find(m_group.coin, m_pool);
}

void PoolForm::showPreset() {
    const Coin* coin = findCoin(m_group.coin);
    const PoolPreset* chosen = preset();
    m_form->setFieldVisible(m_presetsField, !m_known.ofCoin(m_group.coin).empty());
    m_form->setFieldVisible(m_presetFactsField, chosen != nullptr);
    if (!coin)
        return;
    Choices choices{
        {m_pool.url.isEmpty() ? tr("Choose one, or type its address below") : tr("Another pool or node"), QString()}};
    for (const PoolPreset* pool : m_known.ofCoin(m_group.coin)) {
        for (const PoolServer& server : pool->servers)
            choices.append({server.region.isEmpty() ? pool->name : pool->name + ", " + server.region, server.url});
    }
    showChoices(m_presets, choices, chosen ? m_pool.url : QString());
    if (!chosen)
        return;

    QStringList facts{chosen->feePercent ? tr("Pool's fee %L1%").arg(*chosen->feePercent) : tr("Fee: see its website")};
    if (chosen->minimumPayout)
        facts.append(tr("pays from %L1 %2").arg(*chosen->minimumPayout).arg(coin->ticker));
    facts.append(linkMarkup(chosen->needsAccount ? tr("register an account") : tr("website"), chosen->website));
    if (const auto login = checkLogin(m_pool.user, m_group.coin);
        login && !login->wallet.isEmpty() && !chosen->balanceUrl.isEmpty()) {
        const QString wallet = QString::fromLatin1(QUrl::toPercentEncoding(login->wallet));
        facts.append(linkMarkup(tr("your balance"), QString(chosen->balanceUrl).replace("{wallet}", wallet)));
    }
    m_presetFacts->setText(facts.join(" · ") + (chosen->note.isEmpty() ? "" : "<br>" + chosen->note.toHtmlEscaped()));
}

} // namespace headframe
