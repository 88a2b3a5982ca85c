#pragma once

#include "core/marking/marking.h"
#include "widgets/workspace/workspace.h"

#include <QFrame>

class QLineEdit;

class QPushButton;

namespace framewise {

/// For a student copy: the student's name, and what is left to do.
class HomeworkBar : public QFrame
{
    Q_OBJECT

public:
    explicit HomeworkBar(Workspace& workspace);

private:
    struct Task {
        QString text;
        bool isDone = false;
        /// The index of the task's step, or -1 for a goal that no step sets.
        int step = -1;
    };

    void open();
    void judgeGoals();
    QList<Task> tasks() const;
    void fillMenu(QMenu& menu);
    void refresh();

    Workspace& m_workspace;
    QLineEdit* m_name;
    QPushButton* m_left;
    QPushButton* m_save;
    std::optional<MarkScheme> m_scheme;
    std::optional<Marker> m_marker;
    /// The goals' marks as the teacher's marking would have them, in the lesson's order.
    std::vector<TaskMark> m_goals;
    Job m_judging;
    Alarm m_settled;
};

} // namespace framewise
