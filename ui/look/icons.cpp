#include "ui/look/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

#include <functional>

namespace headframe {
namespace {

class PaintedIcon : public QIconEngine {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;
    explicit PaintedIcon(Paint paint) : m_paint(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedIcon(m_paint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        m_paint(*painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Paint m_paint;
};

/// Everything here is drawn on a grid of 24 by 24.
void enterGrid(QPainter& painter, const QRectF& square) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    const double scale = std::min(square.width(), square.height()) / 24;
    painter.scale(scale, scale);
    painter.translate(-12, -12);
}

QPen roundPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& square, const QColor& color) {
    painter.save();
    enterGrid(painter, square);
    painter.setPen(roundPen(color, 1.9));
    painter.setBrush(Qt::NoBrush);
    const auto line = [&](const QList<QPointF>& points) { painter.drawPolyline(points); };
    const auto box = [&](double x, double y, double w, double h) { painter.drawRoundedRect(QRectF(x, y, w, h), 2, 2); };
    const auto ring = [&](double x, double y, double radius) { painter.drawEllipse(QPointF(x, y), radius, radius); };

    switch (glyph) {
    case Glyph::Dashboard:
        line({{3, 4}, {3, 20}, {21, 20}});
        line({{7, 15}, {11, 10}, {15, 13}, {20, 6}});
        break;
    case Glyph::Device:
        box(2, 6, 20, 11);
        ring(15.5, 11.5, 2.4);
        line({{6, 10}, {6, 13}});
        line({{6, 20}, {14, 20}});
        break;
    case Glyph::Pool:
        for (const double y : {4.0, 13.5}) {
            box(3, y, 18, 6.5);
            ring(7, y + 3.25, 0.3);
        }
        break;
    case Glyph::Coin:
        ring(12, 12, 9);
        line({{12, 7.5}, {15.5, 12}, {12, 16.5}, {8.5, 12}, {12, 7.5}});
        break;
    case Glyph::Doctor:
        line({{2, 12}, {7, 12}, {10, 4}, {14, 20}, {17, 12}, {22, 12}});
        break;
    case Glyph::Log:
        box(4.5, 3, 15, 18);
        for (const double y : {8, 12, 16})
            line({{8.5, y}, {y < 16 ? 15.5 : 12, y}});
        break;
    case Glyph::Ledger:
        box(3, 4, 18, 16);
        line({{3, 9.5}, {21, 9.5}});
        line({{3, 14.7}, {21, 14.7}});
        line({{10, 9.5}, {10, 20}});
        break;
    case Glyph::Settings:
        for (const QPointF knob : {QPointF(9, 7), QPointF(15, 17)}) {
            ring(knob.x(), knob.y(), 2.7);
            line({{3, knob.y()}, {knob.x() - 3, knob.y()}});
            line({{knob.x() + 3, knob.y()}, {21, knob.y()}});
        }
        break;
    case Glyph::Moon: {
        QPainterPath moon;
        QPainterPath shadow;
        moon.addEllipse(QPointF(12, 12), 8.5, 8.5);
        shadow.addEllipse(QPointF(17, 7), 6.5, 6.5);
        painter.drawPath(moon - shadow);
        break;
    }
    case Glyph::Bell:
        painter.drawArc(QRectF(6.5, 3.5, 11, 11), 0, 180 * 16);
        line({{6.5, 9}, {6.5, 13.5}, {4, 17}, {20, 17}, {17.5, 13.5}, {17.5, 9}});
        line({{10.5, 20.5}, {13.5, 20.5}});
        break;
    case Glyph::Rigs:
        box(8, 3, 8, 6);
        box(2.5, 15, 8, 6);
        box(13.5, 15, 8, 6);
        line({{12, 9}, {12, 12}});
        line({{6.5, 15}, {6.5, 12}, {17.5, 12}, {17.5, 15}});
        break;
    case Glyph::Menu:
        for (const double y : {6, 12, 18})
            line({{4, y}, {20, y}});
        break;
    case Glyph::Play:
        painter.setBrush(color);
        painter.drawPolygon(QList<QPointF>{{7, 5}, {19, 12}, {7, 19}});
        break;
    case Glyph::Pause:
        painter.setPen(roundPen(color, 4));
        line({{8, 6}, {8, 18}});
        line({{16, 6}, {16, 18}});
        break;
    case Glyph::Stop:
        painter.setBrush(color);
        box(6, 6, 12, 12);
        break;
    case Glyph::Check:
        painter.setPen(roundPen(color, 2.8));
        line({{5, 12.5}, {10, 17.5}, {19, 7}});
        break;
    case Glyph::Help:
        ring(12, 12, 9);
        painter.drawArc(QRectF(9.2, 6.8, 5.6, 5.6), -90 * 16, 260 * 16);
        line({{12, 12.4}, {12, 13.4}});
        ring(12, 16.6, 0.3);
        break;
    case Glyph::Note:
        ring(12, 12, 9);
        ring(12, 7.8, 0.3);
        line({{12, 11.5}, {12, 16.5}});
        break;
    case Glyph::Warning:
        painter.drawPolygon(QList<QPointF>{{12, 3}, {22, 20}, {2, 20}});
        line({{12, 9.5}, {12, 13.5}});
        ring(12, 16.8, 0.2);
        break;
    case Glyph::Problem:
        ring(12, 12, 9);
        line({{9, 9}, {15, 15}});
        line({{15, 9}, {9, 15}});
        break;
    case Glyph::Up:
    case Glyph::Down: {
        const double tip = glyph == Glyph::Up ? 8.5 : 15.5;
        painter.setPen(roundPen(color, 2.6));
        line({{5.5, 24 - tip}, {12, tip}, {18.5, 24 - tip}});
        break;
    }
    }
    painter.restore();
}

QIcon icon(Glyph glyph, Tone tone) {
    return QIcon(new PaintedIcon([glyph, tone](QPainter& painter, const QRectF& square) {
        paintGlyph(painter, glyph, square, toneColor(tone, QGuiApplication::palette()));
    }));
}

Glyph glyphFor(Tone tone) {
    switch (tone) {
    case Tone::Good:
        return Glyph::Check;
    case Tone::Warning:
        return Glyph::Warning;
    case Tone::Bad:
        return Glyph::Problem;
    default:
        return Glyph::Note;
    }
}

void paintLogo(QPainter& painter, const QRectF& square) {
    painter.save();
    enterGrid(painter, square);
    QLinearGradient sky(0, 0, 0, 24);
    sky.setColorAt(0, QColor(0x2f72e4));
    sky.setColorAt(1, QColor(0x16336e));
    painter.setPen(Qt::NoPen);
    painter.setBrush(sky);
    painter.drawRoundedRect(QRectF(0.5, 0.5, 23, 23), 5.2, 5.2);

    // The tower with its bracing, the back leg that takes the rope's pull, and the winding wheel.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(Qt::white, 1.3));
    painter.drawPolyline(QList<QPointF>{{6.2, 19.5}, {7.6, 10.6}, {12.4, 10.6}, {18.6, 19.5}});
    painter.drawLine(QLineF(12.4, 10.6, 12.9, 19.5));
    painter.drawLine(QLineF(4.2, 19.5, 19.8, 19.5));
    painter.setPen(roundPen(Qt::white, 0.8));
    painter.drawPolyline(QList<QPointF>{{7.6, 10.6}, {12.6, 15}, {6.9, 15}, {12.9, 19.5}});
    const QColor gold(0xffc247);
    painter.setPen(roundPen(gold, 1.3));
    painter.translate(10, 7);
    painter.drawEllipse(QPointF(), 3.1, 3.1);
    painter.setPen(roundPen(gold, 0.6));
    for (int spoke = 0; spoke < 3; ++spoke) {
        painter.drawLine(QLineF(0, -3, 0, 3));
        painter.rotate(60);
    }
    painter.restore();
}

QIcon applicationIcon() {
    return QIcon(new PaintedIcon(paintLogo));
}

} // namespace headframe
