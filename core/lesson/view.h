#pragma once

#include "core/run/formula.h"

namespace framewise {

enum class Pane : std::uint8_t { Stage, Controls, Graphs, Code };
enum class Tool : std::uint8_t { Slope, Area, Acceleration, Table, Variables, Output, Compare };
/// Which axes have graphs. A step that does not say leaves it to the lesson, and a lesson to its script.
enum class GraphChoice : std::uint8_t { Unsaid, Horizontal, Vertical, Both };

/// The words for these in a lesson file and in the ids of commands, in their order. The argument only picks
/// the list.
inline QStringList wordsFor(Pane /*any*/)
{
    return {"stage", "controls", "graphs", "code"};
}
inline QStringList wordsFor(Tool /*any*/)
{
    return {"slope", "area", "acceleration", "table", "variables", "output", "compare"};
}
inline QStringList wordsFor(GraphChoice /*any*/)
{
    return {"", "horizontal", "vertical", "both"};
}

template <typename Enum>
QString wordFor(Enum value)
{
    return wordsFor(value).at(static_cast<int>(value));
}

inline QList<Pane> allPanes()
{
    return {Pane::Stage, Pane::Controls, Pane::Graphs, Pane::Code};
}

/// What the window shows, apart from the run.
struct View {
    QList<Pane> panes;
    GraphChoice graphs = GraphChoice::Unsaid;
    QList<Tool> tools;
    QList<Formula> curves;
    /// The frames that the area tool spans.
    std::optional<std::pair<int, int>> area;
};

} // namespace framewise
