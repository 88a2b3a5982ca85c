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

/// A value for each frame that has been played. It reads a run's column in place, and so is valid only
/// until the run next changes.
class Samples
{
public:
    Samples() = default;
    Samples(const Session& session, Session::Which run, const Formula& formula);
    explicit Samples(std::vector<double> values) : m_derived(std::move(values)) {}

    std::span<const double> all() const { return m_derived.empty() ? m_column : m_derived; }
    int size() const { return static_cast<int>(all().size()); }
    /// NaN outside the frames that it has.
    double at(int frame) const { return frame >= 0 && frame < size() ? all()[frame] : toPlotted({}); }

private:
    std::span<const double> m_column;
    std::vector<double> m_derived;
};

/// One curve of a row.
struct Series {
    enum class Role : std::uint8_t { Reference, Pinned, Sketch, OtherBody, Own };

    Role role = Role::Own;
    QString name;
    Samples values;
    /// In a phase plot, this takes the place of time.
    Samples across;
    bool isPhase = false;
    /// Another body's.
    Quantity colour = Quantity::Other;
};

Series seriesIn(const Session& session, Session::Which run, const Row& row);
/// From the back to the front, so the run's own is last.
std::vector<Series> seriesOf(const Session& session, const ViewState& view, const Row& row);

/// The row's value at the cursor, which may be part-way through a frame.
Value valueAtCursor(const Session& session, const Row& row);

/// Collects values, and gives an axis range that holds those that can be drawn.
class Extent
{
public:
    void include(double value);
    void include(const Samples& samples, int first, int last);
    /// Padded and rounded, so that it changes only now and then during play.
    std::pair<double, double> range(double smallestSpan) const;

private:
    double m_low = std::numeric_limits<double>::infinity();
    double m_high = -std::numeric_limits<double>::infinity();
};

} // namespace framewise
