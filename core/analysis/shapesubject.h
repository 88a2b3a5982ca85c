#pragma once

#include "core/run/subject.h"

namespace framewise {

class Run;

/// The subject for one of a frame's drawing calls, with the variables that placed it wherever they can be
/// found. If they are in a member of a list, formulas call that member `name`.
Subject subjectOfShape(Run& run, const Screen& screen, int call, const std::string& name);

/// The call that draws a subject's shape; null if there is none. `position` is the value of the subject's. If
/// another line draws the shape in this frame, it is the one that was given the same place.
const DrawingCall* callOf(const Subject& subject, const Screen& screen, QPointF position);

/// Finds a drawing call of one run in another run, whose tables and lines may have other numbers. Returns
/// null if there is none.
const DrawingCall* sameCallIn(const Screen& now, const Screen& before, const DrawingCall& call);

} // namespace framewise
