#include "ui/devices/inspector_view.h"

#include "ui/widgets/form.h"

#include <QAction>
#include <QTreeWidget>

namespace headframe {
namespace {

constexpr int keyRole = Qt::UserRole;

void addChildren(QTreeWidgetItem* parent, const InspectorNode& node) {
    for (const InspectorNode& child : node.children) {
        auto* item = new QTreeWidgetItem(parent, {child.label.translated(), child.value.translated()});
        item->setData(0, keyRole, child.key);
        item->setToolTip(0, plainToolTip(child.key));
        item->setToolTip(1, plainToolTip(child.value.translated()));
        if (parent == parent->treeWidget()->invisibleRootItem()) {
            QFont heading = item->font(0);
            heading.setWeight(QFont::DemiBold);
            item->setFont(0, heading);
        }
        addChildren(item, child);
    }
}

/// Shows the rows that match, with all that is above and below them. Returns whether there are any.
bool showMatches(QTreeWidgetItem* parent, const QString& words, int depth) {
    bool any = false;
    for (int row = 0; row < parent->childCount(); ++row) {
        QTreeWidgetItem* item = parent->child(row);
        const QString searched = item->text(0) + u' ' + item->text(1) + u' ' + item->data(0, keyRole).toString();
        const bool matches = searched.contains(words, Qt::CaseInsensitive);
        const bool shown = showMatches(item, matches ? QString() : words, depth + 1) || matches;
        item->setHidden(!shown);
        item->setExpanded(depth == 0 || !words.isEmpty());
        any |= shown;
    }
    return any;
}

InspectorNode nodeOf(const QTreeWidgetItem* item, bool takesAll) {
    InspectorNode node{Text::verbatim(item->text(0)), Text::verbatim(item->text(1))};
    for (int row = 0; row < item->childCount(); ++row) {
        const QTreeWidgetItem* child = item->child(row);
        const bool taken = takesAll || child->isSelected();
        if (InspectorNode below = nodeOf(child, taken); !child->isHidden() && (taken || !below.children.empty()))
            node.children.push_back(std::move(below));
    }
    return node;
}

} // namespace

InspectorView::InspectorView()
    : m_search(makeSearchBox(tr("Search the properties"), "propertySearch")), m_tree(new QTreeWidget) {
    m_tree->setObjectName("properties");
    m_tree->setAccessibleName(tr("Properties of the device"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHeaderLabels({tr("Property"), tr("Value")});
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setUniformRowHeights(true);
    m_tree->setColumnWidth(0, 28 * fontMetrics().horizontalAdvance(u'x'));
    QPushButton* copy = makeCopyButton(tr("Copy"), "copyProperties", [this] { return text(); });
    m_tree->addAction(tr("Copy"), QKeySequence::Copy, copy, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    column()->addLayout(makeRow({m_search, copy}));
    column()->addWidget(m_tree, 1);
    connect(m_search, &QLineEdit::textChanged, this, &InspectorView::filter);
}

void InspectorView::showNode(const InspectorNode& root) {
    if (std::exchange(m_root, root) == root)
        return;
    m_tree->clear();
    addChildren(m_tree->invisibleRootItem(), root);
    filter();
}

void InspectorView::filter() {
    m_tree->clearSelection();
    showMatches(m_tree->invisibleRootItem(), m_search->text().trimmed(), 0);
}

QString InspectorView::text() const {
    InspectorNode node = nodeOf(m_tree->invisibleRootItem(), m_tree->selectedItems().isEmpty());
    node.label = m_root.label;
    node.value = m_root.value;
    return toText(node);
}

} // namespace headframe
