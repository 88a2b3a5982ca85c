#include "core/stage/canvas.h"
#include <QtMath>

namespace framewise {
namespace {

/// Courses of blocks or boards, lined up with a corner of the room.
void drawMasonry(Canvas& canvas, const QRectF& part, QPointF origin, Colour material)
{
    if (part.width() < 1 || part.height() < 1)
        return;
    const QSizeF block = (material == Colour::Wood ? QSizeF(120, 12) : QSizeF(40, 19)) * canvas.scale;
    canvas.clip = part.toAlignedRect() & canvas.area.toAlignedRect();
    canvas.fill(shape::Box{canvas.clip}, material);
    shape::Bars joints;
    const QRect box = canvas.clip.toRect();
    for (int row = qFloor((box.top() - origin.y()) / block.height());
         origin.y() + row * block.height() < box.bottom(); ++row) {
        const int top = qRound(origin.y() + row * block.height());
        const double start = origin.x() + (row % 2 == 0 ? 0 : block.width() / 2);
        joints.bars << QRect(box.left(), top, box.width(), 1);
        for (int i = qCeil((box.left() - start) / block.width()); start + i * block.width() < box.right();
             ++i)
            joints.bars << QRect(qRound(start + i * block.width()), top, 1, qCeil(block.height()));
    }
    canvas.fill(std::move(joints), {material, 0.6});
    canvas.clip = canvas.area;
}

void drawWalls(Canvas& canvas, const StageItem& item)
{
    const QRectF area = canvas.area.adjusted(-9, -9, 9, 9);
    // `outward` is 1 for a wall at the right or the bottom of the screen.
    const auto edge = [&](const char* key, bool across, double outward) -> std::optional<double> {
        const auto value = canvas.number(item, key);
        if (!value)
            return std::nullopt;
        const QPointF point =
            canvas.map.toScreen({*value, *value}) + QPointF(outward, outward) * canvas.slack();
        return across ? std::clamp(point.x(), area.left(), area.right())
                      : std::clamp(point.y(), area.top(), area.bottom());
    };
    const auto left = edge("left", true, -1);
    const auto right = edge("right", true, 1);
    const auto top = edge("top", false, -1);
    const auto bottom = edge("bottom", false, 1);
    const QRectF room(QPointF(left.value_or(area.left()), top.value_or(area.top())),
                      QPointF(right.value_or(area.right()), bottom.value_or(area.bottom())));

    const Backdrop scene = canvas.session.stage().backdrop;
    const Colour sides = scene == Backdrop::Felt    ? Colour::Wood
                         : scene == Backdrop::Water ? Colour::Earth
                                                    : Colour::Stone;
    drawMasonry(canvas, {area.topLeft(), QPointF(area.right(), room.top())}, room.topLeft(), sides);
    drawMasonry(canvas, {QPointF(area.left(), room.top()), room.bottomLeft()}, room.topLeft(), sides);
    drawMasonry(canvas, {room.topRight(), QPointF(area.right(), room.bottom())}, room.topLeft(), sides);
    drawMasonry(canvas, {QPointF(area.left(), room.bottom()), area.bottomRight()}, room.bottomLeft(),
                scene == Backdrop::Room ? Colour::Wood : sides);

    shape::Bars faces;
    const double half = canvas.scale;
    const auto face = [&](bool given, QPointF from, QPointF to) {
        if (!given)
            return;
        faces.bars << QRectF(from, to).normalized().adjusted(-half, -half, half, half).toRect();
        canvas.reserve(faces.bars.last());
    };
    face(left.has_value(), room.topLeft(), room.bottomLeft());
    face(right.has_value(), room.topRight(), room.bottomRight());
    face(top.has_value(), room.topLeft(), room.topRight());
    face(bottom.has_value(), room.bottomLeft(), room.bottomRight());
    canvas.fill(std::move(faces), Colour::Muted);
}

} // namespace

ItemKind wallsItem()
{
    return {
        .name = "walls",
        .title = QT_TRANSLATE_NOOP("StagePage", "Walls"),
        .usualKeys =
            [](const NewPlace& at) { return QVariantMap{{"left", at.across(0)}, {"right", at.across(1)}}; },

        .optional = {"left", "right", "top", "bottom"},
        .isScenery = true,
        .draw = &drawWalls};
}

} // namespace framewise
