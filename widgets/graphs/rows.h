#pragma once

#include "core/session/viewstate.h"

#include <span>

namespace framewise {

/// One graph of the stack.
struct Row {
    enum class Kind : std::uint8_t { Position, Velocity, Acceleration, Curve, Phase };
    Kind kind = Kind::Curve;
    Axis axis = Axis::Vertical;
    /// What is plotted; for an acceleration, the velocity that it comes from.
    Formula value;
    /// For Phase: what runs across, in place of time.
    Formula across;
    QString title;
    QString unit;
    Quantity quantity = Quantity::Other;
    /// Larger values are lower down, as on the stage.
    bool reversed = false;

    bool operator==(const Row&) const = default;
};

std::vector<Row> rowsOf(const Session& session, const ViewState& view);

/// A row's values in one run, for the frames that have been played.
class Series
{
public:
    Series() = default;
    Series(const Session& session, Session::Which run, const Row& row);
    Series(const Session& session, Session::Which run, const Formula& formula);
    explicit Series(std::vector<double> values) : m_derived(std::move(values)) {}

    /// Valid until the run next changes.
    std::span<const double> values() const { return m_derived.empty() ? m_column : m_derived; }
    int size() const { return static_cast<int>(values().size()); }
    /// NaN outside the frames that it has.
    double at(int frame) const { return frame >= 0 && frame < size() ? values()[frame] : toPlotted({}); }

private:
    std::span<const double> m_column;
    std::vector<double> m_derived;
};

/// The row's value at the cursor, which may be part-way through a frame.
Value valueAtCursor(const Session& session, const Row& row);

/// Collects values, and gives an axis range that holds those that can be drawn.
class Extent
{
public:
    void include(double value);
    void include(const Series& series, int first, int last);
    /// Padded and rounded, so that it changes only now and then during play.
    std::pair<double, double> range(double smallestSpan) const;

private:
    double m_low = std::numeric_limits<double>::infinity();
    double m_high = -std::numeric_limits<double>::infinity();
};

} // namespace framewise
