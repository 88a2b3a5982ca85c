#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

class QLineEdit;

namespace framewise {

class CodeView;

/// The code above its working, with the commands for editing it.
class CodePane : public Card
{
    Q_OBJECT
public:
    explicit CodePane(Workspace& workspace);

    int wantedWidth() const;

private:
    void addCommands();
    QWidget* makeFindBar();
    void find(bool forward, bool fromSelectionStart);
    void closeFindBar();

    Workspace& m_workspace;
    CodeView* m_view;
    QLineEdit* m_sought;
    QWidget* m_findBar;
};

} // namespace framewise
