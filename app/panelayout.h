#pragma once

#include "widgets/workspace/workspace.h"

#include <QWidget>

namespace framewise {

class ControlPane;

/// The panes, arranged for which of them are shown and for the window's shape.
class PaneLayout : public QWidget
{
    Q_OBJECT
public:
    explicit PaneLayout(Workspace& workspace);

    /// How many stand side by side, which decides how large Present's text can be.
    int columns() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A widget and its share of the room; null for one that is not shown.
    using Parts = QList<std::pair<QWidget*, int>>;

    void addCommands();
    void arrange();
    QWidget* split(Qt::Orientation orientation, Parts parts);
    /// The stage is a program's own picture, which needs the most room.
    QWidget* arrangeGame(QWidget* stage, QWidget* graphs, QWidget* code, QWidget* tools, bool controls);
    QWidget* withControls(QWidget* above, bool controls) const;

    Workspace& m_workspace;
    QWidget* m_stage;
    QWidget* m_code;
    ControlPane* m_controls;
    QWidget* m_graphs;
    QWidget* m_tools;
    QWidget* m_root = nullptr;
    /// What the current arrangement was made for.
    QList<bool> m_arranged;
    /// By a splitter's direction and its parts' usual shares, which stay when a pane opens elsewhere.
    QMap<QList<int>, QList<int>> m_draggedSizes;
};

} // namespace framewise
