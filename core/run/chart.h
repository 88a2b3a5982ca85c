#pragma once

#include "core/run/journal.h"
#include "core/run/shelf.h"

#include <array>

namespace framewise {

/// Where the points of a curve lie along one axis. It shares its numbers with the program's list or array.
class Coordinates
{
public:
    explicit Coordinates(Series numbers = {});

    int size() const { return static_cast<int>(m_numbers.size); }
    double at(int index) const { return toPlotted(m_numbers.at(index)); }
    /// This is only for coordinates that started empty.
    void append(double number);

    /// The least, the least above zero and the greatest of the finite numbers. Each is NaN if there is none.
    double least = noNumber;
    double leastPositive = noNumber;
    double greatest = noNumber;
    /// No number is less than the one before it.
    bool rises = true;

private:
    void include(double number);

    Series m_numbers;
};

/// One call of a program's `plot`, or of a function like it.
struct ChartCurve {
    /// `Bars` has two opposite corners for each bar. A `Level` runs right across the chart at its one value,
    /// and an `Upright` from its bottom to its top. `Text` writes the label at its one point. A curve that is
    /// `Growing` adds its points to the last with the same number, and the two are kept as `Points`.
    enum class Form : std::uint8_t { Points, Bars, Level, Upright, Text, Growing };
    enum class Line : std::uint8_t { Solid, Dashed, Dotted, None };
    struct Look {
        Form form = Form::Points;
        Line line = Line::Solid;
        bool hasMarkers = false;
        /// One of the words that a lesson file has for a colour.
        QString colour;
        QString label;

        bool operator==(const Look&) const = default;
    };

    /// The program's own number for it.
    int number = 0;
    /// The frame in which it was plotted.
    int frame = 0;
    Look look;
    Coordinates across;
    Coordinates up;
    /// Points that are plotted one at a time are gathered in one curve. This has the frame of each.
    std::vector<int> frames;

    /// The indexes of the points to draw, in order: all of them, or of very many those that stick out.
    const std::vector<int>& outline() const;
    mutable std::vector<int> knownOutline;
    std::int64_t weight() const { return 500 + 2 * std::int64_t{up.size()}; }
};

/// One axis of a chart.
struct ChartScale {
    QString name;
    bool isLogarithmic = false;
    /// Its two ends, where the program has set them.
    std::optional<double> from;
    std::optional<double> to;
    /// The words that stand at 0, 1, 2 and so on, if words were plotted in place of numbers.
    QStringList words;

    bool operator==(const ChartScale&) const = default;
};

/// One pair of axes that a program has plotted in.
struct Chart {
    /// The program's own number for it. Axes that are cleared start a new chart with the same number.
    int number = 0;
    /// The frame in which it was made.
    int frame = 0;
    QString title;
    /// The scale across, and the scale up.
    std::array<ChartScale, 2> scales;
    /// A unit is as long across as it is upward.
    bool isToScale = false;
    std::vector<ChartCurve> curves;

    /// A weight is the memory that something may take, counted in numbers. This is a chart's without its
    /// curves.
    static constexpr std::int64_t ownWeight = 2000;
    /// Returns the weight that this adds.
    std::int64_t add(ChartCurve curve);
};

/// For each number, the chart that stands in this frame, or else the first that is to come. Those with no
/// curve by the frame `horizon` are left out.
Charts chartsAt(const Charts& all, int frame, int horizon);

} // namespace framewise
