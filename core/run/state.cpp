#include "core/run/state.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace framewise {
namespace {

const Value nil;

bool sameBits(const Value& left, const Value& right)
{
    const auto* a = std::get_if<double>(&left);
    const auto* b = std::get_if<double>(&right);
    if (a && b)
        return std::isnan(*a) ? std::isnan(*b) : *a == *b && std::signbit(*a) == std::signbit(*b);
    return left == right;
}

} // namespace

const Value& State::get(int table, const Value& key) const
{
    if (key == latestItem) {
        const auto known = latest.find(table);
        return known == latest.end() ? nil : get(table, known->second);
    }
    const Table& all = tables[table];
    const auto found = std::ranges::lower_bound(all, key, keyLess, &Entry::key);
    if (found != all.end() && sameValue(found->key, key))
        return found->value;
    const auto numbers = series.find(table);
    const auto* slot = std::get_if<Integer>(&key);
    if (numbers == series.end() || !slot || *slot < 1 || *slot > numbers->second.size)
        return nil;
    return m_items[{table, *slot}] = numbers->second.at(*slot - 1);
}

Integer State::sizeOf(int table) const
{
    const auto numbers = series.find(table);
    if (numbers == series.end())
        return tables[table].size();
    Integer size = numbers->second.size;
    for (const Entry& entry : tables[table])
        size += (isNil(entry.value) ? 0 : 1) - (std::get<Integer>(entry.key) <= numbers->second.size ? 1 : 0);
    return size;
}

int State::holderOf(int table, const Value& key) const
{
    for (int holder = table, link = 0; link <= longestInheritance; ++link) {
        if (!isNil(get(holder, key)))
            return holder;
        const auto parent = parents.find(holder);
        if (parent == parents.end())
            break;
        holder = parent->second;
    }
    return table;
}

State::Table State::inheritedBy(int table) const
{
    Table inherited;
    std::set<int> seen{table};
    for (auto parent = parents.find(table); parent != parents.end() && seen.insert(parent->second).second;
         parent = parents.find(parent->second)) {
        for (const Entry& entry : tables[parent->second]) {
            const auto* name = std::get_if<std::string>(&entry.key);
            if (isScalar(entry.value) && !(name && name->starts_with("__")) &&
                holderOf(table, entry.key) == parent->second)
                inherited.push_back(entry);
        }
    }
    return inherited;
}

Path State::anchored(Path path, const State& other) const
{
    for (auto key = path.begin(); key != path.end(); ++key) {
        const auto* member = std::holds_alternative<Integer>(*key)
                                 ? std::get_if<TableRef>(&at({path.begin(), key + 1}))
                                 : nullptr;
        if (member && slotOf(other.entries({path.begin(), key}), member->identity) > 0)
            *key = *member;
    }
    return path;
}

void State::set(int table, const Value& key, const Value& value)
{
    Table& all = tables[table];
    const auto found = std::ranges::lower_bound(all, key, keyLess, &Entry::key);
    const bool exists = found != all.end() && sameValue(found->key, key);
    // In a series, nil must stay to hide the number beneath it.
    const bool isKept = !isNil(value) || series.contains(table);
    if (exists && !isKept)
        all.erase(found);
    else if (exists)
        found->value = value;
    else if (isKept)
        all.insert(found, {key, value});
    if (const auto known = latest.find(table); known != latest.end() && std::holds_alternative<Integer>(key))
        known->second = std::get<Integer>(key) - (isNil(value) ? 1 : 0);
}

int slotOf(const State::Table& list, Identity identity)
{
    for (const State::Entry& entry : list) {
        const auto* slot = std::get_if<Integer>(&entry.key);
        if (slot && identity != 0 && identityIn(entry.value) == identity)
            return static_cast<int>(*slot);
    }
    return 0;
}

const Value& State::at(const Path& path) const
{
    static const Value variables = TableRef{0};
    const Value* value = &variables;
    for (const Value& key : path) {
        const auto* table = std::get_if<TableRef>(value);
        if (!table)
            return nil;
        if (const auto* member = std::get_if<TableRef>(&key))
            value = &get(table->id, Integer{slotOf(tables[table->id], member->identity)});
        else
            value = &get(parents.empty() ? table->id : holderOf(table->id, key), key);
    }
    return *value;
}

const TableRef* State::tableWith(Identity identity) const
{
    for (const Table& table : tables) {
        for (const Entry& entry : table) {
            if (const auto* held = std::get_if<TableRef>(&entry.value); held && held->identity == identity)
                return held;
        }
    }
    return nullptr;
}

const State::Table& State::entries(const Path& path) const
{
    static const Table empty;
    const auto* table = std::get_if<TableRef>(&at(path));
    return table ? tables[table->id] : empty;
}

void State::forEachScalar(const std::string& name, const Value& value, const Visit& visit) const
{
    constexpr int deepest = 32;
    std::set<int> seen;
    const std::function<void(const std::string&, const Value&, int)> walk = [&](const std::string& here,
                                                                                const Value& found,
                                                                                int depth) {
        const auto* table = std::get_if<TableRef>(&found);
        if (isScalar(found) && !isNil(found))
            visit(here, found);
        if (!table || depth > deepest || (table->id == 0 && !here.empty()) || !seen.insert(table->id).second)
            return;
        for (const Entry& entry : tables[table->id])
            walk(childText(here, entry.key), entry.value, depth + 1);
    };
    walk(name, value, 0);
}

bool sameState(const State& left, const State& right)
{
    std::vector<int> partner(left.tables.size(), -1);
    partner[0] = 0;
    std::vector<int> queue{0};
    const auto same = [&](const State::Entry& a, const State::Entry& b) {
        const auto* first = std::get_if<TableRef>(&a.value);
        const auto* second = std::get_if<TableRef>(&b.value);
        if (!sameValue(a.key, b.key) || !first || !second)
            return sameValue(a.key, b.key) && sameBits(a.value, b.value);
        if (partner[first->id] < 0) {
            partner[first->id] = second->id;
            queue.push_back(first->id);
        }
        return partner[first->id] == second->id;
    };
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int table = queue[next];
        const int other = partner[table];
        // Of a series, only what was written is compared.
        const auto isInOther = [&](const State::Entry& entry) {
            return same(entry, {entry.key, right.get(other, entry.key)});
        };
        if (left.series.contains(table) || right.series.contains(other)
                ? left.sizeOf(table) != right.sizeOf(other) ||
                      !std::ranges::all_of(left.tables[table], isInOther)
                : !std::ranges::equal(left.tables[table], right.tables[other], same))
            return false;
    }
    return true;
}

} // namespace framewise
