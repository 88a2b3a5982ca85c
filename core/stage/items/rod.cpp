#include "core/stage/canvas.h"

namespace framewise {
namespace {

void drawRod(Canvas& canvas, const StageItem& item)
{
    const auto line = canvas.reach(item);
    // A pinned run has its own rods and ropes, but a second set of measurements would only crowd the stage.
    const bool isSolid = item.form == u"rod" || item.form == u"rope";
    if (!line || line->length() < 0.5 || (canvas.pin && !isSolid))
        return;
    const QPointF aside = QPointF(line->dy(), -line->dx()) / line->length();
    const Ink ink = canvas.inkOf(item, Colour::Muted);
    if (isSolid) {
        canvas.line(line->p1(), line->p2(), canvas.pen(ink, item.form == u"rod" ? 5 : 2));
        canvas.add(shape::Disc{line->p1(), 4.5 * canvas.scale}, canvas.pen(Colour::Text, 2), Colour::Card);
    } else if (item.form == u"dashed") {
        canvas.line(line->p1(), line->p2(), canvas.pen(ink, 1.5, Stroke::Pattern::Dashed));
    } else {
        canvas.line(line->p1(), line->p2(), canvas.pen(ink, 2.5));
        for (const QPointF end : {line->p1(), line->p2()})
            canvas.line(end - aside * 6 * canvas.scale, end + aside * 6 * canvas.scale, canvas.pen(ink, 2.5));
    }
    canvas.reserveAlong(line->p1(), line->p2());
    if (canvas.area.contains(line->center()))
        canvas.label(canvas.textOf(item), ink, line->center(), aside, 5);
}

} // namespace

ItemKind rodItem()
{
    return {.name = "rod",
            .title = QT_TRANSLATE_NOOP("StagePage", "Rod"),
            .usualKeys =
                [](const NewPlace& at) {
                    return QVariantMap{{"x", at.across(0.2)},
                                       {"y", at.along(0.7)},
                                       {"to_x", at.across(0.4)},
                                       {"to_y", at.along(0.7)}};
                },

            .required = {"x", "y", "to_x", "to_y"},
            .formKey = "shape",
            .forms = {"rod", "rope", "dashed", "measure"},
            .text = ItemKind::TextKey::Optional,
            .isMirroredByPin = true,
            .draw = &drawRod};
}

} // namespace framewise
