#include "core/stage/grips.h"

namespace framewise {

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
