#include "ui/widgets/check_box.h"

#include <QStyleOption>
#include <QStylePainter>

namespace headframe {
namespace {

constexpr int kPadding = 2;

} // namespace

CheckBox::CheckBox(const QString& text) : QCheckBox(text) {
    QSizePolicy wrapping(QSizePolicy::Preferred, QSizePolicy::Preferred);
    wrapping.setHeightForWidth(true);
    setSizePolicy(wrapping);
}

int CheckBox::indent() const {
    return style()->pixelMetric(QStyle::PM_IndicatorWidth) + style()->pixelMetric(QStyle::PM_CheckBoxLabelSpacing);
}

QRect CheckBox::textRect(int width) const {
    return fontMetrics().boundingRect(QRect(indent(), kPadding, width - indent(), 0), Qt::TextWordWrap, text());
}

QSize CheckBox::minimumSizeHint() const {
    return {indent() + textRect(indent() + 1).width(), fontMetrics().height() + 2 * kPadding};
}

int CheckBox::heightForWidth(int width) const {
    return textRect(width).height() + 2 * kPadding;
}

bool CheckBox::hitButton(const QPoint& point) const {
    return rect().contains(point) && point.x() <= textRect(width()).right();
}

void CheckBox::paintEvent(QPaintEvent*) {
    QStylePainter painter(this);
    painter.translate(QPoint(0, (height() - heightForWidth(width())) / 2));
    QStyleOptionButton box;
    initStyleOption(&box);
    box.rect.setHeight(fontMetrics().height() + 2 * kPadding);
    box.rect = style()->subElementRect(QStyle::SE_CheckBoxIndicator, &box, this);
    painter.drawPrimitive(QStyle::PE_IndicatorCheckBox, box);
    painter.drawText(QRect(indent(), kPadding, width() - indent(), height()), Qt::TextWordWrap, text());
    if (hasFocus()) {
        box.rect = textRect(width()).adjusted(-2, -1, 1, 1);
        painter.drawPrimitive(QStyle::PE_FrameFocusRect, box);
    }
}

} // namespace headframe
