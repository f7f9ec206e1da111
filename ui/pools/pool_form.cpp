#include "ui/pools/pool_form.h"

#include "core/coins/login.h"
#include "core/service/parts/connection_tester_requests.h"
#include "core/service/parts/preset_keeper_requests.h"
#include "core/service/pool_faults.h"
#include "core/settings/preset_facts.h"
#include "ui/pools/preset_chooser.h"
#include "ui/widgets/check_box.h"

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

PoolForm::PoolForm(AppModel& model)
    : m_model(model), m_form(new Form), m_noWallet(makeLinkLabel()), m_payoutCoin(makeComboBox()),
      m_more(new CheckBox(tr("Protocol, proxy and certificate"))), m_dialect(makeComboBox()),
      m_presetsProblem(new Banner), m_otherFault(new Banner), m_testResult(new Banner) {
    addFields();
    m_presetsProblem->setObjectName("presetsProblem");
    m_otherFault->setObjectName("poolFault");
    m_testResult->setObjectName("testResult");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{m_presetsProblem, m_form, m_otherFault, m_testResult})
        column->addWidget(widget);
    takePresets();

    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == OwnPresetsTopic::name)
            takePresets();
    });
    connect(m_more, &QCheckBox::clicked, this, &PoolForm::showFields);
    connect(m_chooser, &PresetChooser::poolChosen, this, &PoolForm::choosePool);
    connect(m_chooser, &PresetChooser::regionChosen, this, [this](const QString& url) {
        m_typed.url = url;
        m_regionWasChosen = true;
        showTexts();
        changed();
    });
    for (const auto& [box, member] :
         {std::pair(m_dialect, &PoolSettings::dialect), {m_payoutCoin, &PoolSettings::payoutCoin}}) {
        connect(box, &QComboBox::activated, this, [this, chosen = box, field = member] {
            m_typed.*field = chosen->currentData().toString();
            changed();
        });
    }
}

void PoolForm::addFields() {
    m_user = addText(tr("Wallet or account"), "user", &PoolSettings::user, {});
    m_noWallet->setObjectName("noWallet");
    m_noWallet->setAccessibleName(tr("Where to get a wallet"));
    m_noWallet->setWordWrap(false);
    m_user.field->addBeside(m_noWallet);
    m_chooser = new PresetChooser(m_form);
    m_payoutField = m_form->add(tr("Paid in"), m_payoutCoin, "payoutCoin");
    m_url = addText(tr("Pool URL"), "url", &PoolSettings::url, {});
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
}

PoolForm::TextField PoolForm::addText(const QString& label, const char* name, QString PoolSettings::* member,
                                      const QString& hint) {
    auto* edit = new QLineEdit;
    edit->setMaxLength(2000);
    m_texts.append({member, edit, m_form->add(label, edit, name, hint)});
    connect(edit, &QLineEdit::textEdited, this, [this, member](const QString& text) {
        if (member == &PoolSettings::url && preset() != m_presets.find(m_profile.coin, {.url = text}))
            leaveLoginForm();
        m_typed.*member = text.trimmed();
        changed();
    });
    connect(edit, &QLineEdit::editingFinished, this, [this, edit] {
        edit->setModified(false);
        showFaults();
    });
    return m_texts.last();
}

void PoolForm::takePresets() {
    const OwnPresets own = m_model.miner().topic<OwnPresetsTopic>().own;
    m_presets = PoolPresets(own);
    m_presetsProblem->showMessage(Tone::Warning, translated(own.problems).join(u'\n'));
}

void PoolForm::load(ProfileSettings* profile, size_t row) {
    m_profile = *profile;
    m_pools = &profile->pools;
    m_row = row;
    const PoolSettings& stored = profile->pools.at(row);
    const PoolPreset* known = m_presets.find(profile->coin, stored);
    m_takesLoginForm = known && withLoginForm(withoutLoginForm(stored, *known), *known) == stored;
    m_typed = m_takesLoginForm ? withoutLoginForm(stored, *known) : stored;
    m_regionWasChosen = row > 0;
    m_demandsAll = false;
    dropTest();
    showTexts();
    m_more->setChecked(!(stored.dialect + stored.proxy + stored.tlsFingerprint).isEmpty());
    showFields();
    showFaults();
}

PoolSettings PoolForm::pool() const {
    return m_takesLoginForm && preset() ? withLoginForm(m_typed, *preset()) : m_typed;
}

// The typed URL may be another region of the same operator, who needs the prefix, so that comes into view.
void PoolForm::leaveLoginForm() {
    if (!std::exchange(m_takesLoginForm, false) || !preset())
        return;
    m_typed.user = withLoginForm({.user = m_typed.user}, *preset()).user;
    m_user.edit->setText(m_typed.user);
}

void PoolForm::chooseRecommended() {
    if (const PoolPreset* best = m_presets.recommended(m_profile.coin))
        choosePool(best->urlOf(best->servers.front()));
}

void PoolForm::choosePool(const QString& url) {
    const PoolPreset* chosen = m_presets.find(m_profile.coin, {.url = url});
    if (chosen == preset())
        return;
    // The last server's password, certificate and protocol must not reach another operator's.
    if (!m_typed.url.isEmpty()) {
        PoolSettings bare = m_typed;
        for (const PoolPreset* each : m_presets.ofCoin(m_profile.coin))
            bare = withoutLoginForm(bare, *each);
        m_typed = {.user = isSoloNode(bare) ? bare.coinbaseAddress : bare.user,
                   .worker = bare.worker,
                   .proxy = bare.proxy,
                   .payoutCoin = bare.payoutCoin};
    }
    m_typed.url = url;
    if (chosen && findCoin(m_typed.payoutCoin) != findCoin(chosen->alsoPaysIn))
        m_typed.payoutCoin.clear();
    if (chosen && !chosen->payoutCoin.isEmpty())
        m_typed.payoutCoin = chosen->payoutCoin;
    m_takesLoginForm = chosen != nullptr;
    m_regionWasChosen = m_row > 0;
    showTexts();
    changed();

    std::vector<PoolSettings>& pools = *m_pools;
    if (const auto backup = m_presets.backupFor(m_profile.coin, pools.front()); backup && pools.size() == 1) {
        pools.push_back(*backup);
        emit edited(pools.front());
    }
}

void PoolForm::changed(const QString& backupUrl) {
    const PoolSettings before = m_pools->at(m_row);
    m_typed.enabled = before.enabled;
    if (m_row == 0)
        m_presets.replaceFirst(m_profile.coin, *m_pools, pool(), backupUrl);
    else
        m_pools->at(m_row) = pool();
    dropTest();
    showFields();
    showFaults();
    emit edited(before);
}

void PoolForm::testConnection() {
    if (!validate())
        return;
    const bool findsNearest = !m_regionWasChosen && preset() && preset()->servers.size() > 1;
    m_testResult->showMessage(Tone::Accent, findsNearest ? tr("Trying each region of %1…").arg(preset()->name)
                                                         : tr("Connecting to %1…").arg(poolLabel(m_typed)));
    scrollTo(m_testResult);
    m_model.miner().ask(request::TestConnection{pool(), m_profile.coin, m_profile.algorithm, findsNearest}, this,
                        [this, test = ++m_lastTest](const Result<TestedConnection>& tested) {
                            if (test != m_lastTest)
                                return;
                            if (tested)
                                takeTest(*tested);
                            else
                                m_testResult->showMessage(Tone::Bad, tested.error().message.translated());
                            scrollTo(m_testResult);
                        });
}

void PoolForm::takeTest(const TestedConnection& tested) {
    const PoolServer* nearest = preset() ? serverOf(*preset(), tested.urls.value(0)) : nullptr;
    if (!nearest || (tested.urls.size() == 1 && tested.urls.first() == m_typed.url))
        return m_testResult->showMessage(Tone::Good, tested.text.translated());
    m_typed.url = tested.urls.first();
    showTexts();
    changed(tested.urls.value(1));
    const QString region = nearest->region.isEmpty() ? poolLabel(m_typed) : PresetFacts::region(*nearest).translated();
    m_testResult->showMessage(Tone::Good,
                              tr("%1 answered soonest, and is now chosen. %2").arg(region, tested.text.translated()));
}

void PoolForm::dropTest() {
    ++m_lastTest;
    m_testResult->showMessage(Tone::Accent, {});
}

bool PoolForm::validate() {
    const PoolFaults faults = PoolFaults::find(pool(), m_profile, m_model.registry());
    m_demandsAll = faults.any();
    if (!faults.proxy.isEmpty() || !faults.fingerprint.isEmpty())
        m_more->setChecked(true);
    showFields();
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

void PoolForm::showTexts() {
    for (const TextField& text : std::as_const(m_texts)) {
        text.edit->setText(m_typed.*text.member);
        text.edit->setCursorPosition(0);
    }
}

void PoolForm::showFields() {
    const bool node = isSoloNode(m_typed);
    m_form->setFieldLabel(m_user.field, node ? tr("Node's user name") : tr("Wallet or account"));
    m_form->setFieldVisible(m_worker.field,
                            !node && (!m_takesLoginForm || !preset() || preset()->login.contains("{worker}")));
    m_form->setFieldVisible(m_coinbase.field, node || !m_typed.coinbaseAddress.isEmpty());
    m_form->setFieldVisible(m_cookie.field, node || !m_typed.cookieFile.isEmpty());
    for (Field* field : {m_dialectField, m_proxy.field, m_fingerprint.field})
        m_form->setFieldVisible(field, m_more->isChecked());

    Choices dialects{{tr("Find it automatically"), QString()}};
    const Result<AlgorithmPtr> algorithm = m_model.registry().find(m_profile.algorithm);
    if (!node && algorithm) {
        for (const auto& [title, name] : dialectChoices((*algorithm)->traits()))
            dialects.append({title.translated(), name});
    }
    if (std::ranges::count(dialects, QVariant(m_typed.dialect), &Choices::value_type::second) == 0)
        dialects.append({m_typed.dialect, m_typed.dialect});
    showChoices(m_dialect, dialects, m_typed.dialect);

    const Coin* paid = node ? nullptr : findCoin(m_profile.coinPaidBy(m_typed));
    const QString site = paid ? QUrl(paid->walletUrl).host().remove("www.") : QString();
    m_noWallet->setText(paid ? linkMarkup(tr("I have no wallet"), paid->walletUrl) : QString());
    m_noWallet->setVisible(!site.isEmpty() && m_typed.user.isEmpty());
    m_user.field->setHint(
        site.isEmpty()
            ? QString()
            : tr("%1's own wallet is at %2. An exchange's address may not take mining payouts.").arg(paid->name, site));
    m_chooser->show(m_presets, m_profile, m_typed);
    showPayoutCoins();
}

void PoolForm::showPayoutCoins() {
    // A preset offers what it is known to pay in, and another pool what any preset does.
    const PoolPreset* chosen = m_takesLoginForm ? preset() : nullptr;
    const Coin* mined = findCoin(m_profile.coin);
    const Coin* paid = findCoin(m_typed.payoutCoin);
    const QString current = paid ? paid->id : m_typed.payoutCoin;
    QStringList ids{current, chosen ? chosen->payoutCoin : QString()};
    for (const PoolPreset& each : m_presets.all()) {
        if (!isSoloNode(m_typed) && (!chosen || chosen == &each))
            ids << each.payoutCoin << each.alsoPaysIn;
    }
    ids.removeIf([&](const QString& id) { return mined && id == mined->id && id != current; });
    ids.sort();
    ids.removeDuplicates();
    Choices coins;
    for (const QString& id : std::as_const(ids)) {
        const Coin* coin = id.isEmpty() ? mined : findCoin(id);
        coins.append({coin ? coin->name : id.isEmpty() ? tr("The coin that is mined") : id, id});
    }
    showChoices(m_payoutCoin, coins, current);
    m_form->setFieldVisible(m_payoutField, ids != QStringList{QString()});
}

void PoolForm::showFaults() {
    const PoolFaults faults = PoolFaults::find(pool(), m_profile, m_model.registry());
    // A half-typed address is no fault yet, and neither is a field that has not been reached.
    const auto due = [this](const TextField& text) {
        return !text.edit->isModified() && (m_demandsAll || !text.edit->text().isEmpty());
    };
    for (const auto& [fault, text] : {std::pair(faults.url, m_url),
                                      {faults.coinbaseAddress, m_coinbase},
                                      {faults.proxy, m_proxy},
                                      {faults.fingerprint, m_fingerprint}})
        text.field->setError(due(text) ? fault.translated() : QString());
    showWallet(m_demandsAll || !m_typed.user.isEmpty() ? faults.user.translated() : QString());
    m_otherFault->showMessage(Tone::Bad, m_demandsAll || due(m_url) ? faults.other.translated() : QString());
}

void PoolForm::showWallet(const QString& fault) {
    const auto login = checkLogin(m_typed.user, m_profile.coinPaidBy(m_typed));
    if (!fault.isEmpty() || !login || m_typed.user.isEmpty() || isSoloNode(m_typed))
        return m_user.field->setError(fault);
    const bool expectsAddress = preset() && !preset()->needsAccount;
    if (login->kind == LoginKind::Address)
        m_user.field->setNote(Tone::Good, "✓ " + login->remark.translated());
    else
        m_user.field->setNote(expectsAddress ? Tone::Warning : Tone::Muted, login->remark.translated());
}

} // namespace headframe
