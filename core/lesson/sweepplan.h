#pragma once

#include <QStringList>

#include <cstdint>

namespace framewise {

/// What is plotted in place of a column of results.
enum class Derived : std::uint8_t { Plain, Square, Root, Reciprocal };

inline QStringList wordsFor(Derived /*any*/)
{
    return {"plain", "square", "root", "reciprocal"};
}

/// A table of results as it is asked for: the start value to vary, and what to measure in each run.
struct SweepPlan {
    static constexpr int mostRuns = 200;

    QString variable;
    double from = 0;
    double to = 1;
    int runs = 5;
    /// A formula, or one of `most(f)`, `least(f)`, `time_of(event)` and `period(f)`.
    QString measure;
    int frames = 300;
    Derived across = Derived::Plain;
    Derived up = Derived::Plain;
    bool fit = false;

    bool operator==(const SweepPlan&) const = default;
};

} // namespace framewise
