#pragma once

#include "core/stage/stagepicture.h"
#include "widgets/stage/gamepointer.h"
#include "widgets/stage/itemdrag.h"
#include "widgets/stage/worldpointing.h"
#include "widgets/workspace/workspace.h"

#include <QGraphicsView>

class QPushButton;

namespace framewise {

/// The stage, where the body and its arrow can be dragged and a body or a shape picked to follow.
class StageView : public QGraphicsView
{
    Q_OBJECT
public:
    explicit StageView(Workspace& workspace);

    const std::vector<Handle>& handles() const { return m_picture.handles; }
    const StageMapping& mapping() const { return m_picture.mapping; }
    const StagePicture& picture() const { return m_picture; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Item;

    void addZoomCommands();
    /// `factor` multiplies the size of what is in view, and what is at this pixel stays there.
    void zoom(double factor, QPointF fixed);
    void showPart(const QRectF& part);
    void placeZoomButton();
    double textScale() const;
    const Colours& colours() const;
    void refresh();
    void veil();
    QString description() const;
    const Handle* handleAt(QPointF point) const;
    /// Sets two variables, each rounded to what a pixel or two can mean.
    void assign(const Formula& x, const Formula& y, QPointF value, double pixelsPerUnit);

    Workspace& m_workspace;
    QGraphicsScene m_scene;
    Item* m_item;
    StagePicture m_picture;
    GamePointer m_game{m_workspace, m_picture};
    WorldPointing m_world{m_workspace, m_picture};
    std::optional<Handle> m_dragged;
    std::optional<ItemDrag> m_itemDrag;
    /// As it was when the drag began, since a stage may follow what is dragged.
    StageMapping m_dragMapping;
    /// From the pointer to the body's position, in stage units.
    QPointF m_grip;
    /// While the stage itself is dragged: the place on it that is under the pointer.
    std::optional<QPointF> m_panned;
    /// It is there only while the body is out of view, or the stage is zoomed.
    QPushButton* m_zoomButton;
};

} // namespace framewise
