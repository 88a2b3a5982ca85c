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
        canvas.area.adjusted(-9, -9, 9, 9);
    if (box.isNull())
        return;
    canvas.add(shape::Box{box, 3 * canvas.scale}, canvas.pen({Colour::Text, 0.45}, 1.5),
               item.colour ? Ink::paint(*item.colour) : Colour::Wood);
    canvas.reserve(box);
    canvas.label(canvas.textOf(item), canvas.inkOf(item, Colour::Muted), {box.center().x(), box.top()},
                 {0, -1}, 3);
}

} // namespace

ItemKind boxItem()
{
    return {.name = "box",
            .title = QT_TRANSLATE_NOOP("StagePage", "Obstacle"),
            .usualKeys =
                [](const NewPlace& at) {
                    return QVariantMap{{"left", at.across(0.7)},
                                       {"right", at.across(0.8)},
                                       {"top", at.along(0.4)},
                                       {"bottom", at.along(0.6)}};
                },

            .required = {"left", "right", "top", "bottom"},
            .text = ItemKind::TextKey::Optional,
            .draw = &drawBox};
}

} // namespace framewise
