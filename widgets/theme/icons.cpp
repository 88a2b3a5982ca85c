#include "widgets/theme/icons.h"

#include <QPainter>

namespace framewise {
namespace {

/// Glyphs are drawn on a grid of this size, round its centre.
constexpr int grid = 16;

void drawArrow(QPainter& painter, double degrees)
{
    painter.rotate(degrees);
    painter.drawLine(QLineF(-5.5, 0, 5.5, 0));
    painter.drawPolyline(QPolygonF{{1, -4.5}, {5.5, 0}, {1, 4.5}});
}

void drawGlyph(QPainter& painter, Glyph glyph)
{
    switch (glyph) {
    case Glyph::Play: painter.drawPolygon(QPolygonF{{-3.5, -5}, {5, 0}, {-3.5, 5}}); break;
    case Glyph::Pause:
        painter.drawRect(QRectF(-4, -5, 1.8, 10));
        painter.drawRect(QRectF(2.2, -5, 1.8, 10));
        break;
    case Glyph::Restart:
        painter.drawArc(QRectF(-5.5, -5.2, 11, 11), -160 * 16, 300 * 16);
        painter.drawPolyline(QPolygonF{{-5.6, -6.2}, {-5.6, -2.2}, {-1.6, -2.2}});
        break;
    case Glyph::FrameBack: painter.scale(-1, 1); [[fallthrough]];
    case Glyph::FrameForward:
        for (const double x : {-5.0, 0.5})
            painter.drawPolyline(QPolygonF{{x, -4.5}, {x + 4.5, 0}, {x, 4.5}});
        break;
    case Glyph::LineBack: painter.scale(-1, 1); [[fallthrough]];
    case Glyph::LineForward: painter.drawPolyline(QPolygonF{{-2.2, -4.5}, {2.3, 0}, {-2.2, 4.5}}); break;
    case Glyph::Dice:
        for (const QPointF pip : {QPointF(-2.7, -2.7), QPointF(0, 0), QPointF(2.7, 2.7)})
            painter.drawEllipse(pip, 0.3, 0.3);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(-6.3, -6.3, 12.6, 12.6), 2.5, 2.5);
        break;
    case Glyph::Close:
        painter.drawLine(QLineF(-4, -4, 4, 4));
        painter.drawLine(QLineF(-4, 4, 4, -4));
        break;
    case Glyph::Left: drawArrow(painter, 180); break;
    case Glyph::Right: drawArrow(painter, 0); break;
    case Glyph::Up: drawArrow(painter, -90); break;
    case Glyph::Down: drawArrow(painter, 90); break;
    }
}

} // namespace

QIcon icon(Glyph glyph, const QColor& colour)
{
    constexpr int pixels = 6 * grid; // Sharp up to a 4K window at 200%.
    QPixmap pixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(-grid / 2, -grid / 2, grid, grid);
    painter.setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    drawGlyph(painter, glyph);
    painter.end();
    return {pixmap};
}

} // namespace framewise
