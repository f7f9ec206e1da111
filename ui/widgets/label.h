#pragma once

#include "ui/look/theme.h"

#include <QLabel>

namespace headframe {

enum class TextSize { Small, Body, Heading, Title, Figure };

/// Plain text, never markup, since much of it comes from pools and drivers. It stays on one line, unless it is made
/// with `paragraph`. Where it nearly fits it is written smaller, and otherwise it ends in "…".
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, Tone tone = Tone::Plain, TextSize size = TextSize::Body);
    /// Wraps, and can be selected.
    static Label* paragraph(const QString& text = {}, Tone tone = Tone::Plain, TextSize size = TextSize::Body);

    void setTone(Tone tone);
    /// Shows the text, or hides the label when there is none.
    void showText(const QString& text);
    /// Takes the room that the layout gives, so that a changing figure never moves its neighbours.
    Label* filling();

    QSize minimumSizeHint() const override;
    /// Of a label on one line: the font in which all of it shows, if there is one.
    std::optional<QFont> fittingFont() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void applyTone();

    Tone m_tone;
};

/// A few words on a tinted lozenge.
class Badge : public Label {
    Q_OBJECT

public:
    explicit Badge(const QString& text, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_wash;
};

/// A link that the desktop's browser opens. Only `https` addresses become links.
QString linkMarkup(const QString& text, const QString& url);
/// Shows text made with `linkMarkup`, and is reached by keyboard.
QLabel* makeLinkLabel();
/// Tool tips take markup, so plain text is escaped for them.
QString plainToolTip(const QString& text);

} // namespace headframe
