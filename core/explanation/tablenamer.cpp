#include "core/explanation/tablenamer.h"

namespace framewise {
namespace {

/// A long linked list would otherwise need names of quadratic total length.
constexpr int deepestName = 40;

} // namespace

TableNamer::TableNamer(const State& state) : m_state(state), m_known(state.tables.size())
{
    for (int table = 0; table < std::ssize(state.tables); ++table) {
        for (const State::Entry& entry : state.tables[table]) {
            if (const auto* child = std::get_if<TableRef>(&entry.value))
                m_known[child->id].places.push_back({table, entry.key});
        }
    }
    // Going outward from the variables gives each table its shortest name.
    std::vector<int> queue{0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const State::Entry& entry : state.tables[queue[next]]) {
            const auto* child = std::get_if<TableRef>(&entry.value);
            if (child && child->id != 0 && m_known[child->id].named.table == none) {
                m_known[child->id].named = {queue[next], entry.key};
                queue.push_back(child->id);
            }
        }
    }
}

bool TableNamer::holds(const Place& place, int table) const
{
    return place.table != none && m_state.get(place.table, place.key) == Value(TableRef{table});
}

int TableNamer::depthOf(int table) const
{
    int depth = 0;
    for (; table != 0 && depth <= deepestName; table = m_known[table].named.table, ++depth) {
        if (!holds(m_known[table].named, table))
            return none;
    }
    return depth;
}

bool TableNamer::reach(int table)
{
    if (m_known[table].isOutOfReach || depthOf(table) != none)
        return !m_known[table].isOutOfReach;
    // The search goes up through what holds the table. Each step is a holder, its key, and the step below.
    std::vector<std::pair<Place, std::size_t>> steps{{{table, {}}, 0}};
    m_known[table].isOutOfReach = true;
    for (std::size_t next = 0; next < steps.size(); ++next) {
        const int held = steps[next].first.table;
        Known& known = m_known[held];
        std::erase_if(known.places, [&](const Place& place) { return !holds(place, held); });
        int shallowest = none;
        for (const Place& place : known.places) {
            if (m_known[place.table].isOutOfReach)
                continue;
            if (const int depth = depthOf(place.table); depth == none) {
                m_known[place.table].isOutOfReach = true;
                steps.emplace_back(place, next);
            } else if (shallowest == none || depth < shallowest) {
                shallowest = depth;
                known.named = place;
            }
        }
        if (shallowest == none)
            continue;
        for (std::size_t step = next; step != 0; step = steps[step].second)
            m_known[steps[steps[step].second].first.table].named = steps[step].first;
        for (const auto& step : steps)
            m_known[step.first.table].isOutOfReach = false;
        return true;
    }
    return false;
}

void TableNamer::bringWithinReach(int table)
{
    for (std::vector<int> waiting{table}; !waiting.empty();) {
        const int next = waiting.back();
        waiting.pop_back();
        if (!std::exchange(m_known[next].isOutOfReach, false))
            continue;
        for (const State::Entry& entry : m_state.tables[next]) {
            if (const auto* child = std::get_if<TableRef>(&entry.value))
                waiting.push_back(child->id);
        }
    }
}

std::string TableNamer::nameOf(int table)
{
    if (table == 0 || !reach(table) || depthOf(table) > deepestName)
        return {};
    Path path;
    for (; table != 0; table = m_known[table].named.table)
        path.push_back(m_known[table].named.key);
    std::ranges::reverse(path);
    return pathText(path);
}

void TableNamer::note(const Write& write)
{
    const auto* stored = std::get_if<TableRef>(&write.after);
    if (!stored || stored->id == 0)
        return;
    Known& known = m_known[stored->id];
    const Place place{write.table, write.key};
    known.places.push_back(place);
    // No name is shorter than a variable's own.
    if (write.table == 0 && depthOf(stored->id) != 1)
        known.named = place;
    if (known.isOutOfReach && reach(write.table))
        bringWithinReach(stored->id);
}

} // namespace framewise
