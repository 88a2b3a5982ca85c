#include "core/analysis/following.h"

#include <numeric>

namespace framewise {
namespace {

enum class Role : std::uint8_t { Unrelated, Followed, Other };

struct Touches {
    int followed = 0;
    int other = 0;
};

/// A store into `shifting` touches no body, since removing one from a list moves the others along.
void count(const Execution& execution, const std::vector<Role>& roles, const Value& shifting,
           Touches& touches)
{
    const auto note = [&](const Value& value) {
        const auto* table = std::get_if<TableRef>(&value);
        const Role role = table ? roles[table->id] : Role::Unrelated;
        touches.followed += role == Role::Followed ? 1 : 0;
        touches.other += role == Role::Other ? 1 : 0;
    };
    for (const Reading& reading : execution.readings)
        note(reading.value);
    std::ranges::for_each(execution.results, note);
    for (const Write& write : execution.writes) {
        note(TableRef{write.table});
        if (const auto* list = std::get_if<TableRef>(&shifting); !list || list->id != write.table)
            note(write.after);
    }
}

} // namespace

std::vector<int> stopsIn(const Explanation& explanation, const std::optional<Crowd>& crowd,
                         const Member& followed)
{
    std::vector<int> stops(explanation.executions.size());
    std::iota(stops.begin(), stops.end(), 1);
    if (!crowd)
        return stops;

    const State state = explanation.frame == 0 ? explanation.stateAfter(explanation.size()) : State();
    std::vector<Role> roles(explanation.start.tables.size());
    for (const State::Entry& entry :
         (explanation.frame == 0 ? state : explanation.start).entries(crowd->list)) {
        if (const auto* table = std::get_if<TableRef>(&entry.value))
            roles[table->id] = (followed.moves ? table->identity == followed.identity
                                               : sameValue(entry.key, Integer{followed.slot}))
                                   ? Role::Followed
                                   : Role::Other;
    }

    const Value shifting = explanation.frame == 0 ? Value() : explanation.start.at(crowd->list);
    // By loop and call: where its current pass began, and the touches counted by then.
    std::map<std::pair<const Statement*, int>, std::pair<int, Touches>> passes;
    Touches touches;
    for (int i = 0; i < explanation.size(); ++i) {
        const Execution& execution = explanation.executions[i];
        if (execution.isLoopHead()) {
            const auto [pass, isFirst] =
                passes.try_emplace({execution.statement, execution.call}, i, touches);
            const auto& [begin, then] = pass->second;
            if (!isFirst && touches.followed == then.followed && touches.other > then.other)
                std::fill(stops.begin() + begin, stops.begin() + i, 0);
            pass->second = {i, touches};
        }
        count(execution, roles, shifting, touches);
    }
    std::erase(stops, 0);
    return stops;
}

} // namespace framewise
