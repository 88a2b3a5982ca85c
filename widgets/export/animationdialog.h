#pragma once

#include "widgets/export/animation.h"
#include "widgets/workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QProgressBar;
class QSpinBox;

namespace framewise {

/// Asks for a span of frames and makes their GIF, with progress. Cancel stops it.
class AnimationDialog : public QDialog
{
    Q_OBJECT

public:
    AnimationDialog(Workspace& workspace, QWidget* parent);

signals:
    void made(const QByteArray& gif);

private:
    void start();
    bool proceed(QDeadlineTimer deadline);

    Workspace& m_workspace;
    QSpinBox* m_first;
    QSpinBox* m_last;
    QComboBox* m_panes;
    QProgressBar* m_progress;
    std::optional<Animation> m_animation;
    Job m_job;
};

} // namespace framewise
