#include "widgets/stage/itemdrag.h"

#include "core/authoring/stageedits.h"
#include "core/picture/scales.h"

#include <QApplication>

namespace framewise {

ItemDrag::ItemDrag(Workspace& workspace, Handle handle, StageMapping mapping, QPointF from)
    : m_workspace(workspace), m_handle(std::move(handle)), m_mapping(mapping), m_from(from),
      m_file(workspace.author.file())
{
    workspace.player.pause();
    workspace.author.turnTo(Author::Page::Stage, m_handle.body);
}

void ItemDrag::moveTo(QPointF point)
{
    m_hasMoved = m_hasMoved || (point - m_from).manhattanLength() >= QApplication::startDragDistance();
    if (!m_hasMoved)
        return;
    // Notches of a few pixels give round numbers, and keep a sideways drag level.
    const double notch = roundStep(5 / m_mapping.pixelsPerUnit());
    const QPointF by = (m_mapping.toStage(point) - m_mapping.toStage(m_from)) / notch;
    m_workspace.notices.attempt([&] {
        m_workspace.author.change(itemAddress(m_handle.body), [&](LessonText& file) {
            file = m_file;
            for (const QString& key : std::as_const(m_handle.keys.first))
                shiftItemKey(file, m_handle.body, key, std::round(by.x()) * notch);
            for (const QString& key : std::as_const(m_handle.keys.second))
                shiftItemKey(file, m_handle.body, key, std::round(by.y()) * notch);
        });
    });
}

} // namespace framewise
