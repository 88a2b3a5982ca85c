#pragma once

#include "widgets/workspace/workspace.h"

#include <QDialog>

namespace framewise {

/// The lesson plan and the current step's note, in a window of its own for the teacher's screen. It
/// closes when Present takes over the screen that it is on.
class PlanWindow : public QDialog
{
    Q_OBJECT
public:
    PlanWindow(Workspace& workspace, QWidget* parent);
};

} // namespace framewise
