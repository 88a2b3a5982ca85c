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

void drawGround(Canvas& canvas, const QList<QPointF>& surface)
{
    if (surface.size() < 2)
        return;
    const QRectF screen = canvas.clip = canvas.map.screen();
    const QList<QPointF> underside{{surface.last().x(), screen.bottom()},
                                   {surface.first().x(), screen.bottom()}};
    canvas.fill(shape::Polygon{surface + underside}, {Colour::Good, 0.14});
    canvas.add(shape::Line{surface}, canvas.pen(Colour::Muted, 2.5));
    canvas.clip = canvas.area;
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
    forEachRecord(state, canvas.formula(item, "ledges"), std::array{"left", "right", "y"},
                  [&](const auto& ledge) {
                      const QPointF from = canvas.map.toScreen({ledge[0], ledge[2]});
                      const QPointF to = canvas.map.toScreen({ledge[1], ledge[2]});
                      canvas.fill(shape::Box{QRectF(from, to + QPointF(0, 8 * canvas.scale)).normalized()},
                                  {Colour::Good, 0.25});
                      canvas.line(from, to, canvas.pen(Colour::Muted, 2.5));
                  });
}

} // namespace

ItemKind terrainItem()
{
    return {.name = "terrain", .optional = {"ground", "points", "ledges"}, .draw = &drawTerrain};
}

} // namespace framewise
