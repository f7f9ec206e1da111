#include "ui/widgets/label.h"

#include "ui/look/flat_style.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <QUrl>

#include <array>

namespace headframe {

Label::Label(const QString& text, Tone tone, TextSize size) : m_tone(tone) {
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::WindowText);
    setText(text);
    static constexpr std::array scales{0.9, 1.0, 1.08, 1.4, 1.6};
    QFont sized = font();
    sized.setPointSizeF(sized.pointSizeF() * scales.at(static_cast<size_t>(size)));
    sized.setWeight(size >= TextSize::Heading ? QFont::DemiBold : QFont::Normal);
    setFont(sized);
    applyTone();
}

Label* Label::paragraph(const QString& text, Tone tone, TextSize size) {
    auto* label = new Label(text, tone, size);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

void Label::setTone(Tone tone) {
    if (std::exchange(m_tone, tone) != tone)
        applyTone();
}

void Label::showText(const QString& text) {
    setText(text);
    // Showing a widget that has no parent yet would open a window.
    if (text.isEmpty() || parentWidget())
        setHidden(text.isEmpty());
}

Label* Label::filling() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return this;
}

QSize Label::minimumSizeHint() const {
    return {0, QLabel::minimumSizeHint().height()};
}

std::optional<QFont> Label::fittingFont() const {
    for (const double scale : {1.0, 0.93, 0.86, 0.8}) {
        QFont scaled = font();
        scaled.setPointSizeF(scaled.pointSizeF() * scale);
        if (QFontMetrics(scaled).horizontalAdvance(text()) <= contentsRect().width() + 1)
            return scaled;
    }
    return std::nullopt;
}

void Label::applyTone() {
    const QColor color = toneColor(m_tone, palette());
    if (palette().color(QPalette::WindowText) == color)
        return;
    QPalette tinted;
    tinted.setColor(QPalette::WindowText, color);
    setPalette(tinted);
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        applyTone();
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && !wordWrap() && !fittingFont()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event) {
    if (wordWrap() || buddy())
        return QLabel::paintEvent(event);
    QPainter painter(this);
    const std::optional<QFont> fitting = fittingFont();
    painter.setFont(fitting.value_or(font()));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(contentsRect(), static_cast<int>(QStyle::visualAlignment(layoutDirection(), alignment())),
                     fitting ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

Badge::Badge(const QString& text, Tone tone) : Label(text, tone, TextSize::Small), m_wash(tone) {
    setContentsMargins(10, 4, 10, 4);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void Badge::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        const QColor wash = washColor(m_wash, palette());
        paintBox(painter, rect(), wash, wash, height() / 2.0);
    }
    Label::paintEvent(event);
}

QString linkMarkup(const QString& text, const QString& url) {
    if (QUrl(url).scheme() != "https")
        return text.toHtmlEscaped();
    return QString("<a href=\"%1\">%2</a>").arg(url.toHtmlEscaped(), text.toHtmlEscaped());
}

QLabel* makeLinkLabel() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    label->setOpenExternalLinks(true);
    return label;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? QString() : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

} // namespace headframe
