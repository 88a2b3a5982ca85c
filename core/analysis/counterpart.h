#pragma once

#include "core/run/run.h"

namespace framewise {

/// The table of another run that stands for this member of a list, or 0 if there is none. One that set-up
/// made is known by its first slot, and a later one by how many tables had been made since set-up. Slots
/// alone would pair different bodies as soon as one run removed a body sooner than the other.
Identity counterpartOf(Identity member, const Path& list, Run& run, Run& other);

} // namespace framewise
