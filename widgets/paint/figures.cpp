#include "widgets/paint/figures.h"
#include "widgets/paint/things.h"

#include <QPainterPath>

#include <cmath>

namespace framewise {
namespace {

const QColor skin(0xE9B98F);
const QColor bone(0xFBF7EA);
const QColor outlineColour(0x232A36);

QPen limbPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Two segments from a joint. Angles are in radians, forward from straight down.
QPolygonF limb(QPointF joint, double length, double angle, double bend)
{
    const QPointF middle = joint + QPointF(std::sin(angle), std::cos(angle)) * length;
    return {joint, middle, middle + QPointF(std::sin(angle + bend), std::cos(angle + bend)) * length};
}

QPolygonF leg(QPointF hip, double length, double swing)
{
    QPolygonF points = limb(hip, length, 0.6 * swing + 0.06, -0.12 - 0.5 * std::max(-swing, 0.0));
    return points << points.last() + QPointF(0.3, 0);
}

void drawBone(QPainter& painter, const QPolygonF& points, double width)
{
    painter.setPen(limbPen(outlineColour, width + 0.14));
    painter.drawPolyline(points);
    painter.setPen(limbPen(bone, width));
    painter.drawPolyline(points);
}

void drawSkull(QPainter& painter, Pose::Side side)
{
    const double turn = side == Pose::Side::Profile ? 0.2 : 0;
    QPainterPath cranium;
    cranium.addEllipse(QPointF(0, -1.42), 0.62, 0.56);
    QPainterPath jaw;
    jaw.addRoundedRect(QRectF(turn - 0.34, -1.2, 0.68, 0.5), 0.12, 0.12);
    painter.setPen(limbPen(outlineColour, 0.08));
    painter.setBrush(bone);
    painter.drawPolygon(cranium.toFillPolygon(QTransform::fromScale(50, 50))
                            .united(jaw.toFillPolygon(QTransform::fromScale(50, 50))) *
                        QTransform::fromScale(0.02, 0.02));
    if (side == Pose::Side::Back)
        return;
    for (const double x : {-0.12, 0.12})
        painter.drawLine(QLineF(turn + x, -0.9, turn + x, -0.72));
    painter.setPen(Qt::NoPen);
    painter.setBrush(outlineColour);
    for (const double x : {-0.23, 0.21})
        painter.drawEllipse(QPointF(turn + x, -1.38), 0.15, 0.17);
    painter.drawPolygon(QPolygonF{{turn, -1.2}, {turn + 0.08, -1.03}, {turn - 0.08, -1.03}});
}

void drawWalker(QPainter& painter, const Colours& colours, Pose pose)
{
    const QColor shirt = painter.brush().color();
    const QPointF hip(0, -1.68 + 0.2 * pose.stride * pose.stride);
    const QPointF shoulder = hip + QPointF(0.1 * std::abs(pose.stride), -1.05);
    const auto drawSide = [&](double swing, const QColor& trousers, const QColor& sleeve) {
        painter.setPen(limbPen(trousers, 0.36));
        painter.drawPolyline(leg(hip, 0.76, swing));
        painter.setPen(limbPen(sleeve, 0.28));
        painter.drawPolyline(limb(shoulder, 0.55, -0.8 * swing - 0.1, 0.6));
    };
    drawSide(-pose.stride, colours.faint, shirt.darker(140));
    painter.setPen(limbPen(shirt, 0.72));
    painter.drawLine(hip - QPointF(0, 0.15), shoulder);
    drawSide(pose.stride, colours.text, shirt.lighter(135));

    const QPointF head = shoulder + QPointF(0.08, -0.78);
    painter.setPen(Qt::NoPen);
    painter.setBrush(skin);
    painter.drawEllipse(head, 0.5, 0.5);
    painter.drawEllipse(head + QPointF(0.48, 0.08), 0.11, 0.1);
    painter.setBrush(shirt.darker(120));
    painter.drawChord(QRectF(head - QPointF(0.53, 0.55), QSizeF(1.06, 1.06)), 12 * 16, 170 * 16);
    painter.drawRoundedRect(QRectF(head + QPointF(0.1, -0.26), QSizeF(0.75, 0.15)), 0.07, 0.07);
    painter.setBrush(outlineColour);
    painter.drawEllipse(head + QPointF(0.26, 0.02), 0.07, 0.07);
}

void drawSkeleton(QPainter& painter, Pose pose)
{
    const bool profile = pose.side == Pose::Side::Profile;
    for (const double side : {-1.0, 1.0}) {
        const double swing = side * pose.stride;
        if (profile) {
            drawBone(painter, leg({0, 0.62}, 0.64, swing), 0.13);
            drawBone(painter, limb({0, -0.45}, 0.5, -0.7 * swing + 0.35 * side, 0.6), 0.11);
        } else {
            const double foot = 1.9 - 0.35 * std::max(swing, 0.0);
            drawBone(
                painter,
                {{0.22 * side, 0.62}, {0.34 * side, foot - 0.62}, {0.28 * side, foot}, {0.5 * side, foot}},
                0.13);
            drawBone(painter,
                     {{0, -0.52}, {0.58 * side, -0.48}, {0.8 * side, 0.02}, {0.72 * side, 0.5 + 0.2 * swing}},
                     0.11);
        }
    }
    drawBone(painter, {{0, -0.8}, {0, 0.6}}, 0.13);
    for (int rib = 0; rib < 3; ++rib) {
        const double y = -0.38 + 0.26 * rib;
        const double half = (profile ? 0.38 : 0.46) - 0.05 * rib;
        drawBone(painter, {{-half, y + 0.08}, {0, y}, {half, y + 0.08}}, 0.1);
    }
    drawBone(painter, {{-0.27, 0.5}, {0, 0.64}, {0.27, 0.5}}, 0.17);
    drawSkull(painter, pose.side);
}

void drawPointer(QPainter& painter, const Colours& colours, Pose pose)
{
    const QBrush shirt = painter.brush();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.text);
    for (const double side : {-1.0, 1.0})
        painter.drawEllipse(QPointF(0.2 + 0.6 * side * pose.stride, 0.42 * side), 0.45, 0.24);
    painter.setBrush(shirt);
    painter.drawEllipse(QPointF(), 0.55, 1.1);
    painter.setBrush(skin);
    painter.drawPolygon(QPolygonF{{0.45, -0.25}, {0.95, 0}, {0.45, 0.25}});
    painter.drawEllipse(QPointF(0.08, 0), 0.55, 0.52);
    painter.setBrush(QColor(0x5B3A21));
    painter.drawEllipse(QPointF(-0.06, 0), 0.5, 0.52);
}

} // namespace

void drawFigure(QPainter& painter, shape::Sprite::Form form, Pose pose, const Colours& colours)
{
    switch (form) {
    case shape::Sprite::Form::Pointer: return drawPointer(painter, colours, pose);
    case shape::Sprite::Form::Figure: return drawWalker(painter, colours, pose);
    case shape::Sprite::Form::Skeleton: return drawSkeleton(painter, pose);
    default: return drawThing(painter, form);
    }
}

} // namespace framewise
