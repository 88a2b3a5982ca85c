// What each statement did to the variables, by name.

#include "core/explanation/tablenamer.h"

#include <set>
#include <unordered_map>

namespace framewise {
namespace {

bool isTableRef(const Value& value)
{
    return std::holds_alternative<TableRef>(value);
}

/// What the writes did to a list of tables as a whole. `Set` unless they are exactly an insertion, a removal
/// or a new order, since anything else is told truly only slot by slot.
Change::Kind shiftOf(const std::vector<Write>& writes)
{
    using enum Change::Kind;
    const auto isInList = [&writes](const Write& write) {
        return write.table == writes.front().table && std::holds_alternative<Integer>(write.key);
    };
    if (writes.size() < 2 || !std::ranges::all_of(writes, isInList))
        return Set;
    // Each slot takes the member of its neighbour, which is written next.
    const auto passesAlong = [&writes](Integer step) {
        return std::ranges::adjacent_find(writes, [step](const Write& write, const Write& next) {
                   return !isTableRef(write.after) || write.after != next.before ||
                          toPlotted(next.key) - toPlotted(write.key) != static_cast<double>(step);
               }) == writes.end();
    };
    if (isNil(writes.front().before) && !isNil(writes.back().after) && passesAlong(-1))
        return Inserted;
    if (isNil(writes.back().after) && !isNil(writes.front().before) && passesAlong(1))
        return Removed;
    const auto members = [&writes](Value Write::* side) {
        std::multiset<int> ids;
        for (const Write& write : writes)
            ids.insert(isTableRef(write.*side) ? std::get<TableRef>(write.*side).id : none);
        return ids;
    };
    const std::multiset<int> before = members(&Write::before);
    const bool movesAny =
        std::ranges::any_of(writes, [](const Write& one) { return one.before != one.after; });
    return movesAny && !before.contains(none) && before == members(&Write::after) ? Reordered : Set;
}

/// Follows a frame's writes, and names what each statement changed.
class ChangeFinder
{
public:
    ChangeFinder(State state, const Language& language, Shifts shifts)
        : m_language(language), m_state(std::move(state)), m_namer(m_state), m_shifts(shifts)
    {
    }

    std::vector<Change> apply(const Execution& execution)
    {
        using enum Change::Kind;
        const std::vector<Write>& writes = execution.writes;
        const Change::Kind shift = m_shifts == Shifts::Summed ? shiftOf(writes) : Set;
        std::vector<Change> summary;
        if (const std::string list = shift == Set ? "" : m_namer.nameOf(writes.front().table);
            !list.empty()) {
            const Value& slot = (shift == Inserted ? writes.back() : writes.front()).key;
            summary.push_back({shift == Reordered ? list : childText(list, slot), {}, {}, shift});
        }
        for (const Write& write : writes) {
            if (shift == Set || (shift == Inserted && &write == &writes.back()))
                describe(write);
            m_state.set(write.table, write.key, write.after);
            m_namer.note(write);
        }
        std::erase_if(m_changes, [](const Change& change) { return sameValue(change.before, change.after); });
        m_changes.insert(m_changes.begin(), summary.begin(), summary.end());
        for (Change& change : m_changes) {
            if (const auto path = m_language == Language::lua() ? std::nullopt : parsePath(change.name))
                change.name = m_language.nameOf(*path, m_state.lookup()).toStdString();
        }
        m_places = decltype(m_places)();
        return std::exchange(m_changes, {});
    }

private:
    /// A name that the statement writes twice keeps its first `before`.
    Change& changeTo(const std::string& name, const Value& before)
    {
        const auto [found, added] = m_places.try_emplace(name, m_changes.size());
        return added ? m_changes.emplace_back(Change{name, before, {}}) : m_changes[found->second];
    }

    void describe(const Write& write)
    {
        const std::string holder = m_namer.nameOf(write.table);
        if ((write.table != 0 && holder.empty()) || sameValue(write.before, write.after))
            return;
        const std::string name = childText(holder, write.key);
        const bool isSummed = m_shifts == Shifts::Summed;
        if ((isSummed && (isHuge(write.before) || isHuge(write.after))) || isSeries(write.after)) {
            changeTo(name, write.before).after = write.after;
            return;
        }
        const std::size_t first = m_changes.size();
        m_state.forEachScalar(name, write.before, [this](const std::string& field, const Value& value) {
            changeTo(field, value).after = {};
        });
        m_state.forEachScalar(name, write.after, [this](const std::string& field, const Value& value) {
            changeTo(field, {}).after = value;
        });
        // A side with no scalar of that name may have a table or a function there, which is not nil.
        for (std::size_t i = first; isSummed && i < m_changes.size(); ++i) {
            Change& change = m_changes[i];
            if (isNil(change.before) != isNil(change.after)) {
                const std::string_view below = std::string_view(change.name).substr(name.size());
                change.before = isNil(change.before) ? valueBelow(write.before, below) : change.before;
                change.after = isNil(change.after) ? valueBelow(write.after, below) : change.after;
            }
        }
    }

    /// `below` is the end of a name, such as `.pos.x`.
    Value valueBelow(Value value, std::string_view below) const
    {
        if (!isTableRef(value))
            return below.empty() ? value : Value();
        const std::optional<Path> path = parsePath("_" + std::string(below));
        if (!path)
            return {};
        for (auto key = path->begin() + 1; key != path->end(); ++key)
            value = isTableRef(value) ? m_state.get(std::get<TableRef>(value).id, *key) : Value();
        return value;
    }

    bool isSeries(const Value& value) const
    {
        return isTableRef(value) && m_state.series.contains(std::get<TableRef>(value).id);
    }

    /// Listing all that such a table leads to, each time that it is stored, would dwarf the frame.
    bool isHuge(const Value& value) const
    {
        constexpr qsizetype mostListed = 1000;
        if (!isTableRef(value))
            return false;
        std::vector<int> queue{std::get<TableRef>(value).id};
        std::set<int> seen{0, queue.front()};
        qsizetype count = 0;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const State::Table& table = m_state.tables[queue[next]];
            count += table.size();
            if (count > mostListed)
                return true;
            for (const State::Entry& entry : table) {
                if (const auto* child = std::get_if<TableRef>(&entry.value);
                    child && seen.insert(child->id).second)
                    queue.push_back(child->id);
            }
        }
        return false;
    }

    const Language& m_language;
    State m_state;
    TableNamer m_namer;
    Shifts m_shifts;
    /// The current statement's changes, and where each name is among them.
    std::vector<Change> m_changes;
    std::unordered_map<std::string, std::size_t> m_places;
};

} // namespace

std::vector<Change> Explanation::changes(int index) const
{
    if (executions[index].writes.empty())
        return {};
    return ChangeFinder(stateAfter(index), *language, Shifts::Summed).apply(executions[index]);
}

std::vector<std::vector<Change>> Explanation::allChanges(Shifts shifts) const
{
    ChangeFinder finder(start, *language, shifts);
    std::vector<std::vector<Change>> all;
    all.reserve(executions.size());
    for (const Execution& execution : executions)
        all.push_back(finder.apply(execution));
    return all;
}

} // namespace framewise
