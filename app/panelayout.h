#pragma once

#include "app/paneplan.h"
#include "widgets/workspace/workspace.h"

#include <QTabBar>
#include <QWidget>

namespace framewise {

class AlgebraPane;
class CodePane;
class ControlPane;

/// The panes, in splitters, where `planPanes` wants them or the user has dragged them.
class PaneLayout : public QWidget
{
    Q_OBJECT

public:
    explicit PaneLayout(Workspace& workspace);

    /// How many stand side by side, which decides how large Present's text can be.
    int columns() const;

protected:
    bool event(QEvent* event) override;

private:
    void addCommands();
    PaneNeeds needs() const;
    /// On a phone: the stage and one other pane if there is room, or else one pane. Tabs choose which.
    PanePlan planInTurns(PaneNeeds needs);
    void arrange();
    void rebuild(const PanePlan& plan);
    QWidget* build(const PanePlan& plan, QWidget* parent);
    void resizeParts(QWidget* widget, const PanePlan& plan, QSize room);

    Workspace& m_workspace;
    CodePane* m_code;
    ControlPane* m_controls;
    AlgebraPane* m_algebra;
    /// By Slot.
    QList<QWidget*> m_panes;
    QTabBar* m_tabs;
    /// By tab.
    QList<Slot> m_turns;
    /// The pane whose turn it is, if it is among those.
    Slot m_turn = Slot::Stage;
    QWidget* m_root = nullptr;
    /// The outline of the plan that `m_root` was built for.
    QString m_outline;
    /// By a splitter's outline.
    QVariantMap m_draggedSizes;
    /// As it was when the lesson, the step or the script last changed, since a stage's size may be a formula.
    double m_stageAspect = 1;
    /// Until the window is shown, any plan would be for the wrong size.
    bool m_knowsSize = false;
    bool m_isArranging = false;
};

} // namespace framewise
