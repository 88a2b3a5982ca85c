#include "core/analysis/counterpart.h"

namespace framewise {

Identity counterpartOf(Identity member, const Path& list, Run& run, Run& other)
{
    other.advanceTo(0);
    if (run.lastFrame() < 0 || other.lastFrame() < 0)
        return 0;
    const auto madeInSetUp = [](Run& one) { return one.machineAt(0).arena().lastSerial(); };
    if (const Identity made = madeInSetUp(run); member > made)
        return member - made + madeInSetUp(other);
    Path slot = list;
    slot.emplace_back(Integer{slotOf(run.stateAt(0).entries(list), member)});
    const Value found = other.machineAt(0).variables().value(slot);
    const auto* table = std::get_if<TableRef>(&found);
    return table ? table->identity : 0;
}

} // namespace framewise
