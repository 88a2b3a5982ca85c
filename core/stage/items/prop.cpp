#include "core/stage/canvas.h"
#include "core/stage/sprites.h"

namespace framewise {
namespace {

void drawProp(Canvas& canvas, const StageItem& item)
{
    const auto stagePlace = canvas.place(item);
    if (!stagePlace)
        return;
    const QPointF place = canvas.map.toScreen(*stagePlace);
    const double radius = std::abs(canvas.map.length(canvas.number(item, "radius").value_or(10)));
    const QRectF outline = outlineOf(item, place, radius);
    if (!canvas.area.intersects(outline))
        return;
    const Quantity colour = item.colour.value_or(Quantity::Other);
    canvas.fill(spriteOf(canvas, item, place, radius), Ink::paint(colour));
    canvas.reserve(outline);
    canvas.label(canvas.textOf(item), colour, {place.x(), outline.top()}, {0, -1}, 3);
}

} // namespace

ItemKind propItem()
{
    return {.name = "prop",
            .title = QT_TRANSLATE_NOOP("StagePage", "Scenery"),
            .usualKeys =
                [](const NewPlace& at) {
                    return QVariantMap{
                        {"x", at.across(0.2)}, {"y", at.y()}, {"radius", at.size()}, {"colour", "grey"}};
                },

            .required = {"x", "y"},
            .optional = {"radius", "angle", "facing", "stretch_x", "stretch_y"},
            .formKey = "shape",
            .forms = spriteForms(),
            .text = ItemKind::TextKey::Optional,
            .draw = &drawProp};
}

} // namespace framewise
