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

    /// `areStated` is false where a caption has said what they ask.
    void setGoals(const std::vector<Goal>& goals, bool areStated = true);
    /// The list's height at this width, which stays the same whatever the results say.
    int heightAt(int width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        QLabel* status;
        QPushButton* show;
        QLabel* text;
        bool hasFailed = false;
    };

    int statusHeight() const;
    void refresh();
    void celebrate();
    void showFailure(std::size_t index);

    Workspace& m_workspace;
    std::vector<Entry> m_entries;
    GoalWatch m_watch;
};

} // namespace framewise
