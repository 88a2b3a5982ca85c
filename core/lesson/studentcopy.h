#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

/// The kinds of help that stay in a student copy.
struct Help {
    bool hints = true;
    /// The notes and the algebra beside the code.
    bool notes = true;
    /// Comments in the code are where teachers jot down answers, so they stay only if that is asked for.
    bool comments = false;
};

/// False for a step that shows a solution's code, and so is left out of a student copy.
bool isHandedOut(const Lesson& lesson, const WalkthroughStep& step);

/// The lesson as homework, with its files. It has no key, explanation, reveal text or solution, and neither
/// the summary, the plan, the teacher's notes nor saved work. Throws a Failure.
QString studentCopy(const Lesson& lesson, Help help = {});

} // namespace framewise
