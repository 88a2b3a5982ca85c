#include "core/explanation/explanation.h"

#include "core/script/syntax.h"

#include <QStringList>

#include <algorithm>
#include <set>

namespace framewise {
namespace {

/// Follows a frame's writes, and names what each statement changed.
class ChangeFinder
{
public:
    ChangeFinder(State state, Shifts shifts) : m_state(std::move(state)), m_shifts(shifts) {}

    std::vector<Change> apply(const Execution& execution)
    {
        std::vector<Change> changes;
        std::map<std::string, std::size_t> places;
        const auto place = [&](const std::string& name) -> Change& {
            const auto [found, added] = places.try_emplace(name, changes.size());
            return added ? changes.emplace_back(Change{name, {}, {}}) : changes[found->second];
        };
        const std::set<int> moved = m_shifts == Shifts::Summed ? movedMembers(execution) : std::set<int>();
        const auto unlessMoved = [&moved](const Value& value) {
            const auto* table = std::get_if<TableRef>(&value);
            return table && moved.contains(table->id) ? Value() : value;
        };
        std::vector<Change> removals;
        for (const Write& write : execution.writes) {
            if (write.table == 0 || !nameOf(write.table).empty()) {
                const std::string name = childText(write.table == 0 ? "" : nameOf(write.table), write.key);
                const bool leaves =
                    !moved.empty() && std::holds_alternative<TableRef>(unlessMoved(write.before));
                if (leaves)
                    removals.push_back({name, {}, {}, Change::Kind::Removed});
                m_state.forEachScalar(name, leaves ? Value() : unlessMoved(write.before),
                                      [&](const std::string& field, const Value& value) {
                                          const bool isFirst = !places.contains(field);
                                          Change& change = place(field);
                                          change = {field, isFirst ? value : change.before, {}};
                                      });
                m_state.forEachScalar(
                    name, unlessMoved(write.after),
                    [&](const std::string& field, const Value& value) { place(field).after = value; });
            }
            m_state.set(write.table, write.key, write.after);
            rename(write);
        }
        std::erase_if(changes, [](const Change& change) { return sameValue(change.before, change.after); });
        changes.insert(changes.begin(), removals.begin(), removals.end());
        if (changes.empty() && !moved.empty() && !nameOf(execution.writes.back().table).empty())
            changes.push_back({nameOf(execution.writes.back().table), {}, {}, Change::Kind::Reordered});
        return changes;
    }

private:
    /// The tables that the statement took from one slot of a list and put in another.
    static std::set<int> movedMembers(const Execution& execution)
    {
        std::set<std::pair<int, int>> taken;
        for (const Write& write : execution.writes) {
            if (const auto* member = std::get_if<TableRef>(&write.before);
                member && toNumber(write.key) && write.before != write.after)
                taken.emplace(write.table, member->id);
        }
        std::set<int> moved;
        for (const Write& write : execution.writes) {
            if (const auto* member = std::get_if<TableRef>(&write.after);
                member && taken.contains({write.table, member->id}))
                moved.insert(member->id);
        }
        return moved;
    }
    const std::string& nameOf(int table)
    {
        if (m_names.empty() || (m_names[table].empty() && m_grown)) {
            m_names = m_state.tableNames();
            m_grown = false;
        }
        return m_names[table];
    }

    /// Naming every table again is slow, so it waits until a name may be wrong or missing.
    void rename(const Write& write)
    {
        if (std::holds_alternative<TableRef>(write.before))
            m_names.clear();
        m_grown = m_grown || std::holds_alternative<TableRef>(write.after);
    }

    State m_state;
    Shifts m_shifts;
    std::vector<std::string> m_names;
    bool m_grown = false;
};

} // namespace

int Execution::line() const
{
    return isInput ? 0 : program->syntax().firstLine(*statement);
}

int Execution::lastLine() const
{
    return isInput ? 0 : program->syntax().lastLine(*statement);
}

QString Execution::source() const
{
    return program->text(statement->span);
}

QString Execution::sourceOnOneLine() const
{
    return program->textOnOneLine(statement->span);
}

QString Execution::valueText() const
{
    return statement->values.empty()
               ? QString()
               : program->textOnOneLine(program->syntax().expressions[statement->values[0]].outer);
}

QString Execution::targetText() const
{
    return statement->targets.size() == 1 ? program->text(statement->targets[0]) : QString();
}

bool Execution::reads(const Value& name) const
{
    const Syntax& syntax = program->syntax();
    return std::ranges::any_of(readings, [&](const Reading& reading) {
        return Value(std::string(syntax.wordOf(syntax.expressions[reading.operand]))) == name;
    });
}

bool Execution::cameFromCall(const Reading& reading) const
{
    return program->syntax().expressions[reading.operand].isCall();
}

int Execution::function() const
{
    return statement->function;
}

int Execution::firstToken() const
{
    return statement->span.first;
}

bool Execution::isLoopHead() const
{
    return statement->kind == Statement::Kind::For || statement->kind == Statement::Kind::LoopCondition;
}

bool Execution::returnsOne() const
{
    return statement->kind == Statement::Kind::Return && results.size() == 1;
}

bool Execution::constructsTable() const
{
    return !statement->values.empty() &&
           program->syntax().expressions[statement->values[0]].kind == Expression::Kind::Table;
}

const Reading* Execution::reading(int operand) const
{
    for (const std::vector<Reading>* list : {&readings, &computed}) {
        if (const auto found = std::ranges::find(*list, operand, &Reading::operand); found != list->end())
            return &*found;
    }
    return nullptr;
}

QString Execution::textOf(const Value& value, int digits) const
{
    const auto* table = std::get_if<TableRef>(&value);
    if (!table || table->glimpse < 0)
        return displayText(value, digits);
    const Glimpse& glimpse = glimpses[table->glimpse];
    if (glimpse.told)
        return *glimpse.told;
    std::string keys;
    QStringList values;
    QStringList fields;
    for (const auto& [key, field] : glimpse.fields) {
        keys += childText({}, key);
        values << (isScalar(field) ? displayText(field, digits) : QStringLiteral("…"));
        fields << (key == Value(Integer{values.size()})
                       ? QString()
                       : QString::fromStdString(childText({}, key)) + " = ") +
                      values.last();
    }
    const bool isPoint = values.size() > 1 &&
                         std::string_view("xyz").substr(0, static_cast<std::size_t>(values.size())) == keys;
    return isPoint ? u'(' + values.join(QStringLiteral(", ")) + u')'
                   : u'{' + fields.join(QStringLiteral(", ")) + u'}';
}

bool Execution::isCondition() const
{
    return statement->kind == Statement::Kind::Condition || statement->kind == Statement::Kind::LoopCondition;
}

std::optional<Value> Execution::result() const
{
    const bool assignsOne = statement->kind != Statement::Kind::For && statement->targets.size() == 1 &&
                            statement->values.size() == 1;
    if (failed || !(assignsOne || isCondition()))
        return std::nullopt;
    return results.empty() ? Value() : results.front();
}

State Explanation::stateAfter(int count) const
{
    State state = start;
    for (int i = 0; i < count; ++i) {
        for (const Write& write : executions[i].writes)
            state.set(write.table, write.key, write.after);
    }
    return state;
}

std::vector<std::pair<int, Value>> Explanation::writesTo(const Path& path) const
{
    std::vector<std::pair<int, Value>> writes;
    const Path above(path.begin(), path.end() - 1);
    const Value owner = isNil(start.at(above)) ? stateAfter(size()).at(above) : start.at(above);
    for (int i = 0; i < size(); ++i) {
        for (const Write& write : executions[i].writes) {
            if (owner == Value(TableRef{write.table}) && sameValue(write.key, path.back()))
                writes.emplace_back(i + 1, write.after);
        }
    }
    return writes;
}

std::vector<Change> Explanation::changes(int index, Shifts shifts) const
{
    if (executions[index].writes.empty())
        return {};
    return ChangeFinder(stateAfter(index), shifts).apply(executions[index]);
}

std::vector<std::vector<Change>> Explanation::allChanges(Shifts shifts) const
{
    ChangeFinder finder(start, shifts);
    std::vector<std::vector<Change>> all;
    all.reserve(executions.size());
    for (const Execution& execution : executions)
        all.push_back(finder.apply(execution));
    return all;
}

} // namespace framewise
