#pragma once

#include "core/lesson/recipe.h"
#include "core/lesson/sweepmeasure.h"

namespace framewise {

/// What one run of a sweep gave.
struct SweepRow {
    double value = 0;
    double measured = noNumber;
    /// Why nothing was measured. A line is counted in the script.
    Problem blank;
    /// Whether the script itself went wrong.
    bool hasFailed = false;
};

/// Runs a recipe once for each value of a start value, and measures each run.
class Sweep
{
public:
    /// All that the results depend on, apart from the lesson.
    struct Request {
        SweepPlan plan;
        Recipe recipe;
        Subject subject;
        Corrections corrections;
        /// The variable takes only whole numbers, so its values are rounded, and none is run twice.
        bool isWhole = false;

        bool operator==(const Request&) const = default;
    };

    /// Throws a Failure if the plan has a problem, or if the script has no such start value.
    Sweep(Lesson lesson, Request request);

    /// Returns false if the deadline came before the last run was over.
    bool proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// The runs that are over so far.
    const std::vector<SweepRow>& rows() const { return m_rows; }

private:
    Recipe recipeWith(double value) const;
    /// Throws a Failure with the reason if there is nothing to measure.
    double measure();

    Lesson m_lesson;
    Request m_request;
    SweepMeasure m_measurement;
    std::unique_ptr<Run> m_run;
    std::vector<SweepRow> m_rows;
};

} // namespace framewise
