#include "widgets/stage/items.h"

#include <cmath>

namespace framewise {
namespace {

using Kind = StageItem::Kind;

void drawItem(Canvas& canvas, const StageItem& item)
{
    switch (item.kind) {
    case Kind::Body: return drawBody(canvas, item);
    case Kind::Arrow: return drawArrow(canvas, item);
    case Kind::Trail: return drawTrail(canvas, item);
    case Kind::Walls: return drawWalls(canvas, item);
    case Kind::Mirror: return drawMirror(canvas, item);
    case Kind::Circle: return drawUnitCircle(canvas, item);
    case Kind::Terrain: return drawTerrain(canvas, item);
    case Kind::Triangle: return drawTriangle(canvas, item);
    case Kind::Label: return drawLabel(canvas, item);
    case Kind::Box: return drawBox(canvas, item);
    case Kind::Marker: return drawMarker(canvas, item);
    case Kind::Curve: return drawCurve(canvas, item);
    }
}

bool isShown(const Canvas& canvas, const StageItem& item)
{
    const auto when = item.formulas.find(QStringLiteral("when"));
    return when == item.formulas.end() || isTruthy(canvas.session.evaluate(*when));
}

/// The coordinates of every second grid line, and which way the axes run, along the two edges that
/// meet at the smallest x and y.
void drawAxes(Canvas& canvas, double step)
{
    QPainter& painter = canvas.painter;
    const QRectF stage = canvas.map.stage();
    const QRectF screen = canvas.map.screen();
    const bool yUp = canvas.session.stage().yUp;
    const double size = 14 * canvas.scale;
    const double row = yUp ? screen.bottom() + 0.1 * size : screen.top() - 1.15 * size;
    painter.setFont(canvas.font(11, QFont::Normal));
    painter.setPen(canvas.colours.muted);
    const QString across = QStringLiteral("x (%1) →").arg(canvas.session.stage().unit);
    const double acrossWidth = QFontMetricsF(painter.font()).horizontalAdvance(across);
    painter.drawText(QRectF(screen.left(), row, screen.width(), size), Qt::AlignRight | Qt::AlignVCenter,
                     across);
    for (int i = 0; i <= stage.width() / step + 1; ++i) {
        const double value = (std::ceil(stage.left() / step) + i) * step;
        const double x = canvas.map.toScreen({value, 0}).x();
        if (x < screen.right() - acrossWidth - 1.4 * size)
            painter.drawText(QRectF(x - 3 * size, row, 6 * size, size), Qt::AlignCenter, displayText(value));
    }
    const double end = yUp ? screen.top() + 0.8 * size : screen.bottom() - 0.8 * size;
    const auto drawAt = [&](double y, const QString& text) {
        painter.drawText(QRectF(screen.left() + 0.4 * size, y - size / 2, 6 * size, size), Qt::AlignVCenter,
                         text);
    };
    drawAt(end, yUp ? QStringLiteral("y ↑") : QStringLiteral("y ↓"));
    for (int i = 0; i <= stage.height() / step + 1; ++i) {
        const double value = (std::ceil(stage.top() / step) + i) * step;
        const double y = canvas.map.toScreen({0, value}).y();
        if (std::abs(y - end) > size && y > screen.top() + size / 2 && y < screen.bottom() - size / 2)
            drawAt(y, displayText(value));
    }
}

} // namespace

void drawBackdrop(Canvas& canvas)
{
    QPainter& painter = canvas.painter;
    const QRectF stage = canvas.map.stage();
    const QRectF screen = canvas.map.screen();
    painter.fillRect(canvas.area, canvas.colours.card);
    const double step = roundStep(std::max(stage.width(), stage.height()) / 14);
    const QPen grid = canvas.pen(canvas.colours.grid, 1);
    for (int i = 0; i < 16; ++i) {
        const QPointF crossing = canvas.map.toScreen(
            QPointF(std::ceil(stage.left() / step) + i, std::ceil(stage.top() / step) + i) * step);
        if (crossing.x() <= screen.right())
            canvas.line({crossing.x(), screen.top()}, {crossing.x(), screen.bottom()}, grid);
        if (crossing.y() >= screen.top() && crossing.y() <= screen.bottom())
            canvas.line({screen.left(), crossing.y()}, {screen.right(), crossing.y()}, grid);
    }
    painter.setPen(canvas.pen(canvas.colours.border, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(screen);
    if (canvas.hasLabels())
        drawAxes(canvas, 2 * step);
}

void drawItems(Canvas& canvas, const std::optional<Sketch>& sketch)
{
    const std::vector<StageItem>& items = canvas.session.stage().items;
    canvas.painter.setClipRect(canvas.area);
    bool ghostsDrawn = false;
    for (const StageItem& item : items) {
        // Ghosts go over the scenery and under the body.
        if (item.kind == Kind::Body && !std::exchange(ghostsDrawn, true)) {
            drawPinnedGhost(canvas);
            if (sketch)
                drawSketchGhost(canvas, *sketch);
        }
        if (isShown(canvas, item))
            drawItem(canvas, item);
    }
    for (const StageItem& item : items) {
        if (item.kind == Kind::Mirror && isShown(canvas, item))
            drawMirrorLens(canvas, item);
    }
    canvas.drawLabels();
}

} // namespace framewise
