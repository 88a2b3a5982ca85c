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

Edits::Values valuesOfGrip(const Session& session, const StageItem& grip, QPointF pointer)
{
    const auto lookup = [&](const Path& path) -> std::optional<Value> {
        if (path == Path{std::string("pointer_x")})
            return pointer.x();
        return path == Path{std::string("pointer_y")} ? std::optional<Value>(pointer.y()) : std::nullopt;
    };
    const std::vector<Control>& controls = session.lesson().controls;
    Edits::Values values;
    for (auto it = grip.assignments.begin(); it != grip.assignments.end(); ++it) {
        double number = toPlotted(session.evaluateWith(*it, lookup));
        if (!std::isfinite(number))
            continue;
        const auto slider = std::ranges::find(controls, it.key(), &Control::variable);
        if (slider == controls.end() || slider->kind != Control::Kind::Slider) {
            number = roundedForDisplay(number, 3);
        } else {
            number = slider->minimum +
                     std::round((number - slider->minimum) / slider->increment) * slider->increment;
            number = roundedForDisplay(std::clamp(number, slider->minimum, slider->maximum), 10);
        }
        values.emplace_back(it.key(), fromNumber(number));
    }
    return values;
}

} // namespace framewise
