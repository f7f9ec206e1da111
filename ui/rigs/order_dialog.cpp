#include "ui/rigs/order_dialog.h"

#include "ui/look/flat_style.h"
#include "ui/rigs/rig_wording.h"
#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScreen>
#include <QTreeWidget>

namespace headframe {

OrderDialog::OrderDialog(const AppModel& model, FleetOrder::Kind kind, const QList<FleetMember*>& members,
                         QWidget* parent)
    : QDialog(parent), m_registry(model.registry()), m_order{kind, model.settings().profiles.front()},
      m_members(members.begin(), members.end()), m_table(new QTreeWidget), m_note(Label::paragraph({}, Tone::Muted)) {
    setObjectName("rigOrder");
    setAttribute(Qt::WA_DeleteOnClose);
    const QStringList titles{tr("Start mining"), tr("Pause mining"), tr("Stop mining"), tr("Apply the profile")};
    setWindowTitle(titles.at(static_cast<int>(kind)));
    const bool ends = kind == FleetOrder::Kind::Pause || kind == FleetOrder::Kind::Stop;
    m_table->setObjectName("orderList");
    m_table->setAccessibleName(tr("Rigs and their wallets"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setRootIsDecorated(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setHeaderLabels({tr("Rig"), tr("Coin"),
                              ends ?
                                   //: Heads a column of the wallets that are paid now.
                                  tr("Pays now")
                                   :
                                   //: Heads a column of the wallets that will be paid.
                                  tr("Will pay"),
                              tr("Outcome")});
    m_note->setObjectName("orderNote");
    m_send = makeButton(windowTitle(), "sendOrder", this, [this] { send(); });
    FlatStyle::setPrimary(m_send);
    m_close = makeButton(tr("Cancel"), "closeOrder", this, [this] { reject(); });

    auto* panel = new Panel;
    if (kind == FleetOrder::Kind::ApplyProfile) {
        m_profileChoice = makeProfileChoice(model.settings().profiles);
        panel->column()->addWidget(m_profileChoice);
    }
    panel->column()->addWidget(m_table, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    column->setSpacing(panelGap);
    column->addWidget(panel, 1);
    column->addWidget(m_note);
    column->addLayout(makeRow({nullptr, m_close, m_send}));
    resize(QSize(1040, 480).boundedTo(screen()->availableSize() - QSize(20, 50)));
    m_close->setFocus();
    preview();
}

QWidget* OrderDialog::makeProfileChoice(const std::vector<ProfileSettings>& profiles) {
    QComboBox* choice = makeComboBox();
    for (const ProfileSettings& profile : profiles)
        choice->addItem(Wording::profileTitle(m_registry, profile));
    connect(choice, &QComboBox::activated, this, [this, profiles](int index) {
        m_order.profile = profiles.at(index);
        preview();
    });
    auto* form = new Form;
    form->add(tr("Profile"), choice, "orderProfile",
              tr("One of this computer's. Each rig keeps its worker name and its other profiles, and a stopped rig "
                 "stays stopped."));
    return form;
}

void OrderDialog::preview() {
    m_members.removeAll(nullptr);
    m_previews.clear();
    m_table->clear();
    for (const auto& member : std::as_const(m_members)) {
        const OrderPreview& preview = m_previews.emplace_back(previewOrder(m_order, *member, m_registry));
        QStringList coins;
        QStringList wallets;
        for (const ProfileSummary& profile : preview.profiles) {
            const QString nobody = profile.practice ? Wording::practice() : tr("Nobody: it has no pool");
            for (const QString& wallet : profile.wallets.empty() ? QStringList(nobody) : translated(profile.wallets)) {
                coins << RigWording::coin(m_registry, profile);
                wallets << printable(wallet);
            }
        }
        const QString remark =
            preview.replacesProfile
                ? tr("Its own profile \"%1\" will be replaced.").arg(printable(preview.profiles.front().name, 30))
                : preview.obstacle.translated();
        auto* row =
            new QTreeWidgetItem(m_table, {member->name().translated(), coins.join(u'\n'), wallets.join(u'\n'), remark});
        row->setToolTip(Outcome, plainToolTip(remark));
        row->setForeground(Outcome, toneColor(Tone::Warning, palette()));
    }
    // A wallet is never cut short.
    for (const int column : {Name, Coin, Wallet}) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, m_table->columnWidth(column) + panelGap);
    }
    const auto ready = std::ranges::count(m_previews, Text(), &OrderPreview::obstacle);
    m_send->setEnabled(ready > 0);
    //: Both are numbers of rigs.
    m_note->setText(tr("Nothing has been sent yet. It will go to %1 of %2.").arg(ready).arg(m_members.size()));
}

void OrderDialog::send() {
    m_send->hide();
    m_close->setText(tr("Close"));
    m_close->setFocus();
    if (m_profileChoice)
        m_profileChoice->setEnabled(false);
    m_note->setText(tr("The answers are on their way."));
    for (int row = 0; row < m_members.size(); ++row) {
        m_table->topLevelItem(row)->setText(Outcome, tr("Waiting for its answer…"));
        const auto answer = [this, row](const Result<Done>& outcome) { showOutcome(row, outcome); };
        if (m_members[row])
            sendOrder(m_order, *m_members[row], m_registry, m_previews[row], this, answer);
        else
            answer(fail(Text::tr("It is no longer in the list.")));
    }
}

void OrderDialog::showOutcome(int row, const Result<Done>& outcome) {
    const QStringList successes{tr("Started"), tr("Paused"), tr("Stopped"), tr("Applied")};
    const QString text =
        outcome ? successes.at(static_cast<int>(m_order.kind)) : printable(outcome.error().message.translated(), 400);
    QTreeWidgetItem* item = m_table->topLevelItem(row);
    item->setText(Outcome, text);
    item->setToolTip(Outcome, plainToolTip(text));
    item->setForeground(Outcome, toneColor(outcome ? Tone::Good : Tone::Bad, palette()));
    if (outcome)
        ++m_done;
    else
        m_failures << item->text(Name) + ": " + text;
    m_note->setTone(m_failures.isEmpty() ? Tone::Muted : Tone::Bad);
    m_note->setText(
        //: Both are numbers of rigs.
        (QStringList(tr("Done on %1 of %2.").arg(m_done).arg(m_members.size())) + m_failures.mid(0, 3)).join(u'\n'));
}

} // namespace headframe
