#include "core/stage/canvas.h"

namespace framewise {
namespace {

void drawMarker(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    if (!place)
        return;
    const QPointF centre = canvas.map.toScreen(*place);
    const double size = 8 * canvas.scale;
    const Stroke pen = canvas.pen(Colour::Good, 2);
    for (const QPointF arm : {QPointF(1.5 * size, 0), QPointF(0, 1.5 * size)})
        canvas.line(centre - arm, centre + arm, pen);
    canvas.add(shape::Disc{centre, size}, pen);
    canvas.reserve(boundsOf(centre, size));
    canvas.label(canvas.session.fill(item.text), Colour::Good, centre, {0, 1}, 14);
}

} // namespace

ItemKind markerItem()
{
    return {
        .name = "marker", .required = {"x", "y"}, .text = ItemKind::TextKey::Optional, .draw = &drawMarker};
}

} // namespace framewise
