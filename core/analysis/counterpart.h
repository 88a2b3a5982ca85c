#pragma once

#include "core/run/run.h"

namespace framewise {

/// The table of another run that stands for this member of a list: the one that was made in the same frame,
/// and as many after that frame's first newcomer to the list. 0 if there is none. Slots would pair different
/// bodies as soon as one run removed a body sooner than the other.
Identity counterpartOf(Identity member, const Path& list, Run& run, Run& other);

} // namespace framewise
