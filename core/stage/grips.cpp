#include "core/stage/grips.h"

namespace framewise {

Edits::Values valuesOfGrip(const Session& session, const StageItem& grip, QPointF pointer)
{
    const Lookup lookup = [&](const Path& path) {
        if (path == Path{std::string("pointer_x")})
            return Value(pointer.x());
        return path == Path{std::string("pointer_y")} ? Value(pointer.y()) : session.moment().state.at(path);
    };
    const std::vector<Control>& controls = session.lesson().controls;
    Edits::Values values;
    for (auto it = grip.assignments.begin(); it != grip.assignments.end(); ++it) {
        double number = toPlotted(session.calculator().evaluate(*it, lookup, session.moment().cursor.frame));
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
