#include "core/stage/canvas.h"

namespace framewise {
namespace {

void drawGrip(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    if (!place || canvas.session.ceiling() || !canvas.hasText() ||
        !canvas.area.contains(canvas.map.toScreen(*place)))
        return;
    const QPointF centre = canvas.map.toScreen(*place);
    const double radius = 9 * canvas.scale;
    const Ink ink = canvas.inkOf(item, Colour::Text);
    canvas.add(shape::Disc{centre, radius}, canvas.pen(ink, 2.5), {Colour::Card, 0.9});
    canvas.fill(shape::Disc{centre, radius / 3}, ink);
    canvas.reserve(boundsOf(centre, radius));
    canvas.label(canvas.textOf(item), ink, centre, {1, -1}, 11);
    canvas.handles.push_back({.kind = Handle::Kind::Grip,
                              .position = centre,
                              .reach = 2.2 * radius,
                              .body = static_cast<int>(&item - canvas.session.stage().items.data())});
}

} // namespace

ItemKind gripItem()
{
    return {.name = "grip",
            .title = QT_TRANSLATE_NOOP("StagePage", "Ring to grab"),

            .required = {"x", "y"},
            .text = ItemKind::TextKey::Optional,
            .isGrip = true,
            .draw = &drawGrip};
}

} // namespace framewise
