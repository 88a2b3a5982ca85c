#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

class AnswerPanel;
class GoalList;

/// The walkthrough's caption, question and challenge, with the commands that run and edit it.
class GuideBar : public QFrame
{
    Q_OBJECT
public:
    explicit GuideBar(Workspace& workspace);

private:
    void addCommands();
    void addAuthoringCommands();
    /// A caption that cannot be used comes back with the reason.
    void askForCaption(const QString& caption = {}, const QString& problem = {});
    void fillStepMenu(QMenu& menu);
    void refresh();

    Workspace& m_workspace;
    QPushButton* m_steps;
    QLabel* m_lead;
    QLabel* m_caption;
    AnswerPanel* m_answers;
    GoalList* m_goals;
    QPushButton* m_restore;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace framewise
