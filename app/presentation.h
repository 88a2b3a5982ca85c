#pragma once

#include "widgets/workspace/workspace.h"

class QMainWindow;

namespace framewise {

/// Present: the full screen, and the keys that a clicker sends. None of them loses anything.
class Presentation : public QObject
{
    Q_OBJECT
public:
    Presentation(Workspace& workspace, QMainWindow* window);

private:
    void start();
    void stop();

    Workspace& m_workspace;
    QMainWindow* m_window;
    Qt::WindowStates m_stateBefore;
};

} // namespace framewise
