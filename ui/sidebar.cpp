#include "ui/sidebar.h"

#include "ui/look/flat_style.h"
#include "ui/widgets/panel.h"

#include <QListWidget>
#include <QPainter>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace headframe {
namespace {

constexpr int glyphRole = Qt::UserRole;
constexpr int countRole = Qt::UserRole + 1;
constexpr int rowsWithDigits = 10;
constexpr int titleIndent = 38;

/// As on the keyboard, 0 follows 9.
Qt::Key digitOf(int row) {
    return static_cast<Qt::Key>(Qt::Key_0 + (row + 1) % rowsWithDigits);
}

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        // In a low window the entries move closer together, so that none is out of sight.
        const int share = static_cast<const QWidget*>(parent())->height() / index.model()->rowCount();
        return {0, std::clamp(share, option.fontMetrics.height() + 8, option.fontMetrics.height() + 22)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        const bool current = option.state.testFlag(QStyle::State_Selected);
        const QRect box = option.rect.adjusted(0, 2, 0, -2);
        if (current || option.state.testFlag(QStyle::State_MouseOver)) {
            const QColor fill = washColor(current ? Tone::Accent : Tone::Muted, palette);
            const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
            paintBox(*painter, box, fill, focused ? palette.link().color() : fill, 7);
        }
        paintGlyph(*painter, static_cast<Glyph>(index.data(glyphRole).toInt()),
                   QRectF(box.left() + 10, box.center().y() - 8, 18, 18),
                   toneColor(current ? Tone::Accent : Tone::Muted, palette));
        painter->setPen(toneColor(current ? Tone::Accent : Tone::Plain, palette));
        painter->drawText(box.adjusted(titleIndent, 0, 0, 0), Qt::AlignVCenter, index.data().toString());

        if (const int count = index.data(countRole).toInt(); count > 0) {
            QRect badge(box.right() - 30, box.center().y() - 9, 24, 20);
            // A long title leaves it only the glyph's place.
            if (box.left() + titleIndent + option.fontMetrics.horizontalAdvance(index.data().toString()) > badge.left())
                badge.moveLeft(box.left() + 7);
            const QColor wash = washColor(Tone::Warning, palette);
            paintBox(*painter, badge, wash, wash, 10);
            painter->setPen(toneColor(Tone::Warning, palette));
            painter->drawText(badge, Qt::AlignCenter, QString::number(count));
        }
    }
};

} // namespace

Sidebar::Sidebar() : m_list(new QListWidget) {
    m_list->setObjectName("pages");
    m_list->setAccessibleName(tr("Pages"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    connect(m_list, &QListWidget::currentRowChanged, this, &Sidebar::currentRowChanged);
    addShortcuts();

    auto* name = new Label("Headframe", Tone::Plain, TextSize::Heading);
    name->setContentsMargins(44, 0, 4, 0);
    name->setFixedHeight(60);
    auto* version = new Label(tr("%1 · no fee").arg(HEADFRAME_VERSION), Tone::Muted, TextSize::Small);
    version->setContentsMargins(10, 0, 0, 4);

    auto* help = new QToolButton;
    help->setObjectName("help");
    // The space lines it up with the pages' titles.
    help->setText(u' ' + tr("Help"));
    help->setToolTip(QKeySequence(Qt::Key_F1).toString(QKeySequence::NativeText));
    help->setIcon(icon(Glyph::Help));
    help->setIconSize({26, 18});
    help->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    help->setAutoRaise(true);
    connect(help, &QToolButton::clicked, this, &Sidebar::helpWanted);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 0, 9, 8);
    column->addWidget(name);
    column->addWidget(m_list, 1);
    column->addWidget(help);
    column->addWidget(version);
    setFixedWidth(std::max(name->sizeHint().width(), version->sizeHint().width()) + 28);
}

void Sidebar::addShortcuts() {
    const auto add = [this](Qt::Key key, const std::function<int()>& row) {
        new QShortcut(Qt::CTRL | key, this, [this, row] {
            if (row() < m_list->count())
                setCurrentRow(row());
        });
    };
    for (int row = 0; row < rowsWithDigits; ++row)
        add(digitOf(row), [row] { return row; });
    add(Qt::Key_Comma, [this] { return m_list->count() - 1; });
    add(Qt::Key_PageDown, [this] { return (m_list->currentRow() + 1) % m_list->count(); });
    add(Qt::Key_PageUp, [this] { return (m_list->currentRow() + m_list->count() - 1) % m_list->count(); });
}

void Sidebar::insertPage(int row, const QString& title, Glyph glyph) {
    auto* item = new QListWidgetItem(title);
    item->setData(glyphRole, static_cast<int>(glyph));
    m_list->insertItem(row, item);
    const int margins = layout()->contentsMargins().left() + layout()->contentsMargins().right();
    setFixedWidth(std::max(width(), margins + titleIndent + fontMetrics().horizontalAdvance(title) + 4));
    for (int each = 0; each < m_list->count(); ++each) {
        const bool isLast = each == m_list->count() - 1;
        const QKeySequence keys(Qt::CTRL | (isLast ? Qt::Key_Comma : digitOf(each)));
        m_list->item(each)->setToolTip(isLast || each < rowsWithDigits ? keys.toString(QKeySequence::NativeText) : "");
    }
}

void Sidebar::setCurrentRow(int row) {
    m_list->setCurrentRow(row);
}

void Sidebar::setCount(int row, int count) {
    m_list->item(row)->setData(countRole, count);
}

void Sidebar::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(width() - 1, 0, 1, height(), palette().mid());
    paintLogo(painter, QRectF(13, 14, 32, 32));
}

} // namespace headframe
