#pragma once

#include "core/analysis/framing.h"
#include "core/lesson/recipe.h"

#include <QRectF>

namespace framewise {

/// What moves in a script whose lesson does not say, and the stage that it needs.
struct Guess {
    /// The bodies that were found, which may be none. With a crowd, one body stands for all its members.
    std::vector<Body> bodies;
    std::optional<Crowd> crowd;
    QRectF bounds{0, 0, 550, 400};
    bool yUp = false;
    bool inPixels = true;
    bool inSeconds = false;
    /// The step of a program that has a clock but no bodies.
    Formula step;
    /// The length of a velocity arrow, in stage units for each unit of velocity.
    double arrowScale = 4;
    /// The variables that a correction can choose from, as the bodies' formulas would name them.
    QStringList numbers;
    /// Further variables that the script has.
    QStringList others;
    /// For a program that has a scene with something in it.
    std::optional<Framing> framing;
    /// Such a program's clock, where that has been seen to keep the time.
    Formula clock;
};

/// Runs the recipe by itself, up to `lastFrame` at most. The stage stays that of an earlier guess if the
/// motion still suits it, so that a slider's effect can be seen.
Guess guessMotion(const Recipe& recipe, int lastFrame, const Corrections& corrections, const Guess& earlier);

/// Puts the guess in place of the lesson's bodies and stage.
void showGuess(Lesson& lesson, const Guess& guess);

/// The guess that a lesson needs for a run of this recipe. It has no bodies if the lesson needs none.
Guess guessFor(const Lesson& lesson, const Recipe& recipe, const Run& run, const Corrections& corrections,
               const Guess& earlier);
/// Returns the lesson with the guess in place of what its file leaves unsaid.
Lesson pictured(Lesson lesson, const Project& project, const Guess& guess);
/// Guesses the lesson's picture for a run that is not the one on screen, and returns how that run tells the
/// time.
Timing guessedTiming(const Lesson& lesson, const Recipe& recipe, const Run& run,
                     const Corrections& corrections);

/// The key of a `Corrections` for one of a body's formulas. Bodies count from 0.
QString correctionKey(int body, Axis axis, bool isVelocity);

} // namespace framewise
