#pragma once

#include "core/lesson/recipe.h"
#include "core/script/framework.h"

namespace framewise {

/// Every number that a script holds in the first frames of its run: as many as can be read in a moment.
struct FirstFrames {
    /// A recipe that cannot run gives none.
    FirstFrames(const Recipe& recipe, int lastFrame);

    /// By variable, each `count` long, with NaN where it was no number.
    QMap<QString, Column> columns;
    int count = 0;
    double fps = 30;
    const Framework* framework = &Framework::script();
    /// The variable whose name says that it is the time, if there is one.
    QString clock;
    /// By variable: the most times that one statement stores it in frame 1, where that is more than once.
    QMap<QString, int> repeats;
};

/// How a position changes with a velocity.
struct Fit {
    double timeStep = 1;
    Motion::Uses uses = Motion::Uses::New;
};

/// Nothing unless, in most frames in which it moves, the position moves by the velocity times one multiple of
/// that frame's step. With no steps, each is 1. A frame of several small steps fits only `roughly`.
std::optional<Fit> fitOf(const Column& position, const Column& velocity, const Column& steps = {},
                         bool roughly = false);

bool varies(const Column& column);
/// The change that it has in nearly every frame; 0 if there is none.
double steadyChangeOf(const Column& column);

} // namespace framewise
