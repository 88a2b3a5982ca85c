#include "core/analysis/search.h"

namespace framewise {
namespace {

/// The statements after which `test` holds, given the states before and after. Only those that
/// write are tried.
template <typename Read, typename Test>
std::vector<int> whereValue(const Explanation& explanation, Read read, Test test)
{
    std::vector<int> matches;
    State state = explanation.start;
    Value before = read(state);
    for (int i = 0; i < explanation.size(); ++i) {
        if (explanation.steps[i].writes.empty())
            continue;
        for (const Write& write : explanation.steps[i].writes)
            state.set(write.table, write.key, write.after);
        Value after = read(state);
        if (test(before, after))
            matches.push_back(i + 1);
        before = std::move(after);
    }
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

std::optional<Search> originOfLocal(const Explanation& explanation, int statement, int local)
{
    const Step& step = explanation.steps[statement - 1];
    const Syntax& syntax = step.program->syntax();
    const bool ownLocal = syntax.locals[local].function == step.statement->function;
    const auto assigns = [program = step.program, local](const Step& other) {
        return other.program == program &&
               !(other.statement->kind == Statement::Kind::For && other.results.empty()) &&
               std::ranges::any_of(other.statement->targets, [&](int target) {
                   return program->syntax().operands[target].local == local;
               });
    };
    if (!ownLocal) {
        return Search({explanation.frame, statement}, Direction::Back,
                      [assigns](Run&, const Explanation& frame) {
                          std::vector<int> matches;
                          for (int i = 0; i < frame.size(); ++i) {
                              if (assigns(frame.steps[i]))
                                  matches.push_back(i + 1);
                          }
                          return matches;
                      });
    }
    for (int i = statement - 2; i >= 0; --i) {
        if (explanation.steps[i].call == step.call && assigns(explanation.steps[i]))
            return stopAt({explanation.frame, i + 1});
    }
    return stopAt({explanation.frame, callerOf(explanation, statement)}); // It is a parameter.
}

/// The `return` that gave a call its value; nothing for a library function.
std::optional<Search> originOfCall(const Explanation& explanation, int statement, const Value& value)
{
    const int depth = explanation.steps[statement - 1].depth;
    for (int i = statement - 2; i >= 0 && explanation.steps[i].depth > depth; --i) {
        const Step& step = explanation.steps[i];
        if (step.depth == depth + 1 && step.statement->kind == Statement::Kind::Return &&
            !step.results.empty() && sameValue(step.results.front(), value))
            return stopAt({explanation.frame, i + 1});
    }
    return std::nullopt;
}

} // namespace

Search::Search(Cursor from, Direction direction, Matcher matcher, Filter filter)
    : m_from(from), m_direction(direction), m_matcher(std::move(matcher)), m_filter(std::move(filter)),
      m_frame(from.frame)
{
}

double Search::progress() const
{
    return std::abs(m_frame - m_from.frame) /
           (m_direction == Direction::Forward ? double{framesAhead} : m_from.frame + 1.0);
}

bool Search::proceed(Run& run, QDeadlineTimer deadline)
{
    for (; m_frame >= 0 && m_frame <= m_from.frame + framesAhead; m_frame += static_cast<int>(m_direction)) {
        if (deadline.hasExpired() || !run.advanceTo(m_frame, deadline))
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
        std::vector<int> matches = whereValue(
            explanation, [&](const State& state) { return Value(holds(state, explanation.frame)); },
            [](const Value& before, const Value& after) { return !isTruthy(before) && isTruthy(after); });
        // A condition on `frame` turns true between frames, where no statement runs.
        if (!holds(explanation.start, explanation.frame - 1) && holds(explanation.start, explanation.frame))
            matches.insert(matches.begin(), 1);
        return matches;
    };
}

Search lastChange(const Program& program, const Formula& value, Cursor cursor)
{
    const auto matcher = [value](Run& run, const Explanation& explanation) {
        return whereValue(
            explanation,
            [&](const State& state) {
                return run.calculator().evaluate(value, state.lookup(), explanation.frame);
            },
            [](const Value& before, const Value& after) { return !sameValue(before, after); });
    };
    const auto& variable = value.path();
    const auto filter = [everyFrame = !variable || functionsMayWrite(program, *variable)](Run& run,
                                                                                          int frame) {
        return everyFrame || frame == 0 ||
               !(run.inputs().actions.empty() || run.inputs().actionCount(frame) == 0);
    };
    return {{cursor.frame, cursor.atEnd() ? cursor.statement : cursor.statement + 1},
            Direction::Back,
            matcher,
            filter};
}

std::optional<Search> originOf(const Explanation& explanation, int statement, int operand)
{
    const Step& step = explanation.steps[statement - 1];
    const Syntax& syntax = step.program->syntax();
    const Operand& read = syntax.operands[operand];
    const Reading* reading = step.reading(operand);
    if (read.kind == Operand::Kind::Call && reading)
        return originOfCall(explanation, statement, reading->value);
    if (read.local != none && !syntax.locals[read.local].isVariable)
        return originOfLocal(explanation, statement, read.local);

    const Value name = std::string(syntax.tokens[read.span.last].text);
    Path path;
    if (read.kind == Operand::Kind::Name) {
        path = {name};
    } else if (const Reading* object = step.reading(read.object);
               object && std::holds_alternative<TableRef>(object->value)) {
        const auto names = explanation.stateAfter(statement - 1).tableNames();
        path = parsePath(names[std::get<TableRef>(object->value).id]).value_or(Path{});
        const Reading* key = step.reading(read.key);
        if (!path.empty())
            path.push_back(key ? key->value : name);
    }
    if (path.empty())
        return std::nullopt;
    // A function that the statement calls may have changed the variable after it was read.
    int before = statement - 1;
    while (reading && before > 0 && explanation.steps[before - 1].depth > step.depth &&
           !sameValue(explanation.stateAfter(before).at(path), reading->value))
        --before;
    return lastChange(*explanation.chunks.front(), Formula(QString::fromStdString(pathText(path))),
                      {explanation.frame, before});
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
