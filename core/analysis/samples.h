#pragma once

#include "core/analysis/framing.h"
#include "core/lesson/recipe.h"
#include "core/script/framework.h"

namespace framewise {

/// Every number that a script holds in the first frames of its run: as many as can be read in a moment.
struct FirstFrames {
    /// Runs the recipe up to `lastFrame` at most. A recipe that cannot run gives no frames.
    FirstFrames(const Recipe& recipe, int lastFrame);

    /// The values of each variable in `count` frames, with NaN where it was not a number.
    QMap<QString, Column> columns;
    /// Where a column's own name would mislead, this has the name to judge it by: `x` for the list `xs`, and
    /// `r_y` for
    /// `r[2]`. That is empty for one that is no motion, such as a list that only records another variable.
    QMap<QString, QString> judgedAs;
    int count = 0;
    double fps = 30;
    const Framework* framework = &Framework::script();
    /// The variable whose name says that it is the time, if there is one.
    QString clock;
    /// For each variable that one statement stores more than once in frame 1, the most times that any does.
    QMap<QString, int> repeats;
    QString script;
    /// For a program with a scene: the name and the colour of each object that may be a body.
    std::vector<std::pair<QString, Triple>> solids;
    std::optional<Framing> framing;
};

/// How a position changes with a velocity.
struct Fit {
    double timeStep = 1;
    Motion::Uses uses = Motion::Uses::New;
    /// The number of frames in which it holds.
    int frames = 0;
};

/// Fits a position to a velocity. It returns nothing unless, in most frames in which it moves, the position
/// moves by the velocity times one multiple of that frame's step. With no steps, each is 1. A frame of
/// several small steps fits only `roughly`.
std::optional<Fit> fitOf(const Column& position, const Column& velocity, const Column& steps = {},
                         bool roughly = false);

bool varies(const Column& column);
/// Returns the amount by which the column changes in nearly every frame, or 0 if there is no such amount.
double steadyChangeOf(const Column& column);

} // namespace framewise
