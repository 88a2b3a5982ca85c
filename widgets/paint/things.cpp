#include "widgets/paint/things.h"

#include "widgets/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace framewise {
namespace {

const QColor tyre(0x2B3240);
const QColor hub(0xD5DBE5);

void disc(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void slab(QPainter& painter, const QRectF& bounds, double corner, const QColor& colour)
{
    painter.setBrush(colour);
    painter.drawRoundedRect(bounds, corner, corner);
}

void drawWheels(QPainter& painter, double x, double radius)
{
    for (const double side : {-x, x}) {
        disc(painter, {side, -radius}, radius, hub);
        disc(painter, {side, -radius}, radius * 0.92, tyre);
        disc(painter, {side, -radius}, radius * 0.42, hub);
    }
}

void drawBall(QPainter& painter, const QColor& paint)
{
    disc(painter, {}, 1, paint.darker(145));
    disc(painter, {-0.06, -0.07}, 0.86, paint);
    disc(painter, {-0.2, -0.22}, 0.55, withAlpha(Qt::white, 0.16));
    disc(painter, {-0.34, -0.38}, 0.22, withAlpha(Qt::white, 0.7));
}

void drawBlock(QPainter& painter, const QColor& paint)
{
    slab(painter, {-1, -1, 2, 2}, 0.18, paint.darker(145));
    slab(painter, {-0.9, -0.9, 1.8, 1.74}, 0.12, paint);
    slab(painter, {-0.74, -0.76, 1.48, 0.26}, 0.1, withAlpha(Qt::white, 0.3));
}

void drawCart(QPainter& painter, const QColor& paint)
{
    slab(painter, {-1, -1, 2, 0.8}, 0.12, paint.darker(145));
    slab(painter, {-0.95, -0.95, 1.9, 0.66}, 0.09, paint);
    slab(painter, {-0.85, -0.87, 1.7, 0.12}, 0.06, withAlpha(Qt::white, 0.35));
    drawWheels(painter, 0.58, 0.24);
}

void drawCar(QPainter& painter, const QColor& paint)
{
    painter.setBrush(paint.darker(120));
    painter.drawPolygon(QPolygonF{{-0.78, -0.48}, {-0.52, -0.84}, {0.2, -0.84}, {0.55, -0.48}});
    painter.setBrush(QColor(0xDDF1FF));
    painter.drawPolygon(QPolygonF{{-0.64, -0.52}, {-0.47, -0.77}, {-0.18, -0.77}, {-0.18, -0.52}});
    painter.drawPolygon(QPolygonF{{-0.11, -0.52}, {-0.11, -0.77}, {0.16, -0.77}, {0.41, -0.52}});
    slab(painter, {-1, -0.52, 2, 0.38}, 0.14, paint);
    slab(painter, {0.84, -0.45, 0.15, 0.1}, 0.04, QColor(0xFFE9A0));
    drawWheels(painter, 0.56, 0.2);
}

void drawCannon(QPainter& painter, const QColor& paint)
{
    painter.setBrush(paint.darker(170));
    painter.drawEllipse(QPointF(-0.45, 0), 0.6, 0.6);
    painter.drawPolygon(QPolygonF{{-0.45, -0.6}, {2.2, -0.42}, {2.2, 0.42}, {-0.45, 0.6}});
    slab(painter, {2.05, -0.53, 0.35, 1.06}, 0.12, paint.darker(125));
    slab(painter, {0.2, -0.36, 1.7, 0.14}, 0.07, withAlpha(Qt::white, 0.3));
    disc(painter, {}, 0.72, QColor(0x7A4E26));
    disc(painter, {}, 0.54, QColor(0xD9A866));
    disc(painter, {}, 0.18, tyre);
}

void drawPlanet(QPainter& painter, const QColor& paint)
{
    disc(painter, {}, 1.14, withAlpha(paint, 0.25));
    disc(painter, {}, 1, paint);
    painter.setBrush(QColor(0x6CCB7E));
    painter.drawEllipse(QPointF(-0.35, -0.3), 0.42, 0.32);
    painter.drawEllipse(QPointF(-0.2, 0.08), 0.2, 0.32);
    painter.drawEllipse(QPointF(0.45, 0.35), 0.3, 0.34);
    slab(painter, {0.05, -0.62, 0.55, 0.14}, 0.07, withAlpha(Qt::white, 0.8));
}

void drawSun(QPainter& painter, const QColor& paint)
{
    for (const double glow : {1.9, 1.55, 1.25})
        disc(painter, {}, glow, withAlpha(paint, 0.14));
    disc(painter, {}, 1, paint);
    disc(painter, {}, 0.75, withAlpha(Qt::white, 0.35));
}

void drawParachute(QPainter& painter, const QColor& paint)
{
    constexpr int perDegree = 16;
    painter.setPen(QPen(QColor(0x7C8696), 0.025));
    for (const double x : {-1.0, -0.4, 0.4, 1.0})
        painter.drawLine(QLineF(0, 0, x, -1.2));
    painter.setPen(Qt::NoPen);
    bool isPainted = false;
    for (const double half : {1.0, 0.62, 0.22}) {
        painter.setBrush(std::exchange(isPainted, !isPainted) ? QColor(0xFFF7EE) : paint);
        painter.drawChord(QRectF(-half, -2, 2 * half, 1.6), 0, 180 * perDegree);
    }
}

} // namespace

void drawThing(QPainter& painter, shape::Sprite::Form form)
{
    using Form = shape::Sprite::Form;
    const QColor paint = painter.brush().color();
    switch (form) {
    case Form::Box: return drawBlock(painter, paint);
    case Form::Cart: return drawCart(painter, paint);
    case Form::Car: return drawCar(painter, paint);
    case Form::Cannon: return drawCannon(painter, paint);
    case Form::Planet: return drawPlanet(painter, paint);
    case Form::Sun: return drawSun(painter, paint);
    case Form::Parachute: return drawParachute(painter, paint);
    default: return drawBall(painter, paint);
    }
}

} // namespace framewise
