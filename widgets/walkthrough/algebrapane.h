#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

class AlgebraView;

/// The algebra of the walkthrough's step.
class AlgebraPane : public Card
{
    Q_OBJECT

public:
    explicit AlgebraPane(Workspace& workspace);

    bool isEmpty() const;
    /// The pane's size with its margins, when it must fit within this width.
    QSize sizeFor(int width) const;

private:
    AlgebraView* m_view;
};

} // namespace framewise
