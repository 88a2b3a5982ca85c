#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"
#include <QBoxLayout>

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
    /// With the working beside the code; 0 where it wants all that it can get.
    int wantedHeight() const;
    /// True if the step, or its answer, stops at a statement.
    bool stepHasWorking() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    QWidget* makeFindBar();
    void find(bool forward, bool fromSelectionStart);
    void closeFindBar();

    Workspace& m_workspace;
    /// Holds the code and the working.
    QBoxLayout* m_parts = nullptr;
    CodeView* m_view;
    QLineEdit* m_sought;
    QWidget* m_findBar;
};

} // namespace framewise
