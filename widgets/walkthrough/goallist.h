#pragma once

#include "core/analysis/goals.h"
#include "widgets/session/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace framewise {

/// Goals, each shown as met or not. They are tried again, between events, whenever the run changes.
class GoalList : public QWidget
{
    Q_OBJECT
public:
    explicit GoalList(Workspace& workspace);

    void setGoals(const std::vector<Goal>& goals);

private:
    struct Entry {
        Goal goal;
        std::optional<GoalResult> result;
        QLabel* status;
        QPushButton* show;
    };

    void restart();
    void work();
    static void refresh(const Entry& entry);
    void showFailure(const GoalResult& result);

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    std::size_t m_next = 0;
    std::optional<GoalCheck> m_check;
    QTimer m_timer;
};

} // namespace framewise
