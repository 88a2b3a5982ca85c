#include "core/analysis/search.h"

namespace framewise {
namespace {

/// The statements after which `test` holds, given the formula's values before and after. Only those
/// that write are tried. What cannot be followed of a frame counts as one statement, at its end.
template <typename Test>
std::vector<int> whereValue(Run& run, const Explanation& explanation, const Formula& formula, Test test)
{
    const int frame = explanation.frame;
    std::vector<int> matches;
    State state = explanation.start;
    Value before = run.calculator().evaluate(formula, state.lookup(), frame);
    if (!state.complete)
        before = frame > 0 ? run.valueAt(frame - 1, formula) : Value();
    for (int i = 0; i < explanation.size() && state.complete; ++i) {
        if (explanation.steps[i].writes.empty())
            continue;
        for (const Write& write : explanation.steps[i].writes)
            state.set(write.table, write.key, write.after);
        Value after = run.calculator().evaluate(formula, state.lookup(), frame);
        if (test(before, after))
            matches.push_back(i + 1);
        before = std::move(after);
    }
    if (explanation.coverage != Explanation::Coverage::Whole && frame <= run.lastFrame() &&
        test(before, run.valueAt(frame, formula)))
        matches.push_back(Cursor::frameEnd);
    return matches;
}

/// False if no function can write to the variable, so that only set-up and inputs need looking at.
bool functionsMayWrite(const Program& program, const Path& variable)
{
    const Syntax& syntax = program.syntax();
    for (const Statement& statement : syntax.statements) {
        for (const int index : statement.function == 0 ? std::vector<int>() : statement.targets) {
            const Operand& target = syntax.operands[index];
            const Value name = std::string(syntax.tokens[target.span.last].text);
            if (target.key != none || std::ranges::find(variable, name) != variable.end())
                return true;
        }
    }
    return std::ranges::any_of(syntax.tokens, [&variable](const Token& token) {
        return token.text == "rawset" || (token.text == "table" && variable.size() > 1);
    });
}

Search stopAt(Cursor cursor)
{
    return {{cursor.frame, cursor.statement + 1}, Direction::Back, [cursor](Run&, const Explanation&) {
                return std::vector{cursor.statement};
            }};
}

/// The statement that a function's call belongs to, which comes after the function's own.
int callerOf(const Explanation& explanation, int statement)
{
    const int depth = explanation.steps[statement - 1].depth;
    while (statement < explanation.size() && explanation.steps[statement - 1].depth >= depth)
        ++statement;
    return statement;
}

Search lastWhere(Cursor from, const std::function<bool(const Step&)>& test)
{
    return {from, Direction::Back, [test](Run&, const Explanation& frame) {
                std::vector<int> matches;
                for (int i = 0; i < frame.size(); ++i) {
                    if (test(frame.steps[i]))
                        matches.push_back(i + 1);
                }
                return matches;
            }};
}

/// For a name that is not one of the variables shown: a local, or a global whose name a local has.
Search originOfName(const Explanation& explanation, int statement, const Reading& reading)
{
    const Step& step = explanation.steps[statement - 1];
    const Syntax& syntax = step.program->syntax();
    const Operand& read = syntax.operands[reading.operand];
    const auto assigns = [program = step.program, &syntax, &read](const Step& other) {
        return other.program == program &&
               !(other.statement->kind == Statement::Kind::For && other.results.empty()) &&
               std::ranges::any_of(other.statement->targets, [&](int index) {
                   const Operand& target = syntax.operands[index];
                   return target.kind == Operand::Kind::Name && target.local == read.local &&
                          syntax.nameOf(target) == syntax.nameOf(read);
               });
    };
    if (read.local == none || syntax.locals[read.local].function != step.statement->function)
        return lastWhere({explanation.frame, reading.after + 1}, assigns);
    for (int i = statement - 2; i >= 0; --i) {
        if (explanation.steps[i].call == step.call && assigns(explanation.steps[i]))
            return stopAt({explanation.frame, i + 1});
    }
    return stopAt({explanation.frame, callerOf(explanation, statement)}); // It is a parameter.
}

/// The `return` that gave a call its value; nothing for a library function.
std::optional<Search> originOfCall(const Explanation& explanation, const Step& step, const Reading& reading)
{
    // The function's statements are those that ran since the operand before was read.
    const int earliest = &reading == step.readings.data() ? 0 : std::prev(&reading)->after;
    for (int i = reading.after - 1; i >= earliest && explanation.steps[i].depth > step.depth; --i) {
        const Step& called = explanation.steps[i];
        if (called.depth == step.depth + 1 && called.statement->kind == Statement::Kind::Return &&
            !called.results.empty() && sameValue(called.results.front(), reading.value))
            return stopAt({explanation.frame, i + 1});
    }
    return std::nullopt;
}

bool changesField(const Step& step, TableRef table, const Value& key)
{
    return std::ranges::any_of(step.writes, [&](const Write& write) {
        return write.owner == table.identity && sameValue(write.key, key) &&
               !sameValue(write.before, write.after);
    });
}

/// Within the frame: the last statement that changed the field, or else the one that made its table.
std::optional<Search> recentOriginOfField(const Explanation& explanation, const Reading& reading,
                                          TableRef table, const Value& key)
{
    std::optional<int> origin;
    for (int i = 0; i < reading.after; ++i) {
        if (changesField(explanation.steps[i], table, key))
            origin = i + 1;
    }
    for (int i = 0; i < explanation.size() && !origin; ++i) {
        if (explanation.steps[i].newestBefore < table.identity &&
            table.identity <= explanation.steps[i].newestAfter)
            origin = i + 1;
    }
    return origin ? std::optional(stopAt({explanation.frame, *origin})) : std::nullopt;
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
           (m_direction == Direction::Forward ? double{framesAhead} : m_from.frame + 1.0);
}

bool Search::proceed(Run& run, QDeadlineTimer deadline)
{
    // Every call looks at one frame at least, however late it is.
    const int first = m_frame;
    for (; m_frame >= 0 && m_frame <= m_from.frame + framesAhead; m_frame += static_cast<int>(m_direction)) {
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
    return {from, direction, [](Run&, const Explanation&) { return std::vector{Cursor::frameEnd}; },
            [](Run& run, int frame) {
                return !run.journal().eventsIn(frame, frame).empty() || run.inputs().actionCount(frame) > 0;
            }};
}

Search::Matcher onLines(const QSet<int>& lines)
{
    return [lines](Run&, const Explanation& explanation) {
        std::vector<int> matches;
        for (int i = 0; i < explanation.size(); ++i) {
            const Step& step = explanation.steps[i];
            if (std::ranges::any_of(
                    lines, [&step](int line) { return step.line() <= line && line <= step.lastLine(); }))
                matches.push_back(i + 1);
        }
        return matches;
    };
}

Search::Matcher whereTrue(const Formula& condition)
{
    return [condition](Run& run, const Explanation& explanation) {
        const auto holds = [&](const State& state, int frame) {
            return isTruthy(run.calculator().evaluate(condition, state.lookup(), frame));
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

Search lastChange(const Program& program, const Formula& value, Cursor cursor)
{
    const auto matcher = [value](Run& run, const Explanation& explanation) {
        return whereValue(run, explanation, value,
                          [](const Value& before, const Value& after) { return !sameValue(before, after); });
    };
    const auto& variable = value.path();
    const auto filter = [everyFrame = !variable || functionsMayWrite(program, *variable)](Run& run,
                                                                                          int frame) {
        return everyFrame || frame == 0 ||
               !(run.inputs().actions.empty() || run.inputs().actionCount(frame) == 0);
    };
    return {cursor.atEnd() ? Cursor{cursor.frame + 1, 0} : Cursor{cursor.frame, cursor.statement + 1},
            Direction::Back, matcher, filter};
}

std::optional<Search> originOf(const Explanation& explanation, int statement, int operand)
{
    const Step& step = explanation.steps[statement - 1];
    const Syntax& syntax = step.program->syntax();
    const Operand& read = syntax.operands[operand];
    const Reading* reading = step.reading(operand);
    if (!reading)
        return std::nullopt;
    const auto lastChangeOf = [&](const Path& path) {
        return lastChange(*explanation.chunks.front(), Formula(QString::fromStdString(pathText(path))),
                          {explanation.frame, reading->after});
    };
    const Value name = std::string(syntax.nameOf(read));
    if (read.kind == Operand::Kind::Call)
        return originOfCall(explanation, step, *reading);
    if (read.kind == Operand::Kind::Name)
        return syntax.isShown(read) ? lastChangeOf({name}) : originOfName(explanation, statement, *reading);

    const Reading* object = step.reading(read.object);
    const auto* table = object ? std::get_if<TableRef>(&object->value) : nullptr;
    if (!table)
        return std::nullopt;
    const Reading* computedKey = step.reading(read.key);
    const Value key = computedKey ? computedKey->value : name;
    if (auto recent = recentOriginOfField(explanation, *reading, *table, key))
        return recent;
    // The table is older than this frame. Only one with a name can be followed back to where it was made.
    if (auto path = parsePath(explanation.start.tableNames()[table->id])) {
        path->push_back(key);
        return lastChange(*explanation.chunks.front(), Formula(QString::fromStdString(pathText(*path))),
                          {explanation.frame - 1});
    }
    return lastWhere({explanation.frame, 0},
                     [table = *table, key](const Step& other) { return changesField(other, table, key); });
}

Search firstParting(const std::shared_ptr<Run>& other, const QList<Formula>& values)
{
    const auto differs = [other, values](Run& run, int frame) {
        other->advanceTo(frame);
        if (frame > run.lastFrame() || frame > other->lastFrame())
            return true;
        return std::ranges::any_of(values, [&](const Formula& value) {
            return !sameValue(run.valueAt(frame, value), other->valueAt(frame, value));
        });
    };
    const auto matcher = [other, values](Run&, const Explanation& mine) {
        const ExplanationPointer theirs = explain(*other, std::min(mine.frame, other->reach()));
        int first = Cursor::frameEnd;
        for (const Formula& value : values) {
            const auto& path = value.path();
            if (!path)
                continue;
            const auto myWrites = mine.writesTo(*path);
            const auto theirWrites = theirs->writesTo(*path);
            const auto parted =
                std::ranges::mismatch(myWrites, theirWrites, [](const auto& a, const auto& b) {
                    return sameValue(a.second, b.second);
                });
            if (parted.in1 != myWrites.end())
                first = std::min(first, parted.in1->first);
        }
        // Otherwise the other run does something that this one skips: stop where the paths fork.
        const auto fork = std::ranges::mismatch(mine.steps, theirs->steps, [](const Step& a, const Step& b) {
            return a.source() == b.source() &&
                   (!a.isCondition() ||
                    isTruthy(a.result().value_or(Value())) == isTruthy(b.result().value_or(Value())));
        });
        if (first == Cursor::frameEnd && fork.in1 != mine.steps.end())
            first = static_cast<int>(fork.in1 - mine.steps.begin()) + 1;
        return std::vector{first};
    };
    return {{0, 0}, Direction::Forward, matcher, differs};
}

} // namespace framewise
