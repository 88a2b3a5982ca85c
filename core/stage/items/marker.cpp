#include "core/stage/canvas.h"

namespace framewise {
namespace {

void drawMarker(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    if (!place || !canvas.area.contains(canvas.map.toScreen(*place)))
        return;
    const QPointF centre = canvas.map.toScreen(*place);
    const double size = 8 * canvas.scale;
    const Ink ink = canvas.inkOf(item, Colour::Good);
    if (item.form == u"flag") {
        const QPointF top = centre - QPointF(0, 4.6 * size);
        canvas.line(centre, top, canvas.pen(Colour::Muted, 2.5));
        canvas.fill(shape::Polygon{{top, top + QPointF(2.8, 0.9) * size, top + QPointF(0, 1.9) * size}},
                    Ink::paint(item.colour.value_or(Quantity::X)));
        canvas.reserve(QRectF(top, centre + QPointF(2.8 * size, 0)));
        canvas.label(canvas.textOf(item), ink, top, {0, -1}, 3);
        return;
    }
    canvas.add(shape::Disc{centre, 1.5 * size}, canvas.pen(ink, 2.5), {Colour::Card, 0.8});
    canvas.add(shape::Disc{centre, 0.8 * size}, canvas.pen(ink, 2.5));
    canvas.fill(shape::Disc{centre, 0.25 * size}, ink);
    canvas.reserve(boundsOf(centre, 1.5 * size));
    canvas.label(canvas.textOf(item), ink, centre, {0, 1}, 15);
}

} // namespace

ItemKind markerItem()
{
    return {.name = "marker",
            .title = QT_TRANSLATE_NOOP("StagePage", "Target"),
            .usualKeys = [](const NewPlace& at) { return QVariantMap{{"x", at.across(0.8)}, {"y", at.y()}}; },
            .offeredForms = {"flag"},

            .required = {"x", "y"},
            .formKey = "shape",
            .forms = {"target", "flag"},
            .text = ItemKind::TextKey::Optional,
            .draw = &drawMarker};
}

} // namespace framewise
