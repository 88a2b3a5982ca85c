#pragma once

#include "core/lesson/section.h"

/// The readers of a lesson file's parts, for `readLesson`.
namespace framewise {

/// Reads the keys that are given over `stage`.
QList<MotionRow> readRows(Section& section);
void readStage(Section& section, Stage& stage);
Motion readMotion(Section& section);
/// Reads the stage, the motions, the graphs and the sounds.
void readPicture(Section& file, Lesson& lesson);

std::optional<Inputs> readInputs(Section& section);
/// Reads `set`, `seed` and `inputs`.
Overrides readOverrides(Section& section);
/// Reads those, `variant` and `script`.
Overrides readRun(Section& section);
/// Reads the goals, the hints, the walkthrough and the plan.
void readTeaching(Section& file, Lesson& lesson);

} // namespace framewise
