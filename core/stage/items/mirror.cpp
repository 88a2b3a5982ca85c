#include "core/picture/numbers.h"
#include "core/stage/canvas.h"

#include <cmath>

namespace framewise {
namespace {

/// A move past one wall, in stage units along that wall's axis.
struct Overshoot {
    Axis axis = Axis::Horizontal;
    double wall = 0;
    /// Where the body's centre is when its edge touches the wall.
    double mirror = 0;
    /// Where the move took the centre, where it is at the cursor, and where the frame leaves it.
    double moved = 0;
    double now = 0;
    double end = 0;
    /// 1 if the wall is on the side of larger coordinates, else -1.
    double outward = 1;
};

struct Construction {
    std::vector<Overshoot> overshoots;
    QPointF ghost;
    QPointF body;
    double radius = 0;
};

/// Reads the frame's own stores, so it shows what the code did, right or wrong.
std::optional<Construction> constructionOf(const Canvas& canvas, const StageItem& item)
{
    const Moment& moment = canvas.session.moment();
    const auto place = canvas.place(item);
    if (!place || !moment.explanation || moment.cursor.frame == 0)
        return std::nullopt;
    Construction result{{}, *place, *place, canvas.number(item, "radius").value_or(0)};
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        const bool across = axis == Axis::Horizontal;
        const Formula position = canvas.formula(item, across ? "x" : "y");
        const auto& path = position.path();
        auto writes = path ? moment.explanation->writesTo(*path) : std::vector<std::pair<int, Value>>();
        const auto lastInput =
            std::find_if(moment.explanation->executions.rbegin(), moment.explanation->executions.rend(),
                         [](const Execution& execution) { return execution.isInput; });
        std::erase_if(writes, [&](const auto& write) {
            return write.first <= moment.explanation->executions.rend() - lastInput;
        });
        if (writes.empty() || writes.front().first > moment.executed())
            continue;
        const double moved = toPlotted(writes.front().second);
        const double end = toPlotted(writes.back().second);
        const bool yUp = canvas.session.stage().yUp;
        const std::array keys = across ? std::array{"left", "right"}
                                : yUp  ? std::array{"bottom", "top"}
                                       : std::array{"top", "bottom"};
        for (const double outward : {-1.0, 1.0}) {
            const auto wall = canvas.number(item, keys[outward > 0 ? 1 : 0]);
            const double mirror = wall.value_or(0) - outward * result.radius;
            if (!wall || !std::isfinite(moved + end) || (moved - mirror) * outward <= 0)
                continue;
            result.overshoots.push_back(
                {axis, *wall, mirror, moved, across ? place->x() : place->y(), end, outward});
            (across ? result.ghost.rx() : result.ghost.ry()) = moved;
        }
    }
    return result.overshoots.empty() ? std::nullopt : std::optional(result);
}

void drawOutline(Canvas& canvas, QPointF centre, double radius)
{
    canvas.add(shape::Disc{centre, radius}, canvas.pen(Colour::Muted, 1.5, Stroke::Pattern::Dashed));
}

/// The corner of the stage that is furthest from the body.
QRectF lensPlace(const Canvas& canvas, QPointF body)
{
    const QRectF stage = canvas.area.marginsRemoved(QMarginsF(8, 22, 22, 38) * canvas.scale);
    QRectF lens({}, QSizeF(1, 0.8) * std::min(stage.width() * 0.5, 250 * canvas.scale));
    lens.moveLeft(body.x() > stage.center().x() ? stage.left() + 24 * canvas.scale
                                                : stage.right() - lens.width());
    lens.moveTop(body.y() > stage.center().y() ? stage.top() : stage.bottom() - lens.height());
    return lens;
}

void drawMirror(Canvas& canvas, const StageItem& item)
{
    const auto construction = constructionOf(canvas, item);
    if (!construction)
        return;
    const double radius = canvas.bodyRadius(construction->radius);
    const QPointF ghost = canvas.map.toScreen(construction->ghost);
    for (const Overshoot& overshoot : construction->overshoots) {
        const bool across = overshoot.axis == Axis::Horizontal;
        const QPointF middle =
            canvas.map.toScreen(across ? QPointF(overshoot.mirror, construction->ghost.y())
                                       : QPointF(construction->ghost.x(), overshoot.mirror));
        const QPointF half = (across ? QPointF(0, 1) : QPointF(1, 0)) * (radius + 26 * canvas.scale);
        if (overshoot.end != overshoot.mirror)
            canvas.line(middle - half, middle + half,
                        canvas.pen(Colour::Keyword, 1.5, Stroke::Pattern::Dashed));
    }
    if (construction->ghost != construction->body) {
        drawOutline(canvas, ghost, radius);
        canvas.reserve(boundsOf(ghost, radius));
    }
}

/// The construction with its distances, magnified if it is small.
void drawMirrorLens(Canvas& canvas, const StageItem& item)
{
    const auto construction =
        canvas.session.playing() || !canvas.hasText() ? std::nullopt : constructionOf(canvas, item);
    if (!construction)
        return;
    // A body that is simply put on the wall has no two distances to compare.
    const auto mirrored =
        std::ranges::find_if(construction->overshoots, [](const Overshoot& o) { return o.end != o.mirror; });
    if (mirrored == construction->overshoots.end())
        return;
    const Overshoot& o = *mirrored;

    QRectF lens = lensPlace(canvas, canvas.map.toScreen(construction->body));
    const Typeface typeface = canvas.type(12, Typeface::Weight::Normal);

    // `at` maps a coordinate along the axis, and pixels to its side, into the lens.
    const bool across = o.axis == Axis::Horizontal;
    const QSizeF room = across ? lens.size() : lens.size().transposed();
    const double reach =
        std::max(std::abs(o.moved - o.mirror), std::abs(o.end - o.mirror)) + std::abs(construction->radius);
    double zoom = std::min(0.45 * room.width() / reach,
                           0.26 * room.height() / std::max(std::abs(construction->radius), 1e-9));
    // In a close-up, a lens would hide more than it showed, so the distances are marked on the stage itself.
    const bool magnifies = zoom > 1.6 * canvas.map.pixelsPerUnit() ||
                           !canvas.area.contains(canvas.map.toScreen(construction->ghost));
    if (!magnifies) {
        zoom = canvas.map.pixelsPerUnit();
        lens.moveCenter(canvas.map.toScreen(across ? QPointF(o.mirror, construction->body.y())
                                                   : QPointF(construction->body.x(), o.mirror)));
    }
    const auto at = [&](double coordinate, double side) {
        const double along = std::clamp((coordinate - o.mirror) * zoom, -1e4, 1e4);
        return lens.center() + (across ? QPointF(along, side) : canvas.map.turned({side, along}));
    };
    const double radius = std::abs(construction->radius) * zoom;
    const double half = room.height() / 2;
    if (magnifies) {
        canvas.add(shape::Box{lens, 8 * canvas.scale}, canvas.pen(Colour::Faint, 1), Colour::Card);
        canvas.clip = lens.marginsRemoved(QMarginsF(2, 2, 2, 2));
        canvas.fill(
            shape::Box{
                QRectF(at(o.wall, -half), at(o.wall + o.outward * room.width() / zoom, half)).normalized()},
            Colour::Grid);
        canvas.line(at(o.wall, -half), at(o.wall, half), canvas.pen(Colour::Muted, 3));
        canvas.fill(shape::Disc{at(o.now, 0), radius}, Ink::paint(canvas.colourOf(item), 0.6));
        drawOutline(canvas, at(o.moved, 0), radius);
    }
    canvas.line(at(o.mirror, -half), at(o.mirror, half),
                canvas.pen(Colour::Keyword, 2, Stroke::Pattern::Dashed));
    canvas.clip = canvas.area;

    const auto measure = [&](double centre, Ink colour, double side) {
        const double offset = side * std::max(radius + 8 * canvas.scale, 0.3 * half);
        canvas.line(at(centre, 0), at(centre, offset), canvas.pen(colour, 1));
        canvas.arrow(at(o.mirror, offset), at(centre, offset), colour, 2);
        canvas.fill(shape::Disc{at(centre, 0), 2.5 * canvas.scale}, colour);
        const QString distance = displayText(std::abs(centre - o.mirror), labelDigits);
        QRectF box({}, canvas.measure(distance, canvas.type(13)) + QSizeF(6, 0));
        box.moveCenter(
            at((centre + o.mirror) / 2, offset + side * ((across ? box.height() : box.width()) / 2 + 4)));
        canvas.write(distance, box, canvas.type(13), colour, {Colour::Card, 0.88});
        canvas.reserveText(box);
    };
    measure(o.moved, Colour::Muted, -1);
    if (o.now != o.moved)
        measure(o.now, Quantity::Y, 1);
    const QString caption = QObject::tr("mirror at %1").arg(displayText(o.mirror));
    QRectF box({}, canvas.measure(caption, typeface) + QSizeF(10, 2) * canvas.scale);
    box.moveCenter(lens.center());
    box.moveTop(lens.bottom());
    canvas.write(caption, box, typeface, Colour::Keyword, Colour::Card);
    canvas.reserveText(magnifies ? lens | box : box);
}

} // namespace

ItemKind mirrorItem()
{
    return {.name = "mirror",
            .required = {"x", "y"},
            .optional = {"radius", "left", "right", "top", "bottom"},
            .draw = &drawMirror,
            .drawOver = &drawMirrorLens};
}

} // namespace framewise
