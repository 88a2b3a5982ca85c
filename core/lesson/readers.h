#pragma once

#include "core/lesson/section.h"

/// The readers of a lesson file's parts, for `readLesson`.
namespace framewise {

QList<MotionRow> readRows(Section& section);
/// Reads the `phase` table: the formula that is plotted across, and then the one that is plotted up.
std::optional<std::pair<Formula, Formula>> readPhase(Section& section);
std::optional<SweepPlan> readResults(Section& parent);
/// Changes `stage` by the keys that the section gives, and leaves the rest of it as it is.
void readStage(Section& section, Stage& stage);
Motion readMotion(Section& section);
/// Reads the stage, the motions, the graphs and the sounds.
void readPicture(Section& file, Lesson& lesson);

std::optional<Inputs> readInputs(Section& section);
/// Reads `set`, `seed` and `inputs`.
Overrides readOverrides(Section& section);
/// Reads what `readOverrides` does, and also `variant`, `modules` and `script`.
Overrides readRun(Section& section);
/// Reads the goals, the hints, the walkthrough and the plan.
void readTeaching(Section& file, Lesson& lesson);

} // namespace framewise
