#pragma once

#include "core/lab/leastsquares.h"
#include "core/lesson/recipe.h"

namespace framewise {

/// A start value that a fit may move, and how far.
struct FitRange {
    QString variable;
    double from = 0;
    double to = 1;
};

/// All that a fit depends on, apart from the lesson.
struct FitRequest {
    Recipe recipe;
    RealData data;
    std::vector<FitRange> ranges;
    Subject subject;
    Corrections corrections;
    /// The values stay as they are, and their errors are worked out. The result has none unless they are at
    /// the best fit already.
    bool onlyChecks = false;
};

/// What a program is held against: one variable, and the points that measure it.
struct FitTarget {
    Formula variable;
    Points points;
    /// Its residuals are multiplied by this, so that targets in different units can be added up.
    double weight = 1;
};

/// Runs a program again and again with other start values. It is compiled only once.
class FitRuns
{
public:
    /// Throws a Failure if the script cannot be loaded, or lacks one of the start values.
    FitRuns(const FitRequest& request, const Timing& timing, std::vector<FitTarget> targets);

    /// Starts a run, with a value for each range.
    void start(const std::vector<Value>& values);
    /// Returns the weighted residuals of all the targets in turn, or nothing if the deadline came first. They
    /// are empty if the run has no number for one of the points, or if their sum of squares is clearly past
    /// the bar.
    std::optional<Reals> proceed(double bar, QDeadlineTimer deadline);
    /// Why the latest run had no number for a point.
    Problem shortfall() const;

    Run& run() { return *m_run; }
    std::vector<FitTarget>& targets() { return m_targets; }

private:
    bool reach(const std::vector<FitTarget>& targets, QDeadlineTimer deadline);
    Reals residualsAgainst(const std::vector<FitTarget>& targets) const;

    std::unique_ptr<Run> m_run;
    std::vector<FitTarget> m_targets;
    /// The first quarter of each target's points, which is enough to give up on most hopeless runs.
    std::vector<FitTarget> m_openings;
    bool m_isPastOpening = false;
};

} // namespace framewise
