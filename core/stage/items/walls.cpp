#include "core/stage/canvas.h"

namespace framewise {
namespace {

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
    for (const QRectF& outside : {QRectF(screen.topLeft(), QPointF(room.left(), screen.bottom())),
                                  QRectF(QPointF(room.right(), screen.top()), screen.bottomRight()),
                                  QRectF(QPointF(room.left(), screen.top()), room.topRight()),
                                  QRectF(room.bottomLeft(), QPointF(room.right(), screen.bottom()))}) {
        if (outside.width() > 1 && outside.height() > 1)
            canvas.fill(shape::Box{outside & screen}, {Colour::Faint, 0.16});
    }

    shape::Bars walls;
    const double half = 1.25 * canvas.scale;
    const auto wall = [&](bool given, QPointF from, QPointF to) {
        if (!given)
            return;
        walls.bars << QRectF(from, to).normalized().adjusted(-half, -half, half, half).toRect();
        canvas.reserve(walls.bars.last());
    };
    wall(left.has_value(), room.topLeft(), room.bottomLeft());
    wall(right.has_value(), room.topRight(), room.bottomRight());
    wall(top.has_value(), room.topLeft(), room.topRight());
    wall(bottom.has_value(), room.bottomLeft(), room.bottomRight());
    canvas.fill(std::move(walls), Colour::Muted);
}

} // namespace

ItemKind wallsItem()
{
    return {.name = "walls", .optional = {"left", "right", "top", "bottom"}, .draw = &drawWalls};
}

} // namespace framewise
