#include "ui/rigs/rig_table.h"

#include "ui/look/icons.h"
#include "ui/rigs/rig_wording.h"
#include "ui/widgets/label.h"

#include <QHeaderView>

namespace headframe {

class RigTable::Row : public QTreeWidgetItem {
public:
    explicit Row(FleetMember& shown) : member(shown) {}

    bool operator<(const QTreeWidgetItem& other) const override { return place < static_cast<const Row&>(other).place; }

    /// A tool tip is made when it is asked for.
    QVariant data(int column, int role) const override {
        return role == Qt::ToolTipRole ? plainToolTip(tips.value(column, text(column)))
                                       : QTreeWidgetItem::data(column, role);
    }

    FleetMember& member;
    std::pair<Standing, int> place;
    std::optional<Tone> tone;
    QMap<int, QString> tips;
};

RigTable::RigTable(Fleet& fleet, const Registry& registry, Remarks remarks)
    : m_fleet(fleet), m_registry(registry), m_remarks(std::move(remarks)) {
    setObjectName("rigList");
    setAccessibleName(tr("Rigs, trouble first"));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setHeaderLabels({tr("Rig"), tr("State"), tr("Coin"), tr("Hashrate"), tr("Hottest GPU"), tr("Power"), tr("Shares"),
                     tr("Remark")});
    header()->setSectionsMovable(false);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { emit opened(&static_cast<Row*>(item)->member); });
    connect(&fleet, &Fleet::aboutToRemove, this, [this](const FleetMember* member) {
        if (const auto row = m_rows.extract(member))
            delete row.mapped();
    });
}

void RigTable::showEvent(QShowEvent* event) {
    // Widths that followed the contents would move with every figure, and cost a pass over all rows.
    const QStringList widest{tr("headframe-cli here"),
                             tr("Unknown host key") + "nnn",
                             "Ethereum Classic",
                             "888.88 MH/s",
                             tr("%1 °C").arg(88) + " · GPU 8",
                             "8,888 W",
                             tr("%L1 · %L2 lost").arg(8888).arg(88)};
    for (int column = 0; column < widest.size(); ++column)
        setColumnWidth(
            column, std::max(fontMetrics().horizontalAdvance(widest[column]) + 18, header()->sectionSizeHint(column)));
    QTreeWidget::showEvent(event);
}

void RigTable::refresh() {
    bool hasMoved = false;
    int position = 0;
    for (const auto& member : m_fleet.members()) {
        Row*& row = m_rows[member.get()];
        if (!row) {
            addTopLevelItem(row = new Row(*member));
            hasMoved = true;
        }
        const std::pair place(member->standing(), position++);
        hasMoved = std::exchange(row->place, place) != place || hasMoved;
        fill(*row);
    }
    if (hasMoved)
        sortItems(Name, Qt::AscendingOrder);
}

void RigTable::fill(Row& row) const {
    const FleetMember& member = row.member;
    // Figures that are out of date stay only while the rig is merely slow.
    const bool hasFigures = member.link().isUp() && (member.isLive() || member.heardAt().isValid());
    const RigSummary summary = hasFigures ? member.summary() : RigSummary();
    const Status status =
        RigWording::status(member.link().isUp() && !hasFigures ? LinkState() : member.link(), summary);
    QStringList coins;
    for (const ProfileSummary& profile : summary.profiles)
        coins << RigWording::coin(m_registry, profile);
    coins.removeDuplicates();
    QStringList hashrates;
    QStringList namedHashrates;
    for (const auto& [algorithm, hashrate] : summary.hashrates) {
        hashrates << Wording::hashrate(hashrate);
        namedHashrates << Wording::algorithmTitle(m_registry, algorithm) + ": " + hashrates.last();
    }
    const auto listOf = [](const QStringList& list) { return list.isEmpty() ? Wording::missing() : list.join(", "); };
    const ShareCounts& shares = summary.shares;
    const quint64 lost = shares.rejected + shares.stale + shares.hardwareErrors;

    const QStringList cells{member.name().translated(),
                            status.title,
                            listOf(coins),
                            listOf(hashrates),
                            Wording::celsius(summary.hottestCelsius) +
                                (summary.hottestCelsius ? " · " + printable(summary.hottestDevice, 20) : QString()),
                            Wording::watts(summary.watts),
                            !hasFigures ? Wording::missing()
                            : lost > 0  ? tr("%L1 · %L2 lost").arg(shares.accepted).arg(lost)
                                        : locale().toString(shares.accepted),
                            (m_remarks(member) + u' ' + status.detail).simplified()};
    for (int column = 0; column < cells.size(); ++column) {
        row.setText(column, cells[column]);
        const Tone tone = column == State ? status.tone : member.isLive() || column == Name ? Tone::Plain : Tone::Muted;
        row.setData(column, Qt::ForegroundRole,
                    tone == Tone::Plain ? QVariant() : QVariant(toneColor(tone, palette())));
    }
    row.tips = {{Hashrate, namedHashrates.join(u'\n')}, {Shares, hasFigures ? Wording::allShares(shares) : QString()}};
    if (std::exchange(row.tone, status.tone) != status.tone)
        row.setIcon(State, icon(status.tone == Tone::Muted ? Glyph::Stop : glyphFor(status.tone), status.tone));
}

QList<FleetMember*> RigTable::selectedMembers() const {
    QList<FleetMember*> members;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (topLevelItem(index)->isSelected())
            members << &static_cast<Row*>(topLevelItem(index))->member;
    }
    return members;
}

} // namespace headframe
