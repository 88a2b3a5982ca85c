#include "core/stage/canvas.h"

namespace framewise {
namespace {

/// Visits the named fields of each table in a list, where all are finite numbers.
template <std::size_t count, typename Visit>
void forEachRecord(const State& state, const Formula& list, const std::array<const char*, count>& fields,
                   const Visit& visit)
{
    const auto& path = list.path();
    if (!path)
        return;
    for (const State::Entry& entry : state.entries(*path)) {
        const auto* table = std::get_if<TableRef>(&entry.value);
        std::array<double, count> values{};
        for (std::size_t i = 0; table && i < count; ++i)
            values[i] = toPlotted(state.get(table->id, std::string(fields[i])));
        if (table && std::ranges::all_of(values, [](double value) { return std::isfinite(value); }))
            visit(values);
    }
}

/// The ground goes on level beyond its two ends, to the edges of the view.
void drawGround(Canvas& canvas, QList<QPointF> surface)
{
    if (surface.size() < 2)
        return;
    if (surface.first().x() > surface.last().x())
        std::ranges::reverse(surface);
    const QRectF& area = canvas.area;
    surface.prepend({std::min(area.left(), surface.first().x()) - 9, surface.first().y()});
    surface.append({std::max(area.right(), surface.last().x()) + 9, surface.last().y()});
    const auto lowered = [&surface](double pixels) {
        QList<QPointF> points = surface;
        for (QPointF& point : points)
            point.ry() += pixels;
        return points;
    };
    const bool isIndoors = canvas.session.stage().backdrop == Backdrop::Room;
    const QList<QPointF> underside{{surface.last().x(), area.bottom()}, {surface.first().x(), area.bottom()}};
    const QList<QPointF> top = lowered(canvas.slack());
    QList<QPointF> turf = lowered(canvas.slack() + 7 * canvas.scale);
    std::ranges::reverse(turf);
    canvas.fill(shape::Polygon{top + underside}, Colour::Earth);
    canvas.fill(shape::Polygon{top + turf}, isIndoors ? Colour::Wood : Colour::Grass);
    canvas.add(shape::Line{top}, canvas.pen({Colour::Text, 0.4}, 1.2));
}

void drawTerrain(Canvas& canvas, const StageItem& item)
{
    const State& state = canvas.session.moment().state;
    const QRectF stage = canvas.map.stage();
    if (const auto ground = canvas.number(item, "ground"))
        drawGround(canvas, {canvas.map.toScreen({stage.left(), *ground}),
                            canvas.map.toScreen({stage.right(), *ground})});
    QList<QPointF> surface;
    forEachRecord(state, canvas.formula(item, "points"), std::array{"x", "y"},
                  [&](const auto& point) { surface << canvas.map.toScreen({point[0], point[1]}); });
    drawGround(canvas, surface);
    const auto drawLedge = [&](const auto& ledge) {
        const QPointF from = canvas.map.toScreen({ledge[0], ledge[2]});
        const QPointF to = canvas.map.toScreen({ledge[1], ledge[2]});
        const auto slab = [&](double depth) {
            return QRectF(from, to + QPointF(0, depth * canvas.scale)).normalized();
        };
        canvas.add(shape::Box{slab(13), 4 * canvas.scale}, canvas.pen({Colour::Text, 0.4}, 1.2),
                   Colour::Earth);
        canvas.fill(shape::Box{slab(6), 3 * canvas.scale}, Colour::Grass);
        canvas.reserve(slab(13));
    };
    forEachRecord(state, canvas.formula(item, "ledges"), std::array{"left", "right", "y"}, drawLedge);
}

} // namespace

ItemKind terrainItem()
{
    return {.name = "terrain",
            .title = QT_TRANSLATE_NOOP("StagePage", "Ground"),
            .usualKeys =
                [](const NewPlace& at) {
                    return QVariantMap{{"ground", at.height == 0 ? QVariant(0) : at.along(0.9)}};
                },

            .optional = {"ground", "points", "ledges"},
            .isScenery = true,
            .draw = &drawTerrain};
}

} // namespace framewise
