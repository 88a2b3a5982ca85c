#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

class GoalList;

/// A lesson's symptom, its hints, and the goals that are not a walkthrough's challenges.
class ClinicBar : public QFrame
{
    Q_OBJECT
public:
    explicit ClinicBar(Workspace& workspace);

private:
    void rebuild();
    void showHint();

    Workspace& m_workspace;
    QLabel* m_symptom;
    QLabel* m_hint;
    QPushButton* m_nextHint;
    GoalList* m_goals;
    /// How many hints have been opened.
    int m_opened = 0;
};

} // namespace framewise
