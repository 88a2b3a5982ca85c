#pragma once

#include "core/analysis/fitruns.h"

#include <QCoreApplication>

namespace framewise {

/// What a fit has found out about one start value.
struct FittedValue {
    enum class Standing : std::uint8_t {
        Determined,
        /// Other values fit about as well, alone or together with changes to the rest.
        Undetermined,
        /// A better value may lie beyond the range.
        AtEnd
    };

    QString variable;
    /// It has no more digits than matter.
    double value = 0;
    /// The standard error, which allows for residuals that wander together.
    double error = 0;
    Standing standing = Standing::Determined;

    /// Such as "± 0.13" or "not determined".
    QString describeError() const;
};

struct FitResult {
    std::vector<FittedValue> values;
    /// For each of the data's matches that has a variable, the residuals at those values.
    std::vector<Points> residuals;
    /// Says how halving the program's time step changes the answer. It is empty if it hardly does.
    QString stepBias;
    /// Says that the model does not account for the points. It is empty if it seems to.
    QString misfit;
    int runs = 0;

    QString cautions() const { return (stepBias + u' ' + misfit).trimmed(); }
};

/// Finds the start values with which a program comes closest to measured points, by least squares.
class Fitting
{
    Q_DECLARE_TR_FUNCTIONS(framewise::Fitting)

public:
    /// Throws a Failure if the request cannot be met, as when the script lacks one of the start values.
    Fitting(const Lesson& lesson, FitRequest request);
    Q_DISABLE_COPY(Fitting)

    /// Returns false if the deadline came first. Throws a Failure if no values let the program account for
    /// all the points.
    bool proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// From 0 to 1.
    double progress() const;
    const FitResult& result() const { return m_result; }

private:
    using Then = std::function<void(const Reals& residuals)>;

    void readStart(Run& run);
    void findStep(Run& run);
    std::vector<FitTarget> targetsFor(const Run& run);
    double spanOf(std::size_t range) const
    {
        return m_request.ranges[range].to - m_request.ranges[range].from;
    }
    Reals valuesAt(const Reals& place) const;
    Reals placeOf(const Reals& values) const;

    /// Makes a run the next thing to do. `then` may ask for another.
    void attempt(const Reals& values, Then then, double bar = std::numeric_limits<double>::infinity());
    /// Adds to the results those of a run for each move of one value from its best.
    void attemptMoves(std::size_t range, const Reals& moves, std::vector<Reals> results,
                      const std::function<void(const std::vector<Reals>&)>& then);
    void search(double reach, const std::function<void()>& then);
    void goOnSearching(const std::function<void()>& then);
    void takeBest();
    void weighByScatter(bool allowsForWander);
    bool isAtEnd(std::size_t range) const;

    // These are the stages, in order. Each calls the next once its runs are over.
    void findWhole(std::size_t range);
    void findBest();
    void balance(int rounds);
    void measureSlope(std::size_t range, double step);
    void judgeErrors();
    void confirmOriginal();
    void roundOff(std::size_t range, int moreDigits);
    void halveStep();
    void compareWithHalved();

    FitRequest m_request;
    Timing m_timing;
    std::optional<FitRuns> m_runs;
    std::optional<LeastSquares> m_search;
    /// The run that is under way; `m_then` is empty once there are no more.
    Then m_then;
    double m_bar = 0;
    /// The search is the one with the time step halved.
    bool m_isHalved = false;

    /// For each range: the value before the fit, whether it must be whole, and the best value so far.
    Reals m_original;
    std::vector<bool> m_isWhole;
    Reals m_values;
    Reals m_residuals;
    /// For each range: the slopes of the residuals, and how far the value can move with no effect at all.
    std::vector<Reals> m_slopes;
    Reals m_play;
    /// For each target: all of its points, and how widely their values are spread.
    std::vector<Points> m_allPoints;
    Reals m_spreads;
    /// The sum of squares that rounding may not pass.
    double m_allowedCost = 0;
    /// The start value that is the program's time step, if it has one that can be halved, and its seconds.
    QString m_step;
    double m_stepLength = 0;
    FitResult m_result;
};

} // namespace framewise
