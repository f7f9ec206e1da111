#include "ui/widgets/panel.h"

#include "ui/look/flat_style.h"
#include "ui/look/icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QTimer>

namespace headframe {
namespace {

/// Enter presses it while it has the focus. With Qt's `autoDefault` for that, a dialog would also take its first
/// button for the default one.
class Button : public QPushButton {
public:
    Button(const QString& text, const char* name) : QPushButton(text) {
        setObjectName(name);
        setAutoDefault(false);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (!isEnter(*event))
            QPushButton::keyPressEvent(event);
        else if (!event->isAutoRepeat())
            click();
    }
};

} // namespace

bool isEnter(const QKeyEvent& event) {
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

Panel::Panel(const QString& title) : m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins(14, 12, 14, 12);
    m_column->setSpacing(8);
    setAccessibleName(title);
    if (!title.isEmpty())
        m_column->addWidget((new Label(title, Tone::Plain, TextSize::Heading))->filling());
}

void Panel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintBox(painter, rect(), palette().base().color(), palette().mid().color(), 9);
}

Banner::Banner() : m_text(Label::paragraph()) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(40, 9, 10, 9);
    row->addWidget(m_text, 1);
    hide();
}

void Banner::showMessage(Tone tone, const QString& text) {
    if (std::exchange(m_tone, tone) != tone)
        update();
    m_text->setText(text);
    setHidden(text.isEmpty());
}

void Banner::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QColor wash = washColor(m_tone, palette());
    const QColor color = toneColor(m_tone, palette());
    paintBox(painter, rect(), wash, blend(wash, color, 0.25), 9);
    paintGlyph(painter, glyphFor(m_tone), QRectF(12, height() / 2.0 - 9, 18, 18), color);
}

CardGrid::CardGrid(int narrowestCard) : m_narrowestCard(narrowestCard) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(panelGap);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void CardGrid::setCards(const QList<QWidget*>& cards) {
    qDeleteAll(std::exchange(m_cards, cards));
    m_columns = 0;
    arrange();
}

QSize CardGrid::minimumSizeHint() const {
    return {0, QWidget::minimumSizeHint().height()};
}

void CardGrid::resizeEvent(QResizeEvent*) {
    arrange();
}

void CardGrid::arrange() {
    const int count = static_cast<int>(m_cards.size());
    if (count == 0)
        return;
    const int cardWidth = m_narrowestCard * fontMetrics().horizontalAdvance(u'x');
    const int fitting = std::max(1, (width() + panelGap) / (cardWidth + panelGap));
    const int rows = (count + fitting - 1) / fitting;
    const int columns = (count + rows - 1) / rows;
    if (std::exchange(m_columns, columns) == columns)
        return;

    auto* grid = static_cast<QGridLayout*>(layout());
    for (int index = 0; index < count; ++index) {
        grid->removeWidget(m_cards[index]);
        grid->addWidget(m_cards[index], index / columns, index % columns);
    }
    for (int column = 0; column < grid->columnCount(); ++column)
        grid->setColumnStretch(column, column < columns ? 1 : 0);
}

QPushButton* makeButton(const QString& text, const char* name, QObject* context, std::function<void()> onClick) {
    auto* button = new Button(text, name);
    QObject::connect(button, &QPushButton::clicked, context, std::move(onClick));
    return button;
}

void copyToClipboard(const QString& text, QPushButton* button) {
    QGuiApplication::clipboard()->setText(text);
    button->setIcon(icon(Glyph::Check, Tone::Good));
    QTimer::singleShot(std::chrono::seconds(2), button, [button] { button->setIcon({}); });
}

QPushButton* makeCopyButton(const QString& text, const char* name, std::function<QString()> content) {
    auto* button = new Button(text, name);
    QObject::connect(button, &QPushButton::clicked, button,
                     [button, give = std::move(content)] { copyToClipboard(give(), button); });
    return button;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch(1);
    }
    return row;
}

QWidget* makeFooter(QHBoxLayout* row) {
    class Footer : public QWidget {
        void paintEvent(QPaintEvent*) override {
            QPainter painter(this);
            painter.fillRect(rect(), palette().base());
            painter.fillRect(0, 0, width(), 1, palette().mid());
        }
    };
    auto* footer = new Footer;
    row->setContentsMargins(pageMargin, 10, pageMargin, 9);
    footer->setLayout(row);
    return footer;
}

QVBoxLayout* makeScrollingColumn(QWidget* owner, int margin) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(panelGap);

    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    auto* outer = new QVBoxLayout(owner);
    outer->setContentsMargins({});
    outer->setSpacing(0);
    outer->addWidget(area, 1);
    return column;
}

void clearLayout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)})
        delete item->widget();
}

} // namespace headframe
