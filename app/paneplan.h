#pragma once

#include <QList>
#include <QSize>

#include <functional>

namespace framewise {

/// What can have a place among the panes.
enum class Slot : std::uint8_t { Stage, Controls, Graphs, Tools, Code, Algebra };

/// A pane, or several in a row or a column. Sizes are in pixels.
struct PanePlan {
    Slot slot = Slot::Stage;
    Qt::Orientation orientation = Qt::Horizontal;
    std::vector<PanePlan> parts;
    /// Along its parent's direction. 0 takes what the others leave.
    int size = 0;
};

/// What is to be shown, and what each would like.
struct PaneNeeds {
    QList<Slot> shown;
    QSize room;
    int gap = 0;
    /// Of the text in the panes.
    double scale = 1;
    /// Width over height.
    double stageAspect = 1;
    /// A program's own picture. Its code stays where it is when graphs open.
    bool isGame = false;
    int graphRows = 0;
    /// The slope or the area is being read off them.
    bool graphsLead = false;
    /// The size of a tool that has only a few lines, and so goes with the controls. It is empty for any
    /// other.
    QSize shortTool;
    int codeWidth = 0;
    /// For a few named lines, with their working; 0 where the code wants all the height it can get.
    int codeHeight = 0;

    QSize controls;
    std::function<QSize(int width)> algebra;
};

/// Gives the stage the largest place of its own shape that leaves the others what they need.
PanePlan planPanes(const PaneNeeds& needs);

} // namespace framewise
