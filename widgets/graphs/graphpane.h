#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

class GraphView;

/// The graphs, with the buttons that choose them and the sentence that a tool adds.
class GraphPane : public Card
{
    Q_OBJECT
public:
    explicit GraphPane(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    void moveSlopeOn();

    void fillCurveMenu(QMenu& menu);
    void askForCurve();
    void askForPhase();
    void refresh();
    void refreshReading();

    Workspace& m_workspace;
    QWidget* m_header;
    GraphView* m_graphs;
    QPushButton* m_axisButton;
    QPushButton* m_more;
    QList<QWidget*> m_toolButtons;
    QLabel* m_reading;
    /// Those that the axis button names.
    QList<Axis> m_axes;
};

} // namespace framewise
