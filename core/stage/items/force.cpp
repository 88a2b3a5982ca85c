#include "core/stage/canvas.h"

namespace framewise {
namespace {

void drawForce(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    const QPointF force(canvas.number(item, "dx").value_or(0), canvas.number(item, "dy").value_or(0));
    if (!place || roundedForDisplay(force.manhattanLength()) == 0 ||
        !canvas.area.contains(canvas.map.toScreen(*place)))
        return;
    const QPointF tail = canvas.map.toScreen(*place);
    const QPointF tip = canvas.map.toScreen(*place + force * canvas.number(item, "scale").value_or(1));
    const Ink ink = canvas.inkOf(item, Colour::Keyword);
    if (!std::isfinite(tip.x() + tip.y()))
        return;
    // The pale edge keeps it clear of the body that it starts in.
    canvas.line(tail, tail + (tip - tail) * 0.6, canvas.pen({Colour::Card, 0.85}, 8));
    canvas.arrow(tail, tip, ink, 5);
    canvas.label(canvas.textOf(item), ink, tip, canvas.map.turned(force), 4);
}

} // namespace

ItemKind forceItem()
{
    return {.name = "force",
            .title = QT_TRANSLATE_NOOP("StagePage", "Force arrow"),
            .usualKeys =
                [](const NewPlace& at) {
                    return QVariantMap{
                        {"x", at.x()}, {"y", at.y()}, {"dx", at.size(3)}, {"text", QObject::tr("Force")}};
                },

            .required = {"x", "y"},
            .optional = {"dx", "dy", "scale"},
            .text = ItemKind::TextKey::Optional,
            .isMirroredByPin = true,
            .draw = &drawForce};
}

} // namespace framewise
