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

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    int captionPixels() const;
    void fillStepMenu(QMenu& menu);
    void refresh();
    /// Gives the bar one height for all phases of the step, so that the panes hold still.
    void fitHeight();
    void showCaption();
    int textWidth() const;

    Workspace& m_workspace;
    QPushButton* m_steps;
    QLabel* m_lead;
    QLabel* m_caption;
    AnswerPanel* m_answers;
    GoalList* m_goals;
    QPushButton* m_restore;
    QPushButton* m_back;
    QPushButton* m_next;
    /// It takes the place of Next at the last step.
    QPushButton* m_nextLesson;
    /// Pixels for the caption and its lead.
    int m_textHeight = 0;
    /// The choice whose reason is shown with the answer; from 1, or 0 for none.
    int m_explained = 0;
};

} // namespace framewise
