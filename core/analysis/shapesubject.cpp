#include "core/analysis/shapesubject.h"

#include "core/analysis/following.h"
#include "core/analysis/motionnames.h"
#include "core/analysis/samples.h"
#include "core/analysis/search.h"
#include "core/explanation/placers.h"
#include <QLineF>

namespace framewise {
namespace {

/// True if the last keys of a path suggest this role along this axis, as `x`, `pos.x` and `ballX` do.
bool isNamedAs(const Path& path, MotionName::Role role, Axis axis)
{
    const QString name = QString::fromStdString(pathText(path))
                             .section(u']', -1)
                             .section(u'.', role == MotionName::Role::Velocity ? -2 : -1);
    const MotionName meaning(name, {name.left(name.size() - 1) + u'x', name.left(name.size() - 1) + u'y'});
    return meaning.role == role && meaning.axis == axis;
}

/// The variable that accounts for where a shape is along one axis; nothing if none does.
std::optional<Placer> likeliestPlacer(const Explanation& explanation, int call, Axis axis, bool hasMoved)
{
    std::vector<Placer> placers = placersOf(explanation, call, axis == Axis::Horizontal);
    const auto isPosition = [axis](const Placer& placer) {
        return isNamedAs(placer.variable, MotionName::Role::Position, axis);
    };
    std::erase_if(placers, [&](const Placer& placer) {
        const Path anchored = explanation.end.anchored(placer.variable, explanation.start);
        const bool hasChanged = !sameValue(explanation.start.at(anchored), explanation.end.at(anchored));
        // The centre of a circle that a shape goes round is a term of its place, and says nothing of its
        // motion.
        return (hasMoved && !hasChanged) ||
               isNamedAs(placer.variable, MotionName::Role::Position,
                         axis == Axis::Horizontal ? Axis::Vertical : Axis::Horizontal) ||
               (!isPosition(placer) &&
                (placer.isScaled || placer.isTransform || !(placer.isAlone || hasChanged)));
    });
    std::ranges::stable_partition(placers, isPosition);
    return placers.empty() ? std::nullopt : std::optional(placers.front());
}

/// The variable beside a position that it has lately moved by; empty if there is none. A name alone would not
/// do, since many games have a `dx` that they never use.
Path velocityBeside(Run& run, const State& state, const Path& position, Axis axis, int frame)
{
    constexpr int framesLookedAt = 20;
    std::vector<Path> paths{position};
    for (std::size_t depth = 1; depth <= std::min<std::size_t>(position.size(), 2); ++depth) {
        for (const State::Entry& entry :
             state.entries({position.begin(), position.end() - static_cast<std::ptrdiff_t>(depth)})) {
            Path sibling = position;
            sibling[position.size() - depth] = entry.key;
            if (toNumber(state.at(sibling)) && isNamedAs(sibling, MotionName::Role::Velocity, axis))
                paths.push_back(sibling);
        }
    }
    std::vector<Column> columns(paths.size());
    for (int at = std::max(frame - framesLookedAt, 0); at <= frame && paths.size() > 1; ++at) {
        for (std::size_t i = 0; i < paths.size(); ++i)
            columns[i].push_back(toPlotted(run.valueAt(at, anchoredIn(state, paths[i]))));
    }
    for (std::size_t i = 1; i < paths.size(); ++i) {
        if (const auto fit = fitOf(columns[0], columns[i]);
            fit && fit->uses == Motion::Uses::New &&
            std::abs(fit->timeStep / run.columns().stepOf(frame) - 1) < 1e-6)
            return paths[i];
    }
    return {};
}

} // namespace

Subject subjectOfShape(Run& run, const Screen& screen, int call, const std::string& name)
{
    const DrawingCall& drawn = screen.calls[call];
    const auto& measured = drawnValues();
    Subject subject{.isPicked = true,
                    .shape = drawn.key,
                    .position = {measured[0], measured[1]},
                    .velocity = {measured[2], measured[3]}};
    if (screen.frame < 1)
        return subject;
    const ScreenPointer earlier = run.screenAt(screen.frame - 1);
    const auto before = std::ranges::find(earlier->calls, drawn.key, &DrawingCall::key);
    const QPointF moved = before == earlier->calls.end() ? QPointF() : drawn.position - before->position;
    const ExplanationPointer explanation = explain(run, screen.frame, Detail::ForShowing);
    const State& state = explanation->end;

    // The last list on the way to the first variable holds the member.
    const auto formulaFor = [&](Path path) {
        for (auto slot = path.end() - 1; subject.name.empty() && slot-- != path.begin();) {
            if (const auto* number = std::get_if<Integer>(&*slot)) {
                subject.number = static_cast<int>(*number);
                subject.name = name;
                subject.list = {path.begin(), slot};
                subject = memberInSlot(run, subject, state, screen.frame);
            }
        }
        const Path member = subject.under(Integer{subject.number}).path;
        if (!subject.name.empty() && std::ranges::mismatch(member, path).in1 == member.end())
            path.insert(path.erase(path.begin(), path.begin() + std::ssize(member)), name);
        return Formula(QString::fromStdString(pathText(path)));
    };
    std::array<double, 2> values{drawn.given.x(), drawn.given.y()};
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        const auto index = static_cast<std::size_t>(axis);
        const std::optional<Placer> placer =
            likeliestPlacer(*explanation, call, axis, (index == 0 ? moved.x() : moved.y()) != 0);
        if (!placer)
            continue;
        values[index] = toPlotted(state.at(placer->variable));
        subject.isScaled = subject.isScaled || placer->isScaled;
        subject.position[index] = formulaFor(placer->variable);
        if (const Path velocity = velocityBeside(run, state, placer->variable, axis, screen.frame);
            !velocity.empty())
            subject.velocity[index] = formulaFor(velocity);
    }
    // A picture's own scale is in its transform too, but leaves the place that it was given alone.
    subject.isMagnified = drawn.position != drawn.given &&
                          std::abs(QLineF({}, drawn.shape.transform.across).length() - 1) > 1e-6;
    subject.offset = drawn.given - QPointF(values[0], values[1]);
    return subject;
}

const DrawingCall* callOf(const Subject& subject, const Screen& screen, QPointF position)
{
    const auto same = std::ranges::find(screen.calls, subject.shape, &DrawingCall::key);
    if (same != screen.calls.end())
        return &*same;
    // Rounding to whole pixels may move it by one each way. Of several, the one in front is likeliest.
    const auto placed =
        std::find_if(screen.calls.rbegin(), screen.calls.rend(), [&](const DrawingCall& call) {
            const QPointF miss = call.given - subject.offset - position;
            return std::abs(miss.x()) < 1 && std::abs(miss.y()) < 1;
        });
    return placed == screen.calls.rend() || subject.isScaled ? nullptr : &*placed;
}

const DrawingCall* sameCallIn(const Screen& now, const Screen& before, const DrawingCall& call)
{
    if (now.calls.size() == before.calls.size()) {
        const DrawingCall& same = now.calls[call.shape.number];
        if (same.shape.kind == call.shape.kind && same.key.place.file == call.key.place.file &&
            same.key.amongAll == call.key.amongAll)
            return &same;
    }
    const auto found = std::ranges::find_if(now.calls, [&call](const DrawingCall& other) {
        return other.key.place == call.key.place && other.key.amongAll == call.key.amongAll;
    });
    return found == now.calls.end() ? nullptr : &*found;
}

} // namespace framewise
