#include "core/stage/worldpicture.h"

#include "core/stage/layers.h"

#include <QRegularExpression>

#include <bit>

namespace framewise {
namespace {

/// Painting slows down with the size of a shape, and what is this many pixels across shows nothing of itself.
constexpr double largestInPixels = 3e6;

/// The points of a curve that are worth drawing, in pixels. Of very many, they are at indexes that stay the
/// same as it grows.
template <typename PlaceOf>
QList<Triple> thinnedPath(qsizetype first, qsizetype end, qsizetype most, const PlaceOf& placeOf)
{
    const auto stride =
        static_cast<qsizetype>(std::bit_ceil(static_cast<std::size_t>((end - first) / most + 1)));
    QList<Triple> points;
    for (qsizetype index = first; index < end;
         index = index == end - 1 ? end : std::min((index / stride + 1) * stride, end - 1)) {
        const Triple point = placeOf(index);
        if (point.length() < largestInPixels &&
            (points.isEmpty() || index == end - 1 || (point - points.last()).length() > 3))
            points << point;
    }
    return points;
}

Block blockRound(std::span<const Triple> points, double width)
{
    Room room;
    for (const Triple& point : points)
        room.include(point);
    const Triple half = (room.size() + Triple{width, width, 0}) * 0.5;
    return {room.middle(), {Triple{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}}};
}

class WorldDrawer
{
public:
    WorldDrawer(Canvas& canvas, const WorldView& view) : m_canvas(canvas), m_view(view), m_world(*view.world)
    {
    }

    void drawObjects(StagePicture& picture, DrawnWorld& drawn)
    {
        constexpr qsizetype pointsInAll = 60'000;
        const qsizetype paths =
            std::ranges::count_if(m_world.solids, [](const Solid& solid) { return solid.pointCount() > 0; });
        const Identity followed = m_canvas.session.solidOfBody(m_canvas.session.body());
        for (const Solid& solid : m_world.solids) {
            addPath(solid, std::clamp<qsizetype>(pointsInAll / (paths + 1), 50, 20'000));
            if (!solid.isVisible || solid.form == Solid::Form::None || solid.form > Solid::Form::Arrow)
                continue;
            const Block block = blockOf(solid);
            const QRectF outline = block.outline();
            const double size = outline.width() + outline.height();
            const double margin = 20 * m_canvas.scale;
            const bool isInView = size > 0 && size < largestInPixels && block.middle.isFinite() &&
                                  m_canvas.area.adjusted(-margin, -margin, margin, margin)
                                      .intersects(outline.adjusted(-1, -1, 1, 1));
            if (solid.identity == followed) {
                m_canvas.bodyOutline = isInView ? outline : QRectF();
                picture.isBodyBeyond = !isInView;
            }
            if (!isInView)
                continue;
            Drawing drawing(static_cast<const Sheet&>(m_canvas));
            drawSolid(drawing, solid, block, m_canvas.map.pixelsPerUnit());
            m_slabs.push_back({block, std::move(drawing.shapes),
                               solid.form == Solid::Form::Box || solid.form == Solid::Form::Cylinder});
            drawn.places.emplace_back(&solid, block);
        }
        std::ranges::move(inDepthOrder(std::move(m_slabs)), std::back_inserter(m_canvas.shapes));
    }

    /// Shows each body as the pinned run has it, with the way that it came.
    void drawPinnedBodies(const QString& name)
    {
        const Session& session = m_canvas.session;
        const std::optional<Counterpart>& pinned = session.moment().pinned;
        if (!pinned)
            return;
        const Columns& columns = session.columns(Session::Which::Pinned);
        for (const Body& body : session.bodies()) {
            const Solid* solid = m_world.find(session.solidOfBody(body));
            if (!solid)
                continue;
            const auto placeBy = [&](const auto& valueOf) {
                const auto& [x, y, z] = body.motions;
                return pixelsOf({valueOf(x.position), valueOf(y.position),
                                 z.position.isEmpty() ? solid->position.z : valueOf(z.position)});
            };
            const auto placeIn = [&](qsizetype frame) {
                return placeBy(
                    [&](const Formula& formula) { return columns.at(formula, static_cast<int>(frame)); });
            };
            shape::Trace way;
            for (const Triple& point :
                 thinnedPath(0, static_cast<qsizetype>(pinned->frame) + 1, 2000, placeIn))
                way.points << flattened(point);
            m_canvas.add(std::move(way), m_canvas.pen(Ink::paint(pinnedColour), 1.2));
            const QPointF place = flattened(placeBy([&](const Formula& formula) {
                return toPlotted(session.evaluate(formula, Session::Which::Pinned));
            }));
            if (!m_canvas.area.contains(place) || !std::isfinite(place.x() + place.y()))
                continue;
            const QRectF outline = blockOf(*solid).outline();
            const double radius = std::clamp(std::min(outline.width(), outline.height()) / 2, 4.0, 200.0);
            m_canvas.add(shape::Disc{place, radius}, m_canvas.pen(Ink::paint(pinnedColour), 2),
                         Ink::paint(pinnedColour, 0.3));
            if (session.isFollowed(static_cast<int>(&body - session.bodies().data())))
                m_canvas.label(name, Colour::Text, place - QPointF(0, radius), {-1, -1}, 3);
        }
    }

    void drawLabel(const Solid& label, bool isZoomed)
    {
        const QRectF& area = m_canvas.area;
        const QPointF point =
            label.isInPixels ? area.bottomLeft() + QPointF(label.position.x / m_world.width * area.width(),
                                                           -label.position.y / m_world.height * area.height())
                             : flattened(pixelsOf(label.position));
        const QPointF offset = QPointF(label.offsetAcross, -label.offsetUp) * m_canvas.scale;
        const QStringList lines = label.text.trimmed().split(u'\n').mid(0, 12);
        // The author's view was of another size, so a label just beyond this one is brought in.
        const QRectF around = area.adjusted(-area.width(), -area.height(), area.width(), area.height());
        if (label.text.isEmpty() || !std::isfinite((point + offset).manhattanLength()) ||
            !(isZoomed ? area : around).contains(point))
            return;
        const Typeface typeface =
            m_canvas.type(label.textHeight > 12 ? std::min(label.textHeight, 30.0) : 12);
        QRectF box({}, sizeOfLines(lines, typeface));
        // An offset leads to the nearer edge of the text.
        const bool isBeside = std::abs(offset.x()) > std::abs(offset.y());
        box.moveCenter(point + offset +
                       (offset.isNull() ? QPointF()
                        : isBeside      ? QPointF(std::copysign(box.width() / 2, offset.x()), 0)
                                        : QPointF(0, std::copysign(box.height() / 2, offset.y()))));
        box.moveLeft(std::max(std::min(box.left(), area.right() - box.width() - 2), area.left() + 2));
        box.moveTop(std::max(std::min(box.top(), area.bottom() - box.height() - 2), area.top() + 2));
        const Ink ink = std::abs((label.colour - m_world.background).dot({1, 1, 1})) < 0.5
                            ? Ink(Colour::Text)
                            : inkOfColour(label.colour);
        if (!offset.isNull() && label.hasLine && !label.isInPixels)
            m_canvas.line(point, point + offset, m_canvas.pen(ink.faded(0.7), 1));
        m_canvas.add(shape::Box{box, 4 * m_canvas.scale}, m_canvas.pen(ink.faded(0.6), label.hasBox ? 1 : 0),
                     {Colour::Card, label.hasBox ? 0.8 : 0.5});
        writeLines(lines, box, typeface, ink);
    }

    /// The title goes at the top, and the caption and any prompt at the foot.
    void drawWords()
    {
        // Many programs explain the mouse, which works differently here.
        static const QRegularExpression ofMouse(
            QStringLiteral(
                R"(\b(to (rotate|zoom|pan)|pinch|two-button|touch screen|mouse button|GlowScript programs|drag)\b)"),
            QRegularExpression::CaseInsensitiveOption);
        const auto write = [this](const QString& text, double size, bool isAtTop, double inset) {
            QStringList lines = text.split(u'\n');
            lines.removeIf(
                [](const QString& line) { return line.trimmed().isEmpty() || line.contains(ofMouse); });
            lines = lines.mid(0, 2);
            QRectF box({}, lines.isEmpty() ? QSizeF(0, 0) : sizeOfLines(lines, m_canvas.type(size)));
            const double middle = inset * m_canvas.scale + box.height() / 2;
            box.moveCenter({m_canvas.area.center().x(),
                            isAtTop ? m_canvas.area.top() + middle : m_canvas.area.bottom() - middle});
            if (!lines.isEmpty()) {
                m_canvas.fill(shape::Box{box, 4 * m_canvas.scale}, {Colour::Card, 0.8});
                writeLines(lines, box, m_canvas.type(size), Colour::Text);
            }
            return box;
        };
        write(m_world.title, 14, true, 4);
        if (m_world.prompt.isEmpty())
            write(m_world.caption, 12, false, 20);
        else
            m_canvas.add(shape::Box{write(m_world.prompt, 16, false, 26), 4 * m_canvas.scale},
                         m_canvas.pen(Colour::Text, 1.5));
    }

    /// Where rulers would be untrue, three short lines show which way the axes run.
    void drawCompass()
    {
        const double length = 22 * m_canvas.scale;
        const QPointF centre = m_canvas.area.bottomLeft() + QPointF(1.7, -1.7) * length;
        for (const auto& [name, axis] :
             {std::pair("x", Triple{1, 0, 0}), {"y", {0, 1, 0}}, {"z", {0, 0, 1}}}) {
            const Triple seen = m_view.camera.seen(axis);
            const QPointF way(seen.x, -seen.y);
            m_canvas.line(centre, centre + way * length, m_canvas.pen(Colour::Muted, seen.z < 0 ? 1 : 2));
            if (const double shown = std::hypot(seen.x, seen.y); shown > 0.2)
                m_canvas.write(QLatin1String(name),
                               boundsOf(centre + way * length * (1 + 0.4 / shown), length / 3),
                               m_canvas.type(12), Colour::Muted);
        }
    }

private:
    Triple pixelsOf(Triple place) const { return m_view.placeInPixels(m_canvas.map, place); }

    /// A ball stays visible, however small it is.
    Block blockOf(const Solid& solid) const
    {
        Block block{pixelsOf(solid.middle()), solid.halves(), solid.form == Solid::Form::Ellipsoid};
        const double least = (m_world.solids.size() > 50 ? 1.5 : 4) * m_canvas.scale;
        double longest = 0;
        for (Triple& half : block.halves) {
            half = m_view.stepInPixels(m_canvas.map, half);
            longest = std::max(longest, half.length());
        }
        if ((block.isRound || solid.form == Solid::Form::Box) && longest > 0 && longest < least)
            std::ranges::for_each(block.halves, [&](Triple& half) { half = half * (least / longest); });
        return block;
    }

    /// Adds a curve or a trail in short stretches, so that it can pass before one thing and behind another.
    void addPath(const Solid& solid, qsizetype mostPoints)
    {
        if (solid.pointCount() == 0 || !solid.isVisible)
            return;
        const bool isDotted = solid.form == Solid::Form::Points;
        const Ink ink = inkOfColour(solid.colour, 0.9);
        const double given = solid.form == Solid::Form::Curve ? 2 * m_canvas.map.length(solid.radius) : 0;
        const double width = std::fmin(std::fmax(given, (isDotted ? 5 : 2) * m_canvas.scale), 200);
        const QList<Triple> points =
            thinnedPath(solid.firstPoint(), solid.pointCount(), mostPoints,
                        [&](qsizetype index) { return pixelsOf(solid.point(index)); });
        constexpr qsizetype stretch = 12;
        const qsizetype shared = isDotted ? 0 : 1;
        for (qsizetype first = 0; first + shared < points.size(); first += stretch) {
            const auto part =
                std::span(points).subspan(first, std::min(stretch + shared, points.size() - first));
            const Block block = blockRound(part, width);
            if (!block.outline().intersects(m_canvas.area))
                continue;
            QList<QPointF> flat;
            std::ranges::transform(part, std::back_inserter(flat), flattened);
            Shapes& shapes = m_slabs.emplace_back(Slab{block}).shapes;
            for (const QPointF point : isDotted ? flat : QList<QPointF>())
                shapes.push_back({shape::Disc{point, width / 2}, {}, ink, m_canvas.clip});
            if (!isDotted)
                shapes.push_back({width > 4 ? Shape::Geometry(shape::Line{flat}) : shape::Trace{flat},
                                  {ink, width},
                                  {},
                                  m_canvas.clip});
        }
    }

    QSizeF sizeOfLines(const QStringList& lines, Typeface typeface) const
    {
        QSizeF size(0, 0);
        for (const QString& line : lines) {
            const QSizeF own = m_canvas.measure(line.isEmpty() ? QStringLiteral(" ") : line, typeface);
            size = {std::max(size.width(), own.width()), size.height() + own.height()};
        }
        return {std::min(size.width() + 10 * m_canvas.scale, m_canvas.area.width() - 4),
                size.height() + 2 * m_canvas.scale};
    }

    void writeLines(const QStringList& lines, const QRectF& box, Typeface typeface, Ink ink)
    {
        QRectF row(box.topLeft(), QSizeF(box.width(), box.height() / static_cast<double>(lines.size())));
        for (const QString& line : lines) {
            m_canvas.write(m_canvas.fitted(line, typeface, box.width() - 4), row, typeface, ink, {}, line);
            row.translate(0, row.height());
        }
        m_canvas.reserveText(box);
    }

    Canvas& m_canvas;
    const WorldView& m_view;
    const World& m_world;
    std::vector<Slab> m_slabs;
};

} // namespace

Identity DrawnWorld::solidAt(QPointF point) const
{
    // A click is seldom meant for a wall, or for an arrow, if there is something smaller at the same spot.
    std::tuple best(true, std::numeric_limits<double>::infinity(), Identity{0});
    for (const auto& [solid, block] : places) {
        if (block.covers(point, 4))
            best = std::min(best, {!solid->mayBeBody(), block.outline().width() + block.outline().height(),
                                   solid->identity});
    }
    return std::get<Identity>(best);
}

void drawWorld(Canvas& canvas, const ViewState& view, const WorldView& seen, StagePicture& picture)
{
    const auto across = axisAlong(seen.camera.right);
    const auto up = axisAlong(seen.camera.up);
    canvas.fill(shape::Box{canvas.area}, Colour::Card);
    if (across && up)
        drawGrid(canvas, Colour::Grid);
    picture.backdrop = std::exchange(canvas.shapes, {});

    const auto drawn = std::make_shared<DrawnWorld>(DrawnWorld{seen, {}});
    picture.world = drawn;
    WorldDrawer drawer(canvas, seen);
    drawer.drawObjects(picture, *drawn);
    drawer.drawPinnedBodies(view.pinnedName());
    if (!canvas.hasText())
        return;
    if (across && up)
        drawRulers(canvas, *across, *up);
    else
        drawer.drawCompass();
    constexpr int mostLabels = 300;
    int labels = 0;
    for (const Solid& solid : seen.world->solids) {
        if (solid.form == Solid::Form::Label && solid.isVisible && ++labels <= mostLabels)
            drawer.drawLabel(solid, view.zoom().stage.has_value());
    }
    drawer.drawWords();
    if (const Session& session = canvas.session; session.bodyCount() > 1 && !canvas.bodyOutline.isNull()) {
        const QString name = session.motion(Axis::Horizontal).position.label().section(u'.', 0, -3);
        if (const QRectF& outline = canvas.bodyOutline; session.lesson().crowd)
            canvas.add(shape::Disc{outline.center(),
                                   std::max(outline.width(), outline.height()) / 2 + 2 * canvas.scale},
                       canvas.pen(Colour::Text, 1.5));
        canvas.label(name, Colour::Text, {canvas.bodyOutline.center().x(), canvas.bodyOutline.top()}, {0, -1},
                     3);
    }
}

void suitInksTo(const World& world, Shapes& shapes)
{
    // Pure black would make a hole in the window.
    const Triple ground = world.background.length() < 0.05 ? Triple{0.06, 0.075, 0.11} : world.background;
    const Triple opposite = ground.dot({0.3, 0.59, 0.11}) < 0.5 ? Triple{1, 1, 1} : Triple();
    const auto suit = [&](Ink& ink) {
        for (const auto& [colour, share] : {std::pair(Colour::Card, 0.0),
                                            {Colour::Grid, 0.09},
                                            {Colour::Muted, 0.72},
                                            {Colour::Text, 0.95}}) {
            if (ink.colour == colour)
                ink = inkOfColour(ground + (opposite - ground) * share, 1, ink.strength);
        }
    };
    for (Shape& shape : shapes) {
        suit(shape.stroke.ink);
        suit(shape.fill);
    }
}

} // namespace framewise
