#include "core/explanation/placers.h"

#include "core/explanation/origin.h"
#include "core/explanation/tablenamer.h"
#include "core/explanation/values.h"
#include "core/script/syntax.h"

namespace framewise {
namespace {

class PlacerFinder
{
public:
    PlacerFinder(const Explanation& explanation, bool isAcross)
        : m_explanation(explanation), m_slot(isAcross ? 1 : 2)
    {
    }

    /// Looks into those arguments of a statement's call that have this value.
    void inArguments(int statement, const Value& value, const Placer& route)
    {
        const Execution& execution = m_explanation.executions[statement - 1];
        const int call = execution.statement->call;
        for (const int argument :
             call == none ? std::vector<int>() : execution.syntax().expressions[call].parts)
            inArgument(statement, argument, value, route);
    }

    /// Looks for the value among the fields of the table with this identity, and of the tables in it.
    void inObject(Identity identity, const Value& value)
    {
        if (const TableRef* table = m_end.tableWith(identity))
            inTable(*table, toPlotted(value), 1);
    }

    void inExpression(int statement, int operand, Placer route)
    {
        constexpr int mostVisits = 200;
        const Execution& execution = m_explanation.executions[statement - 1];
        const Syntax& syntax = execution.syntax();
        const Expression& expression = syntax.expressions[operand];
        const std::string_view word = syntax.wordAt(expression.isCall() ? expression.object : operand);
        if (++m_visits > mostVisits)
            return;
        if (expression.kind == Expression::Kind::Binary &&
            std::string_view("+-*//").find(word) != std::string_view::npos) {
            route.isAlone = false;
            route.isScaled = route.isScaled || (word != "+" && word != "-");
            inExpression(statement, expression.parts[0], route);
            if (word == "+" || word == "*")
                inExpression(statement, expression.parts[1], route);
        } else if (expression.isCall() && !expression.parts.empty() &&
                   (word == "floor" || word == "ceil" || word == "round" || word == "int")) {
            inExpression(statement, expression.parts[0], route);
        } else if (const Reading* reading = execution.reading(operand); reading && toNumber(reading->value)) {
            inReading(statement, *reading, route);
        }
    }

    std::vector<Placer> found;

private:
    void inArgument(int statement, int argument, const Value& value, const Placer& route)
    {
        const Execution& execution = m_explanation.executions[statement - 1];
        const Expression& written = execution.syntax().expressions[argument];
        const Value given = recordedValue(execution, argument).value_or(Value());
        if (execution.language() == Language::lua()) {
            if (sameValue(given, value))
                inExpression(statement, argument, route);
        } else if (written.kind == Expression::Kind::Entry) {
            inArgument(statement, written.parts.front(), value, route);
        } else if (written.kind == Expression::Kind::Table || (written.isCall() && !toNumber(given))) {
            // Python's libraries take a place as one value: `(x, y)`, `Rect(x, y, 9, 9)` or `ball.pos`.
            for (const int part : written.parts)
                inArgument(statement, part, value, route);
        } else if (!toNumber(given)) {
            inTable(given, toPlotted(value), 0);
        } else if (isWithinAPixel(given, toPlotted(value))) {
            inExpression(statement, argument, route);
        }
    }

    /// A library may round a place to whole pixels.
    static bool isWithinAPixel(const Value& given, double drawn)
    {
        return std::abs(toPlotted(given) - drawn) < 1;
    }

    void inTable(const Value& holder, double value, int depth)
    {
        const auto* table = std::get_if<TableRef>(&holder);
        if (!table || table->id < 0 || table->id >= std::ssize(m_end.tables))
            return;
        const std::string name = m_namer.nameOf(table->id);
        for (const State::Entry& entry : name.empty() ? State::Table() : m_end.tables[table->id]) {
            if (depth > 0 && !table->isSequence())
                inTable(entry.value, value, depth - 1);
            if (!toNumber(entry.value) || !isWithinAPixel(entry.value, value) ||
                (table->isSequence() && entry.key != Value(m_slot)))
                continue;
            if (const std::optional<Path> path = parsePath(childText(name, entry.key)))
                found.push_back({.variable = *path, .isAlone = table->isSequence()});
        }
    }

    void inReading(int statement, const Reading& reading, Placer route)
    {
        const Execution& execution = m_explanation.executions[statement - 1];
        const Syntax& syntax = execution.syntax();
        const Expression& read = syntax.expressions[reading.operand];
        const Value name = std::string(syntax.wordOf(read));
        if (read.isName() && !syntax.isShown(read))
            return inLocal(statement, reading, route);
        // An entry that an index picks, as in `floors[n]`, need not be the one that placed the shape earlier.
        if (read.isNamedField()) {
            const Value holder = recordedValue(execution, read.object).value_or(Value());
            if (const auto* table = std::get_if<TableRef>(&holder))
                route.variable = parsePath(childText(m_namer.nameOf(table->id), name)).value_or(Path());
        } else if (read.isName()) {
            route.variable = {name};
        } else if (execution.language() != Language::lua()) {
            return inTable(recordedValue(execution, read.object).value_or(Value()), toPlotted(reading.value),
                           0);
        }
        // A variable that a loop uses for each shape in turn holds another's place when the frame ends.
        if (!route.variable.empty() && sameValue(m_end.at(route.variable), reading.value))
            found.push_back(route);
    }

    void inLocal(int statement, const Reading& reading, const Placer& route)
    {
        const Origin origin =
            originOf(m_explanation, statement, reading.operand).value_or(Origin{.cursor = {0, 0}});
        const int giver = origin.matches ? 0 : origin.cursor.statement;
        // The call that gave a parameter ends after the statements of its function.
        if (giver > statement)
            return inArguments(giver, reading.value, route);
        const Execution* earlier = giver > 0 ? &m_explanation.executions[giver - 1] : nullptr;
        for (std::size_t i = 0;
             earlier && i < std::min(earlier->statement->values.size(), earlier->results.size()); ++i) {
            if (!earlier->isLoopHead() && sameValue(earlier->results[i], reading.value))
                inExpression(giver, earlier->statement->values[i], route);
        }
    }

    const Explanation& m_explanation;
    /// Where this coordinate is in a pair, counted from 1.
    Integer m_slot;
    State m_end = m_explanation.stateAfter(m_explanation.size());
    TableNamer m_namer{m_end};
    int m_visits = 0;
};

} // namespace

std::vector<Placer> placersOf(const Explanation& explanation, int call, bool isAcross)
{
    const auto draws = [call](const Execution& execution) {
        return std::ranges::count(execution.shapes, call) > 0;
    };
    const int drawer = indexWhere(explanation.executions, draws);
    PlacerFinder finder(explanation, isAcross);
    const DrawingCall& drawn = explanation.screen->calls[call];
    const double given = isAcross ? drawn.given.x() : drawn.given.y();
    if (drawn.owner != 0)
        finder.inObject(drawn.owner, given);
    if (drawer == none)
        return finder.found;
    finder.inArguments(drawer + 1, given, {});
    for (int mover = explanation.executions[drawer].movedBy; mover != 0;
         mover = explanation.executions[mover - 1].movedBy) {
        const Execution& move = explanation.executions[mover - 1];
        const Expression* moving =
            move.statement->call == none ? nullptr : &move.syntax().expressions[move.statement->call];
        if (moving && moving->parts.size() == 2 && move.syntax().wordAt(moving->object) == "translate")
            finder.inExpression(mover, moving->parts[isAcross ? 0 : 1], {.isTransform = true});
    }
    return finder.found;
}

} // namespace framewise
