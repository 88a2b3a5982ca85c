#include "widgets/stage/items.h"

#include "widgets/theme/numbers.h"

#include <cmath>

namespace framewise {
namespace {

void drawItem(Canvas& canvas, const StageItem& item)
{
    switch (item.kind) {
    case StageItem::Kind::Body: return drawBody(canvas, item);
    case StageItem::Kind::Arrow: return drawArrow(canvas, item);
    case StageItem::Kind::Trail: return drawTrail(canvas, item);
    case StageItem::Kind::Walls: return drawWalls(canvas, item);
    case StageItem::Kind::Mirror: return drawMirror(canvas, item);
    case StageItem::Kind::Circle: return drawUnitCircle(canvas, item);
    case StageItem::Kind::Terrain: return drawTerrain(canvas, item);
    case StageItem::Kind::Triangle: return drawTriangle(canvas, item);
    case StageItem::Kind::Label: return drawLabel(canvas, item);
    case StageItem::Kind::Box: return drawBox(canvas, item);
    case StageItem::Kind::Marker: return drawMarker(canvas, item);
    case StageItem::Kind::Curve: return drawCurve(canvas, item);
    }
}

bool isShown(const Canvas& canvas, const StageItem& item)
{
    const auto when = item.formulas.find(QStringLiteral("when"));
    return when == item.formulas.end() || isTruthy(canvas.session.evaluate(*when));
}

/// The multiples of `step` from `first` on, over this length, each with its label.
QList<std::pair<double, QString>> rulerMarks(double first, double length, double step)
{
    QList<double> values;
    for (int i = 0; i <= length / step + 1; ++i)
        values << (std::ceil(first / step) + i) * step;
    QList<std::pair<double, QString>> marks;
    for (const QString& label : tickLabels(values))
        marks.emplace_back(values[marks.size()], label);
    return marks;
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
    double taken = canvas.area.left();
    for (const auto& [value, label] : rulerMarks(stage.left(), stage.width(), step)) {
        const double x = canvas.map.toScreen({value, 0}).x();
        const double half = QFontMetricsF(painter.font()).horizontalAdvance(label) / 2;
        if (x - half < taken || x + half > screen.right() - acrossWidth - 0.6 * size)
            continue;
        painter.drawText(QRectF(x - half, row, 2 * half, size), Qt::AlignCenter | Qt::TextDontClip, label);
        taken = x + half + size / 2;
    }
    const double end = yUp ? screen.top() + 0.8 * size : screen.bottom() - 0.8 * size;
    const auto drawAt = [&](double y, const QString& text) {
        painter.drawText(QRectF(screen.left() + 0.4 * size, y - size / 2, 6 * size, size),
                         Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    drawAt(end, yUp ? QStringLiteral("y ↑") : QStringLiteral("y ↓"));
    for (const auto& [value, label] : rulerMarks(stage.top(), stage.height(), step)) {
        const double y = canvas.map.toScreen({0, value}).y();
        if (std::abs(y - end) > size && y > screen.top() + size / 2 && y < screen.bottom() - size / 2)
            drawAt(y, label);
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
        if (item.kind == StageItem::Kind::Body && !std::exchange(ghostsDrawn, true)) {
            drawPinnedGhost(canvas);
            if (sketch)
                drawSketchGhost(canvas, *sketch);
        }
        if (isShown(canvas, item))
            drawItem(canvas, item);
    }
    for (const StageItem& item : items) {
        if (item.kind == StageItem::Kind::Mirror && isShown(canvas, item))
            drawMirrorLens(canvas, item);
    }
    canvas.drawLabels();
}

} // namespace framewise
