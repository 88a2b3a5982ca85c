#include "core/analysis/counterpart.h"

namespace framewise {
namespace {

/// Identities are given in turn, so this is the newest at the end of the frame.
Identity lastMadeBy(Run& run, int frame)
{
    return frame < 0 ? 0 : run.machineAt(frame).arena().lastSerial();
}

int frameOfMaking(Run& run, Identity table)
{
    int first = 0;
    for (int last = run.lastFrame(); first < last;) {
        const int middle = (first + last) / 2;
        if (lastMadeBy(run, middle) < table)
            first = middle + 1;
        else
            last = middle;
    }
    return first;
}

QList<Identity> newcomersIn(Run& run, int frame, const Path& list)
{
    const Identity older = lastMadeBy(run, frame - 1);
    const State state = run.stateAt(frame);
    QList<Identity> newcomers;
    for (const State::Entry& entry : state.entries(list)) {
        if (const auto* table = std::get_if<TableRef>(&entry.value); table && table->identity > older)
            newcomers << table->identity;
    }
    return newcomers;
}

} // namespace

Identity counterpartOf(Identity member, const Path& list, Run& run, Run& other)
{
    if (run.lastFrame() < 0)
        return 0;
    const int frame = frameOfMaking(run, member);
    // A run that has just been pinned has not got there yet, and is a copy of this one.
    if (other.lastFrame() < frame)
        return member;
    return newcomersIn(other, frame, list).value(newcomersIn(run, frame, list).indexOf(member));
}

} // namespace framewise
