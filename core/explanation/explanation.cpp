#include "core/explanation/explanation.h"

#include <algorithm>

namespace framewise {
namespace {

/// Follows a frame's writes, and names what each statement changed.
class ChangeFinder
{
public:
    explicit ChangeFinder(State state) : m_state(std::move(state)) {}

    std::vector<Change> apply(const Step& step)
    {
        std::vector<Change> changes;
        std::map<std::string, std::size_t> places;
        const auto place = [&](const std::string& name) -> Change& {
            const auto [found, added] = places.try_emplace(name, changes.size());
            return added ? changes.emplace_back(Change{name, {}, {}}) : changes[found->second];
        };
        for (const Write& write : step.writes) {
            if (write.table == 0 || !nameOf(write.table).empty()) {
                const std::string name = childText(write.table == 0 ? "" : nameOf(write.table), write.key);
                m_state.forEachScalar(name, write.before, [&](const std::string& field, const Value& value) {
                    const bool isFirst = !places.contains(field);
                    Change& change = place(field);
                    change = {field, isFirst ? value : change.before, {}};
                });
                m_state.forEachScalar(name, write.after, [&](const std::string& field, const Value& value) {
                    place(field).after = value;
                });
            }
            m_state.set(write.table, write.key, write.after);
            rename(write);
        }
        std::erase_if(changes, [](const Change& change) { return sameValue(change.before, change.after); });
        return changes;
    }

private:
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
    std::vector<std::string> m_names;
    bool m_grown = false;
};

} // namespace

const Reading* Step::reading(int operand) const
{
    const auto found = std::ranges::find(readings, operand, &Reading::operand);
    return found == readings.end() ? nullptr : &*found;
}

bool Step::isCondition() const
{
    return statement->kind == Statement::Kind::Condition || statement->kind == Statement::Kind::LoopCondition;
}

std::optional<Value> Step::result() const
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
        for (const Write& write : steps[i].writes)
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
        for (const Write& write : steps[i].writes) {
            if (owner == Value(TableRef{write.table}) && sameValue(write.key, path.back()))
                writes.emplace_back(i + 1, write.after);
        }
    }
    return writes;
}

std::vector<Change> Explanation::changes(int index) const
{
    if (steps[index].writes.empty())
        return {};
    return ChangeFinder(stateAfter(index)).apply(steps[index]);
}

std::vector<std::vector<Change>> Explanation::allChanges() const
{
    ChangeFinder finder(start);
    std::vector<std::vector<Change>> all;
    all.reserve(steps.size());
    for (const Step& step : steps)
        all.push_back(finder.apply(step));
    return all;
}

} // namespace framewise
