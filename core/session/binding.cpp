#include "core/session/binding.h"

namespace framewise {
namespace {

/// The last name in a variable's path, such as `vy` for both `vy` and `b.vy`. It is empty for a formula that
/// is not a variable.
QString lastName(const Formula& formula)
{
    const auto& path = formula.path();
    const auto* name = path ? std::get_if<std::string>(&path->back()) : nullptr;
    return name ? QString::fromStdString(*name) : QString();
}

} // namespace

int slotOfSubject(const Runs& runs, const State& state)
{
    const Subject& subject = runs.subject();
    return subject.birth ? slotOf(state.entries(subject.list), identityIn(runs.shown().alias().path.back()))
                         : subject.number;
}

Binding bindingOf(const Runs& runs, const State& state, int lastSlot)
{
    const Lesson& lesson = runs.lesson();
    const Subject& subject = runs.subject();
    const int slot = slotOfSubject(runs, state);
    Binding binding{slot > 0 ? slot : lastSlot, slot > 0, slot > 0 ? subject.under(Integer{slot}) : Alias(),
                    lesson.bodiesOf(runs.shownVariant())};
    const auto bind = [&](const Formula& formula) {
        return formula.resolved(runs.shown().alias(), binding.shown);
    };
    QHash<QString, Quantity>& quantities = binding.quantities;
    for (const StageItem& item : lesson.stageOf(runs.shownVariant()).items) {
        if (item.kind->angleKey) {
            quantities[lastName(item.formulas.value(QLatin1String(item.kind->angleKey)))] = Quantity::Angle;
            quantities[QStringLiteral("cos")] = Quantity::VelocityX;
            quantities[QStringLiteral("sin")] = Quantity::VelocityY;
        }
    }
    const std::vector<StageItem>& items = lesson.stageOf(runs.shownVariant()).items;
    const auto first = std::ranges::find_if(items, [](const StageItem& item) { return item.kind->isBody; });
    if (first != items.end() && first->formulas.contains("radius") && runs.shown().lastFrame() >= 0)
        binding.usualRadius =
            toNumber(runs.shown().valueAt(0, lesson.bound(first->formulas["radius"]))).value_or(10);

    const auto isMissing = [&](const QString& name) {
        return !runs.shown().project().assigns(name) && name != u"frame" &&
               name.toStdString() != subject.name && isNil(state.at({name.toStdString()}));
    };
    for (Body& body : binding.bodies) {
        for (Motion& motion : body.motions) {
            for (Formula* formula : {&motion.position, &motion.velocity, &motion.reference})
                *formula = std::ranges::any_of(formula->names(), isMissing) ? Formula() : bind(*formula);
            // Each run knows its own step, which a pinned one may take in another way.
            if (motion.timeStep == runs.shown().columns().timing.step)
                motion.timeStep = {};
            const bool across = &motion == &body.along(Axis::Horizontal);
            const bool byBody = binding.bodies.size() > 1;
            // `ball.x` and `stone.x` end alike, so neither has its body's colour in the code.
            if (byBody && motion.position.text().contains(u'.'))
                continue;
            quantities[lastName(motion.position)] = byBody ? body.colour : across ? Quantity::X : Quantity::Y;
            quantities[lastName(motion.velocity)] = byBody   ? body.colour
                                                    : across ? Quantity::VelocityX
                                                             : Quantity::VelocityY;
        }
    }
    binding.followed =
        binding.bodies[lesson.crowd ? 0 : std::min<std::size_t>(subject.number, binding.bodies.size()) - 1];
    for (std::size_t axis = 0; subject.shape && axis < 2; ++axis) {
        binding.followed.motions[axis] = {bind(subject.position[axis]), bind(subject.velocity[axis])};
        quantities[lastName(subject.position[axis])] = axis == 0 ? Quantity::X : Quantity::Y;
        quantities[lastName(subject.velocity[axis])] = axis == 0 ? Quantity::VelocityX : Quantity::VelocityY;
    }
    quantities.remove({});
    return binding;
}

} // namespace framewise
