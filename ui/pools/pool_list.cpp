#include "ui/pools/pool_list.h"

#include "core/service/pool_faults.h"
#include "ui/look/icons.h"
#include "ui/wording.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace headframe {

PoolList::PoolList()
    : m_table(new QTreeWidget),
      m_empty(Label::paragraph(tr("No pool yet. Add the one that is to pay you; any further ones are backups."),
                               Tone::Muted)),
      m_detail(new Banner) {
    m_table->setObjectName("poolList");
    m_table->setAccessibleName(tr("Pools, first choice first"));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setHeaderLabels({tr("Pool"), tr("State"), tr("Latency"), tr("Accepted"),
                              //: Shares that were rejected, stale or hardware errors.
                              tr("Lost")});
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("00000"));
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(Address, QHeaderView::Stretch);
    m_detail->setObjectName("poolDetail");

    QPushButton* add = makeButton(tr("Add pool"), "addPool", this, [this] {
        // A backup usually pays the same wallet.
        const PoolSettings like = m_pools->empty() || isSoloNode(m_pools->front()) ? PoolSettings() : m_pools->front();
        m_pools->push_back(
            {.user = like.user, .worker = like.worker, .proxy = like.proxy, .payoutCoin = like.payoutCoin});
        if (m_pools->size() == 1)
            emit firstPoolAdded();
        rebuild(m_table->topLevelItemCount());
        emit edited();
    });
    m_remove = makeButton(tr("Remove"), "removePool", this, [this] {
        m_pools->erase(m_pools->begin() + currentRow());
        rebuild(currentRow());
        emit edited();
    });
    //: A button: move the pool up the list.
    m_up = makeButton(tr("Up"), "poolUp", this, [this] { move(-1); });
    //: A button: move the pool down the list.
    m_down = makeButton(tr("Down"), "poolDown", this, [this] { move(1); });
    m_up->setIcon(icon(Glyph::Up));
    m_down->setIcon(icon(Glyph::Down));
    column()->addLayout(makeRow(
        {new Label(tr("Pools, in order"), Tone::Plain, TextSize::Heading), nullptr, m_up, m_down, m_remove, add}));
    column()->addWidget(m_table);
    column()->addWidget(m_empty);
    column()->addWidget(m_detail);

    connect(m_table, &QTreeWidget::currentItemChanged, this, &PoolList::currentChanged);
    connect(m_table, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        m_pools->at(m_table->indexOfTopLevelItem(item)).enabled = item->checkState(Address) == Qt::Checked;
        emit edited();
    });
}

void PoolList::load(std::vector<PoolSettings>* pools) {
    m_pools = pools;
    rebuild(0);
}

int PoolList::currentRow() const {
    return m_table->currentIndex().row();
}

void PoolList::setCurrentRow(int row) {
    m_table->setCurrentItem(m_table->topLevelItem(row));
}

void PoolList::move(int rows) {
    const int row = currentRow();
    std::swap(m_pools->at(row), m_pools->at(row + rows));
    rebuild(row + rows);
    emit edited();
}

void PoolList::followCount() {
    const QSignalBlocker quiet(this);
    if (m_table->topLevelItemCount() != std::ssize(*m_pools))
        rebuild(currentRow());
}

void PoolList::rebuild(int current) {
    const int count = static_cast<int>(m_pools->size());
    {
        const QSignalBlocker quiet(m_table);
        m_table->clear();
        for (const PoolSettings& pool : *m_pools)
            (new QTreeWidgetItem(m_table))->setCheckState(Address, pool.enabled ? Qt::Checked : Qt::Unchecked);
        setCurrentRow(std::min(current, count - 1));
    }
    m_table->setVisible(count > 0);
    m_empty->setVisible(count == 0);
    emit currentChanged();
}

void PoolList::refresh(const std::vector<const PoolSnapshot*>& states) {
    const QSignalBlocker quiet(m_table);
    const int count = m_table->topLevelItemCount();
    Status current;
    for (int row = 0; row < count; ++row) {
        const PoolSettings& pool = m_pools->at(row);
        const PoolSnapshot* live = states.at(row);
        const Status status = !pool.enabled ? Status{Tone::Muted, tr("Disabled")}
                              : live        ? Wording::status(live->status)
                                            : Status{Tone::Muted, tr("Not in use")};
        const ShareCounts shares = live ? live->shares : ShareCounts();
        const auto counted = [&](quint64 number) { return live ? locale().toString(number) : Wording::missing(); };
        const QString label = poolLabel(pool);
        const QStringList cells{
            label.isEmpty() ? tr("No Pool URL yet") : label, status.title,
            live && live->status.latency ? tr("%1 ms").arg(live->status.latency->count()) : Wording::missing(),
            counted(shares.accepted), counted(shares.rejected + shares.stale + shares.hardwareErrors)};
        QTreeWidgetItem* item = m_table->topLevelItem(row);
        for (int cell = 0; cell < cells.size(); ++cell)
            item->setText(cell, cells[cell]);
        item->setToolTip(Address, plainToolTip(label));
        item->setToolTip(Lost, Wording::lostShares(shares));
        item->setForeground(State, toneColor(status.tone, palette()));
        if (row == currentRow())
            current = status;
    }
    m_detail->showMessage(current.tone, current.detail);
    m_table->setFixedHeight(m_table->header()->sizeHint().height() + std::min(count, 6) * m_table->sizeHintForRow(0) +
                            4);
    m_remove->setEnabled(currentRow() >= 0);
    m_up->setEnabled(currentRow() > 0);
    m_down->setEnabled(currentRow() >= 0 && currentRow() + 1 < count);
}

} // namespace headframe
