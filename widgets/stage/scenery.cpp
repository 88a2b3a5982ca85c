#include "widgets/stage/items.h"

#include <cmath>

namespace framewise {
namespace {

/// Visits the named fields of each table in a list, where all are finite numbers.
template <std::size_t count, typename Visit>
void forEachRecord(const Canvas& canvas, const Formula& list, const std::array<const char*, count>& fields,
                   Visit visit)
{
    const State& state = canvas.session.moment().state;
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

void drawGround(Canvas& canvas, const QPolygonF& surface)
{
    if (surface.size() < 2)
        return;
    const QRectF screen = canvas.map.screen();
    QPainter& painter = canvas.painter;
    painter.save();
    painter.setClipRect(screen, Qt::IntersectClip);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(canvas.colours.good, 0.14));
    painter.drawPolygon(QPolygonF(surface) << QPointF(surface.last().x(), screen.bottom())
                                           << QPointF(surface.first().x(), screen.bottom()));
    painter.setPen(canvas.pen(canvas.colours.muted, 2.5));
    painter.drawPolyline(surface);
    painter.restore();
}

} // namespace

void drawWalls(Canvas& canvas, const StageItem& item)
{
    const QRectF screen = canvas.map.screen();
    const auto edge = [&](const char* key, bool across) -> std::optional<double> {
        const auto value = canvas.number(item, key);
        if (!value)
            return std::nullopt;
        const QPointF point = canvas.map.toScreen({*value, *value});
        return across ? point.x() : point.y();
    };
    const auto left = edge("left", true);
    const auto right = edge("right", true);
    const auto top = edge("top", false);
    const auto bottom = edge("bottom", false);
    const QRectF room(QPointF(left.value_or(screen.left()), top.value_or(screen.top())),
                      QPointF(right.value_or(screen.right()), bottom.value_or(screen.bottom())));
    const QColor solid = withAlpha(canvas.colours.faint, 0.16);
    for (const QRectF& outside : {QRectF(screen.topLeft(), QPointF(room.left(), screen.bottom())),
                                  QRectF(QPointF(room.right(), screen.top()), screen.bottomRight()),
                                  QRectF(QPointF(room.left(), screen.top()), room.topRight()),
                                  QRectF(room.bottomLeft(), QPointF(room.right(), screen.bottom()))}) {
        if (outside.width() > 1 && outside.height() > 1)
            canvas.painter.fillRect(outside & screen, solid);
    }
    // Rectangles, because stroking lines this long is slow.
    const double half = 1.25 * canvas.scale;
    const auto wall = [&](bool given, QPointF from, QPointF to) {
        const QRect bar = QRectF(from, to).normalized().adjusted(-half, -half, half, half).toRect();
        if (given) {
            canvas.painter.fillRect(bar, canvas.colours.muted);
            canvas.reserve(bar);
        }
    };
    wall(left.has_value(), room.topLeft(), room.bottomLeft());
    wall(right.has_value(), room.topRight(), room.bottomRight());
    wall(top.has_value(), room.topLeft(), room.topRight());
    wall(bottom.has_value(), room.bottomLeft(), room.bottomRight());
}

void drawTerrain(Canvas& canvas, const StageItem& item)
{
    const QRectF stage = canvas.map.stage();
    if (const auto ground = canvas.number(item, "ground"))
        drawGround(canvas, {canvas.map.toScreen({stage.left(), *ground}),
                            canvas.map.toScreen({stage.right(), *ground})});
    QPolygonF surface;
    forEachRecord(canvas, canvas.formula(item, "points"), std::array{"x", "y"},
                  [&](const auto& point) { surface << canvas.map.toScreen({point[0], point[1]}); });
    drawGround(canvas, surface);
    forEachRecord(canvas, canvas.formula(item, "ledges"), std::array{"left", "right", "y"},
                  [&](const auto& ledge) {
                      const QPointF from = canvas.map.toScreen({ledge[0], ledge[2]});
                      const QPointF to = canvas.map.toScreen({ledge[1], ledge[2]});
                      canvas.painter.fillRect(QRectF(from, to + QPointF(0, 8 * canvas.scale)).normalized(),
                                              withAlpha(canvas.colours.good, 0.25));
                      canvas.line(from, to, canvas.pen(canvas.colours.muted, 2.5));
                  });
}

void drawBox(Canvas& canvas, const StageItem& item)
{
    const auto left = canvas.number(item, "left");
    const auto right = canvas.number(item, "right");
    const auto top = canvas.number(item, "top");
    const auto bottom = canvas.number(item, "bottom");
    if (!left || !right || !top || !bottom)
        return;
    const QRectF box =
        QRectF(canvas.map.toScreen({*left, *top}), canvas.map.toScreen({*right, *bottom})).normalized() &
        canvas.map.screen();
    canvas.painter.setPen(canvas.pen(canvas.colours.muted, 2));
    canvas.painter.setBrush(withAlpha(canvas.colours.faint, 0.3));
    canvas.painter.drawRect(box);
    canvas.label(canvas.session.fill(item.text), canvas.colours.muted, {box.center().x(), box.top()}, {0, -1},
                 3);
}

void drawMarker(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    if (!place)
        return;
    const QPointF centre = canvas.map.toScreen(*place);
    const double size = 8 * canvas.scale;
    const QPen pen = canvas.pen(canvas.colours.good, 2);
    for (const QPointF arm : {QPointF(1.5 * size, 0), QPointF(0, 1.5 * size)})
        canvas.line(centre - arm, centre + arm, pen);
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawEllipse(centre, size, size);
    canvas.reserve(QRectF(centre - QPointF(size, size), QSizeF(2, 2) * size));
    canvas.label(canvas.session.fill(item.text), canvas.colours.good, centre, {0, 1}, 14);
}

void drawLabel(Canvas& canvas, const StageItem& item)
{
    if (const auto place = canvas.place(item))
        canvas.label(canvas.session.fill(item.text), canvas.colours.muted, canvas.map.toScreen(*place));
}

void drawCurve(Canvas& canvas, const StageItem& item)
{
    constexpr int segments = 48;
    const auto from = canvas.number(item, "from");
    const auto to = canvas.number(item, "to");
    // The whole path would give away a prediction.
    if (!from || !to || canvas.session.ceiling())
        return;
    const Formula x = canvas.formula(item, "x");
    const Formula y = canvas.formula(item, "y");
    const State& state = canvas.session.moment().state;
    QPolygonF points;
    for (int i = 0; i <= segments; ++i) {
        const double t = std::lerp(*from, *to, static_cast<double>(i) / segments);
        const Lookup lookup = [&](const Path& path) {
            return path == Path{std::string("t")} ? Value(t) : state.at(path);
        };
        Calculator& calculator = canvas.session.calculator();
        const QPointF point(toPlotted(calculator.evaluate(x, lookup)),
                            toPlotted(calculator.evaluate(y, lookup)));
        if (std::isfinite(point.x() + point.y()))
            points << canvas.map.toScreen(point);
    }
    canvas.painter.save();
    canvas.painter.setClipRect(canvas.map.screen(), Qt::IntersectClip);
    canvas.painter.setPen(canvas.pen(withAlpha(canvas.colours.faint, 0.35), 5));
    canvas.painter.drawPolyline(points);
    canvas.painter.restore();
    if (!points.isEmpty() && canvas.area.contains(points[points.size() / 2]))
        canvas.label(canvas.session.fill(item.text), canvas.colours.muted, points[points.size() / 2],
                     {1, -1});
}

} // namespace framewise
