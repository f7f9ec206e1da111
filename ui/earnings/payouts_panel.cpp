#include "ui/earnings/payouts_panel.h"

#include "core/service/balance_wording.h"
#include "core/types/utilities/units.h"
#include "ui/devices/device_controls.h"
#include "ui/look/flat_style.h"

namespace headframe {

class PayoutsPanel::Card : public Panel {
public:
    explicit Card(PayoutsPanel* panel)
        : m_agree(makeButton(PayoutsPanel::tr("Agree and ask"), "agreeToBalance", panel,
                             [this, panel] { panel->setAgreed(m_host, true); })),
          m_withdraw(makeButton(PayoutsPanel::tr("Stop asking"), "withdrawBalance", panel,
                                [this, panel] { panel->setAgreed(m_host, false); })) {
        m_unpaid->setObjectName("unpaid");
        m_details->setObjectName("balanceDetails");
        m_warnings->setObjectName("balanceWarnings");
        m_consent->setObjectName("balanceConsent");
        FlatStyle::setPrimary(m_agree);
        for (QWidget* widget :
             std::initializer_list<QWidget*>{m_title, m_wallet, m_unpaid, m_progress, m_details, m_warnings, m_consent})
            column()->addWidget(widget);
        column()->addStretch(1);
        column()->addLayout(makeRow({m_agree, m_withdraw, nullptr}));
    }

    void showBalance(const PoolBalance& pool) {
        m_host = pool.host;
        const bool needsConsent = pool.isInUse && !pool.host.isEmpty() && !pool.isAgreed;
        const std::optional<double> progress = progressToPayout(pool);
        m_title->setText(titleOf(pool).translated());
        m_wallet->showText(printable(pool.wallet.source.wallet));
        m_unpaid->showText(unpaidLine(pool).translated());
        m_progress->showProgress(
            progress ? std::optional(Progress{Text::tr("Progress to the minimum payout"), progress}) : std::nullopt);
        const bool awaitsFirst = pool.isAgreed && !pool.wallet.account.balance && pool.problem.isEmpty();
        m_details->showText(!awaitsFirst    ? translated(detailLines(pool)).join(u'\n')
                            : pool.isAsking ? PayoutsPanel::tr("The pool is being asked.")
                                            : PayoutsPanel::tr("The pool is asked once mining starts."));
        m_warnings->setTone(pool.host.isEmpty() ? Tone::Muted : Tone::Warning);
        m_warnings->showText(translated(warningLines(pool)).join(u'\n'));
        m_consent->showText(needsConsent ? PayoutsPanel::tr("The pool is not asked until you agree. %1")
                                               .arg(describeBalanceConsent(pool.host).translated())
                                         : QString());
        m_agree->setVisible(needsConsent);
        m_withdraw->setVisible(pool.isInUse && pool.isAgreed);
    }

private:
    QString m_host;
    Label* m_title = new Label({}, Tone::Plain, TextSize::Heading);
    Label* m_wallet = new Label({}, Tone::Muted, TextSize::Small);
    Label* m_unpaid = new Label;
    ProgressBar* m_progress = new ProgressBar;
    Label* m_details = Label::paragraph({}, Tone::Muted);
    Label* m_warnings = Label::paragraph({}, Tone::Warning);
    Label* m_consent = Label::paragraph();
    QPushButton* m_agree;
    QPushButton* m_withdraw;
};

PayoutsPanel::PayoutsPanel(AppModel& model)
    : Page(model), m_grid(new CardGrid(60)), m_hosts(new Label({}, Tone::Muted)),
      m_withdrawAll(makeButton(tr("Stop asking all"), "withdrawAllBalances", this,
                               [&model] { model.edit([](Settings& settings) { settings.balanceHosts.clear(); }); })),
      m_ask(makeButton(tr("Ask now"), "refreshBalances", this,
                       [&model] { model.miner().command(request::RefreshBalances()); })) {
    m_hosts->setObjectName("balanceHosts");
    QHBoxLayout* top = makeRow({m_hosts->filling(), m_withdrawAll, m_ask});
    top->setStretch(0, 1);
    QVBoxLayout* column = makeScrollingColumn(this, 0);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(top);
    column->addWidget(m_grid);
    column->addStretch(1);
    connect(&model.miner(), &Miner::topicChanged, this, [this](const QString& name) {
        if (name == Balances::name && isVisible())
            refresh();
    });
}

void PayoutsPanel::setAgreed(const QString& host, bool agreed) {
    model().edit([&](Settings& settings) {
        settings.balanceHosts.removeIf(
            [&](const QString& each) { return each.compare(host, Qt::CaseInsensitive) == 0; });
        if (agreed)
            settings.balanceHosts << host;
    });
    if (agreed)
        model().miner().command(request::RefreshBalances());
}

void PayoutsPanel::refresh() {
    const std::vector<PoolBalance> pools = model().miner().topic<Balances>().pools;
    if (m_cards.size() != std::ssize(pools)) {
        m_cards.clear();
        std::generate_n(std::back_inserter(m_cards), pools.size(), [this] { return new Card(this); });
        m_grid->setCards({m_cards.begin(), m_cards.end()});
    }
    for (qsizetype i = 0; i < m_cards.size(); ++i)
        m_cards[i]->showBalance(pools[i]);
    const QStringList& hosts = model().settings().balanceHosts;
    m_hosts->setText(hosts.isEmpty() ? tr("No pool is asked for a balance.")
                                     : tr("Your wallet may be sent to %1.").arg(printable(hosts.join(", "))));
    m_withdrawAll->setVisible(!hosts.isEmpty());
    m_ask->setEnabled(
        std::ranges::any_of(pools, [](const PoolBalance& pool) { return pool.isInUse && pool.isAgreed; }));
}

} // namespace headframe
