#include "core/stage/canvas.h"

namespace framewise {
namespace {

void drawCurve(Canvas& canvas, const StageItem& item)
{
    constexpr int segments = 72;
    const auto from = canvas.number(item, "from");
    const auto to = canvas.number(item, "to");
    // The whole path would give away a prediction.
    if (!from || !to || canvas.session.ceiling())
        return;
    const Formula x = canvas.formula(item, "x");
    const Formula y = canvas.formula(item, "y");
    QList<QPointF> points;
    for (int i = 0; i <= segments; ++i) {
        const double t = std::lerp(*from, *to, static_cast<double>(i) / segments);
        const auto lookup = [t](const Path& path) {
            return path == Path{std::string("t")} ? std::optional<Value>(t) : std::nullopt;
        };
        const QPointF point(toPlotted(canvas.session.evaluateWith(x, lookup)),
                            toPlotted(canvas.session.evaluateWith(y, lookup)));
        if (std::isfinite(point.x() + point.y()))
            points << canvas.map.toScreen(point);
    }
    const Ink ink = canvas.inkOf(item, Colour::Muted);
    canvas.add(shape::Line{points}, canvas.pen(ink.faded(0.35), 5));
    if (!points.isEmpty() && canvas.area.contains(points[points.size() / 2]))
        canvas.label(canvas.textOf(item), ink, points[points.size() / 2], {1, -1});
}

} // namespace

ItemKind curveItem()
{
    return {.name = "curve",
            .title = QT_TRANSLATE_NOOP("StagePage", "Path"),

            .required = {"x", "y", "from", "to"},
            .text = ItemKind::TextKey::Optional,
            .draw = &drawCurve};
}

} // namespace framewise
