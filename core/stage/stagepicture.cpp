#include "core/stage/stagepicture.h"

#include "core/picture/scales.h"
#include "core/stage/canvas.h"
#include "core/stage/ghosts.h"
#include "core/stage/programwindow.h"

namespace framewise {
namespace {

bool isShown(const Canvas& canvas, const StageItem& item)
{
    // An item with no line is one of those that stand in for a picture.
    if (item.line == 0 && canvas.session.draws())
        return false;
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
void drawRulers(Canvas& canvas, double step)
{
    const QRectF stage = canvas.map.stage();
    const QRectF screen = canvas.map.screen();
    const bool yUp = canvas.session.stage().yUp;
    const double size = 14 * canvas.scale;
    const Typeface typeface = canvas.type(11, Typeface::Weight::Normal);
    const auto widthOf = [&](const QString& text) { return canvas.measure(text, typeface).width(); };
    const auto write = [&](const QString& text, double left, double top) {
        canvas.write(text, {left, top, widthOf(text), size}, typeface, Colour::Muted);
    };

    const double row = yUp ? screen.bottom() + 0.1 * size : screen.top() - 1.15 * size;
    const QString across = QStringLiteral("x (%1) →").arg(canvas.session.stage().unit);
    const double acrossLeft = screen.right() - widthOf(across);
    write(across, acrossLeft, row);
    double taken = canvas.area.left();
    for (const auto& [value, label] : rulerMarks(stage.left(), stage.width(), step)) {
        const double x = canvas.map.toScreen({value, 0}).x();
        const double half = widthOf(label) / 2;
        if (x - half < taken || x + half > acrossLeft - 0.6 * size)
            continue;
        write(label, x - half, row);
        taken = x + half + size / 2;
    }

    const double column = screen.left() + 0.4 * size;
    const double end = yUp ? screen.top() + 0.8 * size : screen.bottom() - 0.8 * size;
    write(yUp ? QStringLiteral("y ↑") : QStringLiteral("y ↓"), column, end - size / 2);
    for (const auto& [value, label] : rulerMarks(stage.top(), stage.height(), step)) {
        const double y = canvas.map.toScreen({0, value}).y();
        if (std::abs(y - end) > size && y > screen.top() + size / 2 && y < screen.bottom() - size / 2)
            write(label, column, y - size / 2);
    }
}

void drawBackdrop(Canvas& canvas)
{
    const QRectF stage = canvas.map.stage();
    const QRectF screen = canvas.map.screen();
    canvas.fill(shape::Box{canvas.area}, Colour::Card);
    if (canvas.session.draws())
        return;
    const double step = roundStep(std::max(stage.width(), stage.height()) / 14);
    const Stroke grid = canvas.pen(Colour::Grid, 1);
    for (int i = 0; i < 16; ++i) {
        const QPointF crossing = canvas.map.toScreen(
            QPointF(std::ceil(stage.left() / step) + i, std::ceil(stage.top() / step) + i) * step);
        if (crossing.x() <= screen.right())
            canvas.line({crossing.x(), screen.top()}, {crossing.x(), screen.bottom()}, grid);
        if (crossing.y() >= screen.top() && crossing.y() <= screen.bottom())
            canvas.line({screen.left(), crossing.y()}, {screen.right(), crossing.y()}, grid);
    }
    canvas.add(shape::Box{screen}, canvas.pen(Colour::Border, 1));
    if (canvas.hasText())
        drawRulers(canvas, 2 * step);
}

} // namespace

StagePicture stagePicture(const Session& session, const Sheet& sheet, const std::optional<Sketch>& sketch)
{
    Canvas canvas(session, sheet);
    drawBackdrop(canvas);
    Shapes backdrop = std::exchange(canvas.shapes, {});
    const auto window = session.draws() ? std::optional(drawProgramWindow(canvas)) : std::nullopt;

    const std::vector<StageItem>& items = session.stage().items;
    for (const StageItem& item : items) {
        // Ghosts go over the scenery and under the body.
        if (&item == canvas.firstBody())
            drawGhosts(canvas, item, sketch);
        if (isShown(canvas, item))
            item.kind->draw(canvas, item);
    }
    for (const StageItem& item : items) {
        if (item.kind->drawOver && isShown(canvas, item))
            item.kind->drawOver(canvas, item);
    }
    canvas.placeLabels();
    return {canvas.map, std::move(backdrop), std::move(canvas.shapes), std::move(canvas.handles), window};
}

} // namespace framewise
