#include "core/stage/canvas.h"

namespace framewise {
namespace {

void drawLabel(Canvas& canvas, const StageItem& item)
{
    if (const auto place = canvas.place(item))
        canvas.label(canvas.session.fill(item.text), Colour::Muted, canvas.map.toScreen(*place));
}

} // namespace

ItemKind labelItem()
{
    return {.name = "label", .required = {"x", "y"}, .text = ItemKind::TextKey::Required, .draw = &drawLabel};
}

} // namespace framewise
