#pragma once

#include "core/stage/stagepicture.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

/// One drag of a stage item while a lesson is being written. It picks the item, and is one step of Undo.
class ItemDrag
{
public:
    ItemDrag(Workspace& workspace, Handle handle, StageMapping mapping, QPointF from);

    void moveTo(QPointF point);

private:
    Workspace& m_workspace;
    Handle m_handle;
    StageMapping m_mapping;
    QPointF m_from;
    /// As it was when the drag began.
    LessonText m_file;
    bool m_hasMoved = false;
};

} // namespace framewise
