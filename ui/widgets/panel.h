#pragma once

#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QPushButton>

#include <functional>

class QScrollArea;

namespace headframe {

/// The gap between panels, and between a page's edge and its panels.
constexpr int panelGap = 12;
constexpr int pageMargin = 16;

/// A rounded sheet that holds related things in a column.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(const QString& title = {});
    QVBoxLayout* column() const { return m_column; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_column;
};

/// A tinted strip with a message and perhaps buttons. It is hidden while it has nothing to say.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();
    /// Add the banner to a layout first.
    void showMessage(Tone tone, const QString& text);
    QString text() const { return m_text->text(); }
    void addButton(QPushButton* button) { layout()->addWidget(button); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Accent;
    Label* m_text;
};

/// Equal columns, as many as fit, with rows filled evenly.
class CardGrid : public QWidget {
    Q_OBJECT

public:
    /// `narrowestCard` is in average characters, so that it grows with the font.
    explicit CardGrid(int narrowestCard);
    /// Takes over the cards, and deletes the ones that it held.
    void setCards(const QList<QWidget*>& cards);
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    int m_narrowestCard;
    int m_columns = 0;
    QList<QWidget*> m_cards;
};

/// `name` is the object name, by which tests find it.
QPushButton* makeButton(const QString& text, const char* name, QObject* context, std::function<void()> onClick);
/// The button shows a tick for a moment.
void copyToClipboard(const QString& text, QPushButton* button);
QPushButton* makeCopyButton(const QString& text, const char* name, std::function<QString()> content);

/// Widgets side by side. A null stands for a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 8);
/// A strip along the bottom of a page or dialog.
QWidget* makeFooter(QHBoxLayout* row);
/// Fills `owner` with a column that scrolls when it is too tall.
QVBoxLayout* makeScrollingColumn(QWidget* owner, int margin = pageMargin);
/// Deletes every widget in the layout.
void clearLayout(QLayout* layout);
/// Either of the two keys.
bool isEnter(const QKeyEvent& event);

} // namespace headframe
