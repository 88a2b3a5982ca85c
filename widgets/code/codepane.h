#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"
#include <QBoxLayout>

class QLineEdit;

namespace framewise {

class CodeView;

/// The code, with the commands for editing it.
class CodePane : public Card
{
    Q_OBJECT
public:
    explicit CodePane(Workspace& workspace);

    int wantedWidth() const;
    /// It is 0 where the code wants all the height that it can get.
    int wantedHeight() const;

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
