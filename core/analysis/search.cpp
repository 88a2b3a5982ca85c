#include "core/analysis/search.h"
#include "core/analysis/comparison.h"

namespace framewise {
namespace {

/// The fields that are read on the way along a path. A nil key stands for any slot of a list.
std::vector<std::pair<int, Value>> fieldsAlong(const State& state, const Path& path)
{
    std::vector<std::pair<int, Value>> fields;
    for (auto key = path.begin(); key != path.end(); ++key) {
        const auto* holder = std::get_if<TableRef>(&state.at({path.begin(), key}));
        for (int table = holder ? holder->id : none, link = 0;
             table != none && link <= State::longestInheritance; ++link) {
            fields.emplace_back(table, isScalar(*key) && *key != latestItem ? *key : Value());
            const auto parent = state.parents.find(table);
            table = parent == state.parents.end() ? none : parent->second;
        }
    }
    // A sequence stands for its latest item.
    if (const auto* last = std::get_if<TableRef>(&state.at(path)); last && last->isSequence())
        fields.emplace_back(last->id, Value());
    return fields;
}

/// The statements after which `test` holds, given the formula's values before and after. Only those
/// that write to what it may read are tried. What cannot be followed of a frame counts as one statement, at
/// its end.
template <typename Test>
std::vector<int> whereValue(Run& run, const Explanation& explanation, const Formula& formula, Test test)
{
    const int frame = explanation.frame;
    std::vector<int> matches;
    State state = explanation.start;
    Value before = run.valueIn(state, formula, frame);
    if (!state.complete)
        before = frame > 0 ? run.valueAt(frame - 1, formula) : Value();
    // Finding a member in its list again after every write would take time in the square of the list's
    // length.
    const std::optional<Path>& path = formula.path();
    auto fields = fieldsAlong(state, path.value_or(Path()));
    const auto matters = [&](const Write& write) {
        return !path || std::ranges::any_of(fields, [&write](const auto& field) {
            return field.first == write.table && (isNil(field.second) || sameValue(field.second, write.key));
        });
    };
    for (int i = 0; i < explanation.size() && state.complete; ++i) {
        const std::vector<Write>& writes = explanation.executions[i].writes;
        for (const Write& write : writes)
            state.set(write.table, write.key, write.after);
        if (std::ranges::none_of(writes, matters))
            continue;
        fields = fieldsAlong(state, path.value_or(Path()));
        Value after = run.valueIn(state, formula, frame);
        if (test(before, after))
            matches.push_back(i + 1);
        before = std::move(after);
    }
    if (explanation.coverage != Explanation::Coverage::Whole && frame <= run.lastFrame() &&
        test(before, run.valueAt(frame, formula)))
        matches.push_back(Cursor::frameEnd);
    return matches;
}

/// Makes a matcher that stops at the same statement in every frame.
Search::Matcher always(int statement)
{
    return [statement](Run&, const Explanation&) { return std::vector{statement}; };
}

} // namespace

Search::Search(Cursor from, Direction direction, Matcher matcher, Filter filter)
    : m_from(from), m_direction(direction), m_matcher(std::move(matcher)), m_filter(std::move(filter)),
      m_frame(direction == Direction::Back && from.statement == 0 ? from.frame - 1 : from.frame)
{
}

double Search::progress() const
{
    return std::abs(m_frame - m_from.frame) /
           (m_direction == Direction::Forward ? m_lastFrame - m_from.frame + 1.0 : m_from.frame + 1.0);
}

bool Search::proceed(Run& run, QDeadlineTimer deadline)
{
    // Every call looks at one frame at least, however late it is.
    const int first = m_frame;
    m_lastFrame = run.hasEnded() ? std::max(run.lastFrame(), m_from.frame) : m_lastFrame;
    for (; m_frame >= 0 && m_frame <= m_lastFrame; m_frame += static_cast<int>(m_direction)) {
        if ((m_frame != first && deadline.hasExpired()) || !run.advanceTo(m_frame, deadline))
            return false;
        if (m_frame > run.reach() && m_direction == Direction::Forward)
            break;
        if (m_frame > run.reach() || (m_filter && !m_filter(run, m_frame)))
            continue;
        for (const int statement : m_matcher(run, *explain(run, m_frame))) {
            const Cursor cursor{m_frame, statement};
            if (m_direction == Direction::Back ? cursor < m_from : cursor > m_from && !m_found)
                m_found = cursor;
        }
        if (m_found)
            break;
    }
    return true;
}

Search eventSearch(Cursor from, Direction direction)
{
    const auto filter = [](Run& run, int frame) {
        return !run.journal().eventsIn(frame, frame).empty() || run.inputs().statementCount(frame) > 0;
    };
    return {from, direction, always(Cursor::frameEnd), filter};
}

Search::Matcher onLines(const LinesByFile& lines)
{
    return [lines](Run&, const Explanation& explanation) {
        std::vector<int> matches;
        for (int i = 0; i < explanation.size(); ++i) {
            const Execution& execution = explanation.executions[i];
            if (std::ranges::any_of(lines.value(execution.program->file()), [&execution](int line) {
                    return execution.line() <= line && line <= execution.lastLine();
                }))
                matches.push_back(i + 1);
        }
        return matches;
    };
}

Search::Matcher whereTrue(const Formula& condition)
{
    return [condition](Run& run, const Explanation& explanation) {
        const auto holds = [&](const State& state, int frame) {
            return isTruthy(run.valueIn(state, condition, frame));
        };
        std::vector<int> matches =
            whereValue(run, explanation, condition, [](const Value& before, const Value& after) {
                return !isTruthy(before) && isTruthy(after);
            });
        // A condition on `frame` turns true between frames, where no statement runs.
        if (!holds(explanation.start, explanation.frame - 1) && holds(explanation.start, explanation.frame))
            matches.insert(matches.begin(), 1);
        return matches;
    };
}

Search lastChange(const Project& project, const Formula& value, Cursor cursor, const Formula& holder)
{
    const auto matcher = [value, holder](Run& run, const Explanation& explanation) {
        std::vector<int> matches =
            whereValue(run, explanation, value,
                       [](const Value& before, const Value& after) { return !sameValue(before, after); });
        if (holder.isEmpty() || matches.empty() || matches.back() == Cursor::frameEnd)
            return matches;
        const Value table = run.valueIn(explanation.stateAfter(matches.back()), holder);
        if (const auto* fields = std::get_if<TableRef>(&table))
            matches = {statementThatSet(explanation, matches.back(), *fields,
                                        value.path().value_or(Path{Nil()}).back())};
        return matches;
    };
    const auto& variable = value.path();
    auto filter = [everyFrame = !variable || project.functionsMayWrite(*variable), variable,
                   isFirst = true](Run& run, int frame) mutable {
        // A sequence gets a new latest item with no assignment to its name.
        if (std::exchange(isFirst, false) && variable && !everyFrame && run.lastFrame() >= 0) {
            const Value held = run.machineAt(std::min(frame, run.lastFrame())).variables().value(*variable);
            everyFrame = std::holds_alternative<TableRef>(held) && std::get<TableRef>(held).isSequence();
        }
        return everyFrame || frame == 0 || frame > run.lastFrame() || run.journal().isInterlude(frame) ||
               run.inputs().statementCount(frame) > 0;
    };
    return {cursor.atEnd() ? Cursor{cursor.frame + 1, 0} : Cursor{cursor.frame, cursor.statement + 1},
            Direction::Back, matcher, filter};
}

Formula anchoredIn(const State& state, const Path& variable)
{
    Path anchored = state.anchored(variable, state);
    if (!anchored.empty())
        anchored.back() = variable.back();
    return anchored.empty() ? Formula() : Formula(variable, anchored);
}

Search originSearch(const Project& project, const Explanation& explanation, const Origin& origin)
{
    if (const auto& variable = origin.variable)
        return lastChange(project, anchoredIn(explanation.start, *variable), origin.cursor,
                          anchoredIn(explanation.start, {variable->begin(), variable->end() - 1}));
    if (!origin.matches)
        return {{origin.cursor.frame, origin.cursor.statement + 1},
                Direction::Back,
                always(origin.cursor.statement)};
    const auto filter = [made = origin.made, only = none](Run& run, int frame) mutable {
        if (made != 0 && only == none)
            only = frameThatMade(run, made, frame);
        return made == 0 || frame == only;
    };
    return {origin.cursor, Direction::Back,
            [matches = origin.matches](Run&, const Explanation& frame) { return matches(frame); }, filter};
}

Search shapeSearch(int frame, int number)
{
    const auto matcher = [number](Run&, const Explanation& explanation) {
        for (int i = 0; i < explanation.size(); ++i) {
            if (std::ranges::count(explanation.executions[i].shapes, number) > 0)
                return std::vector{i + 1};
        }
        return std::vector{Cursor::frameEnd};
    };
    return {{frame + 1, 0}, Direction::Back, matcher};
}

Search firstParting(const std::shared_ptr<Run>& other, const QList<Formula>& values)
{
    const auto differs = [other, values](Run& run, int frame) {
        catchUp(*other, run, frame);
        const double theirs = run.times().frameIn(other->times(), frame);
        if (frame > run.lastFrame() || theirs > other->lastFrame())
            return true;
        // Runs at two rates can be compared only where their frames end together, and round differently.
        const double rounding = theirs == frame ? 0 : 1e-9;
        return theirs >= 0 && theirs == std::floor(theirs) &&
               std::ranges::any_of(values, [&](const Formula& value) {
                   const Value mine = run.valueAt(frame, value);
                   const Value pinned = other->valueAt(static_cast<int>(theirs), value);
                   return !sameValue(mine, pinned) && !(std::abs(toPlotted(mine) - toPlotted(pinned)) <=
                                                        rounding * (1 + std::abs(toPlotted(mine))));
               });
    };
    const auto matcher = [other, values](Run& run, const Explanation& mine) {
        const std::optional<int> same = sameFrameIn(*other, run, mine.frame);
        if (!same)
            return std::vector{Cursor::frameEnd};
        const ExplanationPointer theirs = explain(*other, *same);
        int first = Cursor::frameEnd;
        for (const Formula& value : values) {
            const auto& path = value.path();
            if (!path)
                continue;
            const auto myWrites = mine.writesTo(run.alias().resolved(*path));
            const auto theirWrites = theirs->writesTo(other->alias().resolved(*path));
            const auto parted =
                std::ranges::mismatch(myWrites, theirWrites, [](const auto& a, const auto& b) {
                    return sameValue(a.second, b.second);
                });
            if (parted.in1 != myWrites.end())
                first = std::min(first, parted.in1->first);
        }
        // Otherwise the other run does something that this one skips: stop where the paths fork.
        const auto fork = std::ranges::mismatch(
            mine.executions, theirs->executions, [](const Execution& a, const Execution& b) {
                return a.source() == b.source() &&
                       (!a.isCondition() ||
                        isTruthy(a.result().value_or(Value())) == isTruthy(b.result().value_or(Value())));
            });
        if (first == Cursor::frameEnd && fork.in1 != mine.executions.end())
            first = static_cast<int>(fork.in1 - mine.executions.begin()) + 1;
        return std::vector{first};
    };
    return {{0, 0}, Direction::Forward, matcher, differs};
}

} // namespace framewise
