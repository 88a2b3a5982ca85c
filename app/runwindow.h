#pragma once

#include "widgets/workspace/workspace.h"

#include <QMainWindow>

namespace framewise {

/// Shows a student's run in a model of its own. Nothing that is done in it is kept, or reaches the open
/// lesson.
class RunWindow : public QMainWindow
{
    Q_OBJECT
public:
    RunWindow(const LessonPointer& lesson, const Work& work, const Theme& theme, QWidget* parent);
    ~RunWindow() override;
    Q_DISABLE_COPY(RunWindow)

    const Session& session() const { return m_model.session; }

private:
    SystemClock m_clock;
    Model m_model{m_clock};
    Workspace m_workspace;
};

} // namespace framewise
