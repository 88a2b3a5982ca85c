#include "core/lesson/migrations.h"

namespace framewise {
namespace {

/// Format 1 had one recipe, which a challenge carried on from. With two challenges, it cannot be told whose
/// it is.
void copyIntoChallenge(const std::vector<WalkthroughStep>& steps, SavedWork& saved)
{
    const auto isChallenge = [&saved](const WalkthroughStep& step) {
        return !step.goal.isEmpty() && step.run.variant == saved.run.variant;
    };
    if (saved.run.script && std::ranges::count_if(steps, isChallenge) == 1)
        saved.drafts.emplace_back(std::ranges::find_if(steps, isChallenge)->id, saved.run);
}

} // namespace

void migrate(Lesson& lesson, int format)
{
    if (format < 2 && lesson.saved)
        copyIntoChallenge(lesson.steps, *lesson.saved);
}

} // namespace framewise
