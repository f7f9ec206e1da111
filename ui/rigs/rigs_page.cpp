#include "ui/rigs/rigs_page.h"

#include "core/service/fleet/fleet_totals.h"
#include "ui/look/flat_style.h"
#include "ui/rigs/order_dialog.h"
#include "ui/rigs/rig_wording.h"
#include "ui/widgets/question.h"

#include <QLineEdit>

namespace headframe {
namespace {

constexpr qsizetype kMostTiles = 12;

bool isRig(const FleetMember* member) {
    return member->kind() == FleetMember::Kind::Rig;
}

} // namespace

RigsPage::RigsPage(AppModel& model, Fleet& fleet, EditCheck hasUnappliedEdits)
    : m_model(model), m_fleet(fleet), m_hasUnappliedEdits(std::move(hasUnappliedEdits)), m_totals(new CardGrid(22)),
      m_table(new RigTable(fleet, model.registry(),
                           [this](const FleetMember& member) {
                               return m_hasUnappliedEdits(member) ? tr("Your pool edits are not applied.") : QString();
                           })),
      m_detail(new Banner) {
    m_detail->setObjectName("rigDetail");
    m_retry = makeButton(tr("Try now"), "retryRig", this, [this] {
        for (const FleetMember* member : m_table->selectedMembers()) {
            if (member->remote())
                member->remote()->retryNow();
        }
    });
    m_detail->addButton(m_retry);
    auto* list = new Panel;
    list->column()->addLayout(makeCommands());
    list->column()->addWidget(m_table, 1);
    list->column()->addWidget(m_detail);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    column->setSpacing(panelGap);
    column->addWidget(m_totals);
    column->addWidget(list, 1);
    column->addWidget(makeAddBar());

    // By the clock and not at each message, so that the cost does not grow with the number of rigs.
    m_ticker.setInterval(std::chrono::seconds(1));
    m_ticker.callOnTimeout(this, &RigsPage::refresh);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &RigsPage::showSelection, Qt::QueuedConnection);
    connect(m_table, &RigTable::opened, this, &RigsPage::showWanted);
}

QHBoxLayout* RigsPage::makeCommands() {
    const auto orderButton = [this](const QString& text, const char* name, FleetOrder::Kind kind) {
        return m_orders.emplace_back(makeButton(text, name, this, [this, kind] {
            (new OrderDialog(m_model, kind, m_table->selectedMembers(), this))->open();
        }));
    };
    m_show = makeButton(tr("Show"), "showRig", this, [this] {
        if (FleetMember* member = m_table->selectedMembers().value(0))
            emit showWanted(member);
    });
    FlatStyle::setPrimary(m_show);
    m_remove = makeButton(tr("Remove…"), "removeRigs", this, [this] { askToRemove(); });
    return makeRow({m_show, makeButton(tr("Select all"), "selectAllRigs", this, [this] { m_table->selectAll(); }),
                    nullptr, orderButton(tr("Start…"), "startRigs", FleetOrder::Kind::Start),
                    orderButton(tr("Pause…"), "pauseRigs", FleetOrder::Kind::Pause),
                    orderButton(tr("Stop…"), "stopRigs", FleetOrder::Kind::Stop),
                    orderButton(tr("Profile…"), "profileForRigs", FleetOrder::Kind::ApplyProfile), m_remove});
}

QWidget* RigsPage::makeAddBar() {
    const QString hint = tr("A rig is reached with your own SSH key, and Headframe must already be running there.");
    m_addNote = Label::paragraph(hint, Tone::Muted, TextSize::Small);
    m_addNote->setObjectName("addRigNote");
    const auto makeInput = [&](const QString& label, const QString& prompt, const char* name, int longest) {
        auto* input = new QLineEdit;
        input->setObjectName(name);
        input->setAccessibleName(label);
        input->setPlaceholderText(prompt);
        input->setMaxLength(longest);
        connect(input, &QLineEdit::returnPressed, this, &RigsPage::addRig);
        connect(input, &QLineEdit::textChanged, this, [this, hint] {
            m_addNote->setTone(Tone::Muted);
            m_addNote->setText(hint);
        });
        return input;
    };
    m_host = makeInput(tr("SSH address"), tr("user@host, or a name from your SSH config"), "rigHost", 1000);
    m_name = makeInput(tr("Name"), tr("Name (optional)"), "rigName", 60);
    QHBoxLayout* row = makeRow({m_host, m_name, makeButton(tr("Add rig"), "addRig", this, [this] { addRig(); })});
    row->setStretch(0, 2);
    row->setStretch(1, 1);
    auto* panel = new Panel;
    panel->column()->addLayout(row);
    panel->column()->addWidget(m_addNote);
    return panel;
}

void RigsPage::showEvent(QShowEvent*) {
    m_ticker.start();
    refresh();
}

void RigsPage::hideEvent(QHideEvent*) {
    m_ticker.stop();
}

void RigsPage::refresh() {
    m_table->refresh();
    showTotals();
    showSelection();
}

void RigsPage::showTotals() {
    FleetTotals totals;
    int troubled = 0;
    for (const auto& member : m_fleet.members()) {
        if (member->isLive())
            totals.add(member->summary());
        troubled += member->standing() == Standing::Fine ? 0 : 1;
    }
    QList<std::array<QString, 3>> texts{
        {tr("Mining"), tr("%1 of %2").arg(totals.rigsMining).arg(m_fleet.members().size()),
         troubled > 0 ? tr("In need of attention: %1").arg(troubled) : tr("None needs attention")},
        {tr("Power"), Wording::watts(totals.watts), tr("Devices at work: %1").arg(totals.devicesHashing)}};
    for (const FleetTotals::Work& work : totals.work) {
        texts.push_back({RigWording::coin(m_model.registry(), {.algorithm = work.algorithm, .practice = work.practice}),
                         Wording::hashrate(work.hashrate),
                         work.practice ? Wording::practice() : tr("Rigs: %1").arg(work.rigs)});
    }
    texts.resize(std::min(texts.size(), kMostTiles));

    if (m_tiles.size() != texts.size()) {
        m_tiles.clear();
        QList<QWidget*> panels;
        for (qsizetype index = 0; index < texts.size(); ++index) {
            auto* panel = new Panel;
            panel->setObjectName("rigTotal");
            panel->column()->setSpacing(0);
            m_tiles.push_back({new Label({}, Tone::Muted), new Label({}, Tone::Plain, TextSize::Figure),
                               new Label({}, Tone::Muted, TextSize::Small)});
            for (Label* label : m_tiles.last())
                panel->column()->addWidget(label->filling());
            panels << panel;
        }
        m_totals->setCards(panels);
    }
    for (qsizetype index = 0; index < texts.size(); ++index) {
        for (size_t line = 0; line < texts[index].size(); ++line)
            m_tiles[index].at(line)->setText(texts[index].at(line));
    }
    m_tiles.first().back()->setTone(troubled > 0 ? Tone::Bad : Tone::Muted);
}

void RigsPage::showSelection() {
    const QList<FleetMember*> selected = m_table->selectedMembers();
    m_show->setEnabled(selected.size() == 1);
    m_remove->setEnabled(std::ranges::any_of(selected, isRig));
    for (QPushButton* button : std::as_const(m_orders))
        button->setEnabled(!selected.isEmpty());
    if (selected.size() != 1)
        return m_detail->showMessage(Tone::Accent, {});
    const FleetMember& member = *selected.first();
    const Status status = RigWording::status(member.link(), member.summary());
    m_detail->showMessage(status.tone == Tone::Bad ? Tone::Bad : Tone::Warning, status.detail);
    m_retry->setVisible(member.standing() == Standing::CutOff);
}

void RigsPage::addRig() {
    if (const Result<> added = m_fleet.addRig({m_host->text(), m_name->text()}); !added) {
        m_addNote->setTone(Tone::Bad);
        m_addNote->setText(added.error().message.translated());
    } else {
        m_host->clear();
        m_name->clear();
    }
    m_host->setFocus();
}

void RigsPage::askToRemove() {
    QStringList hosts;
    QStringList names;
    QStringList sentences{tr("They mine on as they are. Nothing is changed on them.")};
    for (const FleetMember* member : m_table->selectedMembers()) {
        if (!isRig(member))
            continue;
        hosts << member->address().host;
        names << member->name().translated();
        if (m_hasUnappliedEdits(*member))
            sentences << tr("Your pool edits for %1 have not been applied, and will be lost.")
                             .arg(member->name().translated());
    }
    const auto remove = [this, hosts] {
        for (const QString& host : hosts)
            m_fleet.removeRig(host);
    };
    askOwner(this, "removeRigsQuestion", tr("Remove these from the list?"),
             printable(names.join(", "), 400) + "\n\n" + sentences.join(u' '),
             {{tr("&Remove"), "confirmRemoveRigs", QMessageBox::DestructiveRole, remove},
              {tr("Cancel"), "cancelRemoveRigs", QMessageBox::RejectRole}});
}

} // namespace headframe
