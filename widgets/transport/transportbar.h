#pragma once

#include "widgets/theme/icons.h"
#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

#include <QElapsedTimer>

class QHBoxLayout;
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
    /// For the theme, and for Present, which has fewer and larger buttons.
    void restyle();
    void refreshButtons();
    void refreshReadout();
    void showProgress();

    Workspace& m_workspace;
    struct Key {
        QPushButton* button;
        Glyph glyph;
        QString words;
    };
    std::vector<Key> m_keys;
    QPushButton* m_play;
    QPushButton* m_speed;
    QLabel* m_frame;
    QLabel* m_time;
    QProgressBar* m_progress;
    /// The timeline, or in its place the progress of a long replay.
    QStackedWidget* m_middle;
    QHBoxLayout* m_row;
    QElapsedTimer m_busyFor;
    /// What `restyle` last went by.
    std::tuple<bool, bool, double, Theme::Kind, Theme::Screen> m_styledFor;
};

/// Fills the Run menu. Each command has a key that works from any pane, and most have a plain key too,
/// which yields to a text field and to a lesson that is played with the arrows.
void addRunCommands(Workspace& workspace, QWidget* dialogParent);

} // namespace framewise
