#pragma once

#include "core/picture/shape.h"
#include "core/stage/stagepicture.h"
#include "widgets/workspace/workspace.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace framewise {

/// The mouse on a program's own picture. While the program plays and uses the mouse, it gets it; otherwise a
/// click picks a shape. Each handler returns false if the event means nothing here.
class GamePointer
{
public:
    GamePointer(Workspace& workspace, const StagePicture& picture)
        : m_workspace(workspace), m_window(picture.window), m_mapping(picture.mapping)
    {
    }

    bool press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool turnWheel(const QWheelEvent& event);
    /// Enter picks the next shape, and with Shift the one before.
    bool pressKey(const QKeyEvent& event);
    bool wouldPick(QPointF point) const { return !isPlayed() && shapeUnder(point); }

private:
    bool isPlayed() const;
    int countClick(const QMouseEvent& event);
    const Drawn* shapeUnder(QPointF point) const;

    Workspace& m_workspace;
    const std::optional<shape::Window>& m_window;
    const StageMapping& m_mapping;
    struct Click {
        Qt::MouseButton button = Qt::NoButton;
        quint64 milliseconds = 0;
        QPointF position;
        int count = 0;
    };
    Click m_lastClick;
};

} // namespace framewise
