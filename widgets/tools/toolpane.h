#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

class QStackedWidget;

namespace framewise {

class ResultsView;

/// Holds the trace table, the variables, the output, the comparison and the results, one at a time.
class ToolPane : public Card
{
    Q_OBJECT
public:
    explicit ToolPane(Workspace& workspace);

    /// True if the view asks for one of its tools.
    static bool isWanted(const ViewState& view);

private:
    void addCommands();

    void refresh();
    void openOutputOnce();

    Workspace& m_workspace;
    bool m_hasOpenedOutput = false;
    QWidget* m_header;
    QPushButton* m_choice;
    QPushButton* m_copy;
    QPushButton* m_part;
    QPushButton* m_resultsMenu;
    QStackedWidget* m_stack;
    ResultsView* m_results;
};

} // namespace framewise
