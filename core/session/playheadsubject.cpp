// How the playhead keeps to its subject as the cursor moves and the code changes.

#include "core/analysis/following.h"
#include "core/analysis/shapesubject.h"
#include "core/explanation/tablenamer.h"
#include "core/session/playhead.h"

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

/// The subject's number or slot in a state; 0 if it is not in its list.
int slotOfSubject(const Runs& runs, const State& state)
{
    const Subject& subject = runs.subject();
    return subject.birth ? slotOf(state.entries(subject.list), identityIn(runs.shown().alias().path.back()))
                         : subject.number;
}

/// `lastSlot` is where the subject was when it was last in its list.
Binding bindingOf(const Runs& runs, const State& state, int lastSlot)
{
    const Lesson& lesson = runs.lesson();
    const Subject& subject = runs.subject();
    const int slot = slotOfSubject(runs, state);
    Binding binding{slot > 0 ? slot : lastSlot, slot > 0, slot > 0 ? subject.under(Integer{slot}) : Alias(),
                    lesson.bodiesOf(runs.shownVariant())};
    const auto bind = [&](const Formula& formula) {
        return formula.resolved(runs.shown().alias(), binding.shown, *lesson.language, state.lookup());
    };
    QHash<QString, Quantity>& quantities = binding.quantities;
    const std::vector<StageItem>& items = lesson.stageOf(runs.shownVariant()).items;
    for (const StageItem& item : items) {
        if (item.kind->angleKey) {
            quantities[lastName(item.formulas.value(QLatin1String(item.kind->angleKey)))] = Quantity::Angle;
            quantities[QStringLiteral("cos")] = Quantity::VelocityX;
            quantities[QStringLiteral("sin")] = Quantity::VelocityY;
        }
    }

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
            // Nor can the `y` of a scene's `ball.pos.y` be told from that of `ball.v.y`.
            if ((byBody || runs.guess().framing) && motion.position.text().contains(u'.'))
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

std::optional<Path> pathOfTable(const State& state, Identity identity)
{
    const TableRef* table = state.tableWith(identity);
    return table ? parsePath(TableNamer(state).nameOf(table->id)) : std::nullopt;
}

QString anotherIsShown()
{
    return Playhead::tr(
        "This code makes no body when the one that you picked was made. The graphs now show another.");
}

} // namespace

void Playhead::follow(const Subject& subject)
{
    m_runs.follow(subject);
    bind();
}

Subject Playhead::subjectNumbered(int number) const
{
    const Lesson& lesson = m_runs.lesson();
    const Moment& moment = m_state.moment;
    if (!lesson.crowd)
        return lesson.subject(number);
    return memberInSlot(m_runs.shown(),
                        lesson.subject(std::clamp(number, 1, std::max(m_session.bodyCount(), 1))),
                        moment.state, moment.cursor.frame);
}

void Playhead::findSubject(const Moment& before, bool isNewRun)
{
    const Subject& old = m_runs.subject();
    const Subject subject = old.shape && isNewRun ? shapeInNewRun(before) : bodyInMoment(isNewRun);
    const Binding& binding = m_state.binding;
    const int slot = slotOfSubject(m_runs, m_state.moment.state);
    if (subject == old && old.isPicked && !old.shape && slot == 0 && binding.isPresent && !isNewRun)
        m_notices.send(
            {tr("The body that you picked is not in its list in this frame. The graphs stay with it.")});
    if (isNewRun || subject != old || slot != (binding.isPresent ? binding.slot : 0))
        follow(subject);
}

Subject Playhead::shapeInNewRun(const Moment& before) const
{
    Subject subject = m_runs.subject();
    const Moment& moment = m_state.moment;
    if (!before.screen || !moment.screen)
        return moment.screen ? subject : m_runs.lesson().subject();
    const auto old = std::ranges::find(before.screen->calls, subject.shape, &DrawingCall::key);
    const DrawingCall* call =
        old == before.screen->calls.end() ? nullptr : sameCallIn(*moment.screen, *before.screen, *old);
    subject.shape = call ? call->key : subject.shape;
    Run& run = m_runs.shown();
    const auto positionAlong = [&](std::size_t axis) {
        return run.valueAt(std::min(moment.screen->frame, run.lastFrame()), subject.position[axis]);
    };
    // A member is known by its birth, and another may now be drawn in its turn.
    if (subject.birth && !run.lacksSubject()) {
        const Identity member = identityIn(run.alias().path.back());
        subject.shape->owner = member != 0 ? member : ShapeKey::nobody;
        call = callOf(subject, *moment.screen, {toPlotted(positionAlong(0)), toPlotted(positionAlong(1))});
        subject.shape = call ? call->key : subject.shape;
    }
    const auto isLost = [&](std::size_t axis) {
        return !isDrawnValue(subject.position[axis]) && isNil(positionAlong(axis));
    };
    if (!call || !(isLost(0) || isLost(1)))
        return subject;
    if (run.lacksSubject())
        m_notices.send({anotherIsShown()});
    return subjectOfShape(run, *moment.screen, call->shape.number, m_runs.lesson().memberName());
}

void Playhead::findPinnedShape()
{
    const Subject& subject = m_runs.subject();
    const Moment& moment = m_state.moment;
    if (!moment.pinned || !subject.shape ||
        !(subject.isScaled || subject.isMagnified || std::ranges::any_of(subject.position, isDrawnValue)))
        return;
    if (const std::optional<Path> path = pathOfTable(moment.state, subject.shape->owner)) {
        const bool isMember = subject.birth && *path == m_state.binding.shown.path;
        const Identity theirs =
            identityIn(moment.pinned->state.at(isMember ? m_runs.pinned()->alias().path : *path));
        // A slot alone does not say that two runs have the same thing there.
        const bool isNamed = std::ranges::all_of(
            *path, [](const Value& key) { return std::holds_alternative<std::string>(key); });
        if (theirs != 0 && (isMember || isNamed || theirs == subject.shape->owner))
            m_runs.setPinnedOwner(theirs);
    }
}

Subject Playhead::bodyInMoment(bool isNewRun)
{
    const Subject& subject = m_runs.subject();
    const Moment& moment = m_state.moment;
    const Subject usual = m_runs.lesson().subject(subject.number);
    if (subject.shape || m_runs.showsStandIn() ||
        (usual.list.empty() && subject.number == usual.number && subject.list.empty()))
        return subject;
    if (usual.list.empty() || subject.list != usual.list || subject.name != usual.name)
        return subjectNumbered(subject.number);
    if (!subject.birth) {
        if (m_goesBySlot || moment.state.entries(subject.list).empty())
            return subject;
        Subject member = subjectNumbered(subject.number);
        m_goesBySlot = !member.birth && moment.cursor.atEnd();
        member.isPicked = subject.isPicked;
        return member;
    }
    if (isNewRun && subject.isPicked && m_runs.shown().lacksSubject()) {
        m_notices.send({anotherIsShown()});
        return subjectNumbered(m_state.binding.slot);
    }
    // Within a frame the body stays the same, so that its statements belong together.
    const bool hasPart = slotOfSubject(m_runs, moment.state) > 0 ||
                         (moment.execution() &&
                          (moment.cursor.frame == 0 || slotOfSubject(m_runs, moment.explanation->start) > 0));
    return hasPart || subject.isPicked || moment.state.entries(subject.list).empty()
               ? subject
               : subjectNumbered(m_state.binding.slot);
}

/// A shape's statements are among the others, since any of them may move it.
std::vector<int> Playhead::stopsOfSubject(const Explanation& explanation) const
{
    return stopsIn(explanation, m_session.followsShape() ? Path() : m_session.alias().path);
}

void Playhead::bind()
{
    Moment& moment = m_state.moment;
    m_state.binding = bindingOf(m_runs, moment.state, m_state.binding.slot);
    if (moment.explanation)
        moment.stops = stopsOfSubject(*moment.explanation);
    layData();
    m_transactor.note(Changed::Binding | Changed::Moment);
}

} // namespace framewise
