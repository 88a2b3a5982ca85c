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

/// Its velocity is measured: how far it was drawn from where it was the frame before.
Body bodyOfShape(const Runs& runs, const ShapeKey& shape)
{
    const double step = runs.lesson().inSeconds ? runs.secondsPerFrame() : 1;
    const auto motion = [&](bool isAcross) {
        return Motion{Formula(Formula::ShapePart{shape, isAcross, 0}),
                      Formula(Formula::ShapePart{shape, isAcross, step}),
                      Formula(QString::fromStdString(exactNumber(step)))};
    };
    return {.motions = {motion(true), motion(false)}};
}

} // namespace

std::optional<ShapeKey> sameShapeIn(const Screen& now, const Screen& before, const ShapeKey& shape)
{
    const auto old = std::ranges::find(before.calls, shape, &DrawingCall::key);
    const ShapeKey latest = old == before.calls.end() ? shape : old->key;
    const auto number = static_cast<std::size_t>(old - before.calls.begin());
    if (old != before.calls.end() && now.calls.size() == before.calls.size()) {
        const DrawingCall& call = now.calls[number];
        if (call.shape.kind == old->shape.kind && call.key.place.file == shape.place.file &&
            call.key.amongAll == latest.amongAll)
            return call.key;
    }
    const auto found = std::ranges::find_if(now.calls, [&latest](const DrawingCall& call) {
        return call.key.place == latest.place && call.key.amongAll == latest.amongAll;
    });
    return found == now.calls.end() ? std::nullopt : std::optional(found->key);
}

Binding bindingOf(const Runs& runs, const State& state, const Member& followed,
                  const std::optional<ShapeKey>& shape)
{
    const Lesson& lesson = runs.lesson();
    Binding binding{followed,
                    lesson.bodiesOf(runs.shownVariant()),
                    {},
                    shape,
                    shape ? bodyOfShape(runs, *shape) : Body()};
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
               isNil(state.at({name.toStdString()}));
    };
    for (Body& body : binding.bodies) {
        for (Motion& motion : body.motions) {
            for (Formula* formula :
                 {&motion.position, &motion.velocity, &motion.reference, &motion.timeStep, &motion.wrap})
                *formula = lesson.bound(*formula, followed);
            for (Formula* formula : {&motion.position, &motion.velocity, &motion.reference}) {
                if (std::ranges::any_of(formula->names(), isMissing))
                    *formula = {};
            }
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
    if (shape && !quantities.contains(QStringLiteral("x")))
        quantities.insert({{"x", Quantity::X},
                           {"y", Quantity::Y},
                           {"vx", Quantity::VelocityX},
                           {"vy", Quantity::VelocityY}});
    quantities.remove({});
    return binding;
}

Member memberAt(const Runs& runs, const Moment& moment, Member member)
{
    const Path list = runs.lesson().crowd.value_or(Crowd()).list;
    const State::Table& members = moment.state.entries(list);
    if (const int slot = slotOf(members, member.identity); slot > 0)
        return {slot, member.identity, member.moves || slot != member.slot};

    member = {std::clamp(member.slot, 1, std::max(static_cast<int>(members.size()), 1))};
    const Formula inSlot(QString::fromStdString(childText(pathText(list), Integer{member.slot})));
    const auto identityOf = [](const Value& value) {
        const auto* table = std::get_if<TableRef>(&value);
        return table ? table->identity : 0;
    };
    member.identity = identityOf(moment.state.at(inSlot.path().value_or(Path())));
    // A script that makes its tables anew in each frame has only the slot to go by.
    const bool lasts =
        moment.explanation && slotOf(moment.explanation->start.entries(list), member.identity) > 0;
    member.moves = lasts && identityOf(runs.shown().valueAt(0, inSlot)) != member.identity;
    return member;
}

Member memberWithinFrame(const Runs& runs, const Moment& moment, Member member)
{
    const auto& crowd = runs.lesson().crowd;
    if (!crowd || member.identity == 0 || !moment.explanation)
        return member;
    const State::Table& atStart = moment.explanation->start.entries(crowd->list);
    Path slot = crowd->list;
    slot.emplace_back(Integer{member.slot});
    const Value inSlot = moment.state.at(slot);
    const auto* table = std::get_if<TableRef>(&inSlot);
    member.moves =
        member.moves || (table && table->identity != member.identity &&
                         slotOf(atStart, table->identity) > 0 && slotOf(atStart, member.identity) > 0);
    if (const int now = slotOf(moment.state.entries(crowd->list), member.identity); member.moves && now > 0)
        member.slot = now;
    return member;
}

QList<Formula> watchedFormulas(const Runs& runs, const Member& followed, const QList<Formula>& others)
{
    const Lesson& lesson = runs.lesson();
    QList<Formula> formulas = others;
    for (const Body& body : lesson.bodiesOf(runs.recipe().variant)) {
        for (const Motion& motion : body.motions)
            formulas << motion.position << motion.velocity << motion.timeStep << motion.reference;
    }
    for (const StageItem& item : lesson.stageOf(runs.recipe().variant).items) {
        for (const char* key : item.kind->traced)
            formulas << item.formulas.value(QLatin1String(key));
    }
    formulas.removeIf([](const Formula& formula) { return formula.literal().has_value(); });
    for (Formula& formula : formulas)
        formula = lesson.bound(formula, followed);
    return formulas;
}

} // namespace framewise
