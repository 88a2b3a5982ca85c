#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

#include <QElapsedTimer>

class QProgressBar;
class QStackedWidget;

namespace framewise {

/// The buttons that move the cursor, the timeline, and where the cursor is.
class TransportBar : public QFrame
{
    Q_OBJECT
public:
    explicit TransportBar(Workspace& workspace);

private:
    QWidget* makeReadout();
    QWidget* makeProgress();
    void refreshButtons();
    void refreshReadout();
    void showProgress(double share);

    Workspace& m_workspace;
    QPushButton* m_play;
    QPushButton* m_speed;
    QLabel* m_frame;
    QLabel* m_time;
    QProgressBar* m_progress;
    /// The timeline, or in its place the progress of a long replay.
    QStackedWidget* m_middle;
    QElapsedTimer m_busyFor;
};

} // namespace framewise
