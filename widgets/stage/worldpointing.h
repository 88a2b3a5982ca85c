#pragma once

#include "core/stage/stagepicture.h"
#include "widgets/workspace/workspace.h"

class QKeyEvent;
class QMouseEvent;

namespace framewise {

/// The mouse and the keys on a program's scene. A drag turns it. A click goes to a program that is listening
/// for one, and otherwise picks an object. A handler returns false if the event means nothing here.
class WorldPointing
{
public:
    WorldPointing(Workspace& workspace, const StagePicture& picture)
        : m_workspace(workspace), m_picture(picture)
    {
    }

    bool press(const QMouseEvent& event);
    /// Returns the cursor that shows what the mouse would do there.
    Qt::CursorShape move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);

    /// True if the scene is seen at a slant, or the user has turned it to another side.
    bool isTurned() const;
    void turnTo(QPointF degrees);

private:
    bool isListening() const;
    void pointAt(QPointF pixel);
    void click(QPointF pixel);

    Workspace& m_workspace;
    const StagePicture& m_picture;
    struct Drag {
        QPointF start;
        /// The scene's turn at the start.
        QPointF turn;
        bool hasMoved = false;
    };
    std::optional<Drag> m_drag;
};

} // namespace framewise
