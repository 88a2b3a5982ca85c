#include "core/stage/canvas.h"

namespace framewise {
namespace {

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
    canvas.add(shape::Box{box}, canvas.pen(Colour::Muted, 2), {Colour::Faint, 0.3});
    canvas.label(canvas.session.fill(item.text), Colour::Muted, {box.center().x(), box.top()}, {0, -1}, 3);
}

} // namespace

ItemKind boxItem()
{
    return {.name = "box",
            .required = {"left", "right", "top", "bottom"},
            .text = ItemKind::TextKey::Optional,
            .draw = &drawBox};
}

} // namespace framewise
