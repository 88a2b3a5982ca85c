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
        const std::vector<Execution>& executions = moment.explanation->executions;
        const auto lastInput =
            std::find_if(executions.rbegin(), executions.rend(), std::mem_fn(&Execution::isInput));
        std::erase_if(writes,
                      [&](const auto& write) { return write.first <= executions.rend() - lastInput; });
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

/// Where one overshoot is drawn with its distances: in a corner if it needs magnifying, or else where it is.
class Lens
{
public:
    Lens(Canvas& canvas, const Construction& construction, const Overshoot& overshoot)
        : m_canvas(canvas), m_move(overshoot), m_across(overshoot.axis == Axis::Horizontal),
          m_box(lensPlace(canvas, canvas.map.toScreen(construction.body))),
          m_room(m_across ? m_box.size() : m_box.size().transposed())
    {
        const double radius = std::abs(construction.radius);
        const double reach =
            std::max(std::abs(m_move.moved - m_move.mirror), std::abs(m_move.end - m_move.mirror)) + radius;
        m_zoom = std::min(0.45 * m_room.width() / reach, 0.26 * m_room.height() / std::max(radius, 1e-9));
        // In a close-up, a lens would hide more than it showed.
        m_magnifies = m_zoom > 1.6 * canvas.map.pixelsPerUnit() ||
                      !canvas.area.contains(canvas.map.toScreen(construction.ghost));
        if (!m_magnifies) {
            m_zoom = canvas.map.pixelsPerUnit();
            m_box.moveCenter(canvas.map.toScreen(m_across ? QPointF(m_move.mirror, construction.body.y())
                                                          : QPointF(construction.body.x(), m_move.mirror)));
        }
        m_radius = radius * m_zoom;
    }

    void draw(const StageItem& item)
    {
        if (m_magnifies)
            drawMagnified(item);
        m_canvas.line(at(m_move.mirror, -half()), at(m_move.mirror, half()),
                      m_canvas.pen(Colour::Keyword, 2, Stroke::Pattern::Dashed));
        m_canvas.clip = m_canvas.area;
        drawDistance(m_move.moved, Colour::Muted, -1);
        if (m_move.now != m_move.moved)
            drawDistance(m_move.now, Quantity::Y, 1);
        drawCaption();
    }

private:
    double half() const { return m_room.height() / 2; }

    /// Maps a coordinate along the axis, and pixels to its side, into the lens.
    QPointF at(double coordinate, double side) const
    {
        const double along = std::clamp((coordinate - m_move.mirror) * m_zoom, -1e4, 1e4);
        return m_box.center() + (m_across ? QPointF(along, side) : m_canvas.map.turned({side, along}));
    }

    void drawMagnified(const StageItem& item)
    {
        m_canvas.add(shape::Box{m_box, 8 * m_canvas.scale}, m_canvas.pen(Colour::Faint, 1), Colour::Card);
        m_canvas.clip = m_box.marginsRemoved(QMarginsF(2, 2, 2, 2));
        const double beyond = m_move.wall + m_move.outward * m_room.width() / m_zoom;
        m_canvas.fill(shape::Box{QRectF(at(m_move.wall, -half()), at(beyond, half())).normalized()},
                      Colour::Grid);
        m_canvas.line(at(m_move.wall, -half()), at(m_move.wall, half()), m_canvas.pen(Colour::Muted, 3));
        m_canvas.fill(shape::Disc{at(m_move.now, 0), m_radius}, Ink::paint(m_canvas.colourOf(item), 0.6));
        drawOutline(m_canvas, at(m_move.moved, 0), m_radius);
    }

    /// Draws the distance from the mirror to a centre. `side` is 1 or -1.
    void drawDistance(double centre, Ink colour, double side)
    {
        const double offset = side * std::max(m_radius + 8 * m_canvas.scale, 0.3 * half());
        m_canvas.line(at(centre, 0), at(centre, offset), m_canvas.pen(colour, 1));
        m_canvas.arrow(at(m_move.mirror, offset), at(centre, offset), colour, 2);
        m_canvas.fill(shape::Disc{at(centre, 0), 2.5 * m_canvas.scale}, colour);
        const QString distance = displayText(std::abs(centre - m_move.mirror), labelDigits);
        QRectF box({}, m_canvas.measure(distance, m_canvas.type(13)) + QSizeF(6, 0));
        box.moveCenter(at((centre + m_move.mirror) / 2,
                          offset + side * ((m_across ? box.height() : box.width()) / 2 + 4)));
        m_canvas.write(distance, box, m_canvas.type(13), colour, {Colour::Card, 0.88});
        m_canvas.reserveText(box);
    }

    void drawCaption()
    {
        const Typeface typeface = m_canvas.type(12, Typeface::Weight::Normal);
        const QString caption = QObject::tr("mirror at %1").arg(displayText(m_move.mirror));
        QRectF box({}, m_canvas.measure(caption, typeface) + QSizeF(10, 2) * m_canvas.scale);
        box.moveCenter(m_box.center());
        box.moveTop(m_box.bottom());
        m_canvas.write(caption, box, typeface, Colour::Keyword, Colour::Card);
        m_canvas.reserveText(m_magnifies ? m_box | box : box);
    }

    Canvas& m_canvas;
    const Overshoot& m_move;
    bool m_across;
    QRectF m_box;
    /// The size of the lens in pixels: first along the axis, and then to its side.
    QSizeF m_room;
    bool m_magnifies = false;
    /// Pixels for a unit of the stage.
    double m_zoom = 1;
    /// The body's radius in the lens, in pixels.
    double m_radius = 0;
};

void drawMirrorLens(Canvas& canvas, const StageItem& item)
{
    const auto construction =
        canvas.session.playing() || !canvas.hasText() ? std::nullopt : constructionOf(canvas, item);
    if (!construction)
        return;
    // A body that is simply put on the wall has no two distances to compare.
    const auto mirrored =
        std::ranges::find_if(construction->overshoots, [](const Overshoot& o) { return o.end != o.mirror; });
    if (mirrored != construction->overshoots.end())
        Lens(canvas, *construction, *mirrored).draw(item);
}

} // namespace

ItemKind mirrorItem()
{
    return {.name = "mirror",
            .title = QT_TRANSLATE_NOOP("StagePage", "Mirror lines"),

            .required = {"x", "y"},
            .optional = {"radius", "left", "right", "top", "bottom"},
            .draw = &drawMirror,
            .drawOver = &drawMirrorLens};
}

} // namespace framewise
