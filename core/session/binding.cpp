#include "core/session/binding.h"

namespace framewise {
namespace {

/// `vy` for both `vy` and `b.vy`; empty for anything that is not a variable.
QString lastName(const Formula& formula)
{
    const auto& path = formula.path();
    const auto* name = path ? std::get_if<std::string>(&path->back()) : nullptr;
    return name ? QString::fromStdString(*name) : QString();
}

} // namespace

Binding bindingOf(const Runs& runs, const State& state, int followed)
{
    const Lesson& lesson = runs.lesson();
    Binding binding{followed, {}, {}};
    QHash<QString, Quantity>& quantities = binding.quantities;
    for (const StageItem& item : lesson.stageOf(runs.shownVariant()).items) {
        if (item.kind->angleKey) {
            quantities[lastName(item.formulas.value(QLatin1String(item.kind->angleKey)))] = Quantity::Angle;
            quantities[QStringLiteral("cos")] = Quantity::VelocityX;
            quantities[QStringLiteral("sin")] = Quantity::VelocityY;
        }
    }
    const auto isMissing = [&](const QString& name) {
        return !runs.shown().program()->assigns(name) && name != u"frame" &&
               isNil(state.at({name.toStdString()}));
    };
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        Motion motion = lesson.motion(axis, runs.shownVariant());
        for (Formula* formula :
             {&motion.position, &motion.velocity, &motion.reference, &motion.step, &motion.wrap})
            *formula = lesson.bound(*formula, followed);
        for (Formula* formula : {&motion.position, &motion.velocity, &motion.reference}) {
            if (std::ranges::any_of(formula->names(), isMissing))
                *formula = {};
        }
        const bool across = axis == Axis::Horizontal;
        quantities[lastName(motion.position)] = across ? Quantity::X : Quantity::Y;
        quantities[lastName(motion.velocity)] = across ? Quantity::VelocityX : Quantity::VelocityY;
        binding.motions[static_cast<std::size_t>(axis)] = std::move(motion);
    }
    quantities.remove({});
    return binding;
}

QList<Formula> watchedFormulas(const Runs& runs, int followed, const QList<Formula>& others)
{
    const Lesson& lesson = runs.lesson();
    QList<Formula> formulas = others;
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        const Motion& motion = lesson.motion(axis, runs.setup().variant);
        formulas << motion.position << motion.velocity << motion.step << motion.reference;
    }
    for (const StageItem& item : lesson.stageOf(runs.setup().variant).items) {
        for (const char* key : item.kind->traced)
            formulas << item.formulas.value(QLatin1String(key));
    }
    formulas.removeIf([](const Formula& formula) { return formula.literal().has_value(); });
    for (Formula& formula : formulas)
        formula = lesson.bound(formula, followed);
    return formulas;
}

} // namespace framewise
