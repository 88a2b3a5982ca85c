#include "core/stage/canvas.h"

namespace framewise {
namespace {

void drawLabel(Canvas& canvas, const StageItem& item)
{
    if (const auto place = canvas.place(item); place && canvas.area.contains(canvas.map.toScreen(*place)))
        canvas.label(canvas.textOf(item), canvas.inkOf(item, Colour::Muted), canvas.map.toScreen(*place));
}

} // namespace

ItemKind labelItem()
{
    return {.name = "label",
            .title = QT_TRANSLATE_NOOP("StagePage", "Label"),
            .usualKeys =
                [](const NewPlace& at) {
                    return QVariantMap{{"x", at.x()}, {"y", at.along(0.75)}, {"text", QObject::tr("Label")}};
                },
            .required = {"x", "y"},
            .text = ItemKind::TextKey::Required,
            .draw = &drawLabel};
}

} // namespace framewise
