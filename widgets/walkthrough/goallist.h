#pragma once

#include "core/session/goalwatch.h"
#include "widgets/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace framewise {

/// Goals, each shown as met or not.
class GoalList : public QWidget
{
    Q_OBJECT
public:
    explicit GoalList(Workspace& workspace);

    void setGoals(const std::vector<Goal>& goals);

private:
    struct Entry {

        QLabel* status;
        QPushButton* show;
    };

    void refresh();
    void showFailure(const GoalResult& result);

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    GoalWatch m_watch;
};

} // namespace framewise
