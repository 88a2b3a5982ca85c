#pragma once

#include "widgets/graphs/graphstack.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

/// The graphs as an instrument: they move the cursor, zoom, pan, take a range or a sketch, and ask why.
class GraphView : public GraphStack
{
    Q_OBJECT
public:
    explicit GraphView(Workspace& workspace);

    /// The pane's buttons lie over this much of the top right corner.
    void setButtonRoom(QSize room);
    /// Where a click shows a row by itself, or brings the others back.
    QRectF enlargeBox(const RowLayer& row) const;

protected:
    QSize cornerOf(const RowLayer& row) const override;
    void composed() override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Cursor, Pan, Handle, Sketch };

    void addCommands();
    void onChange();
    void zoomAtCursor(double factor);
    void zoomValuesAtCursor(double factor);

    RowLayer* rowAt(QPointF point) const;
    int frameAt(const RowLayer& row, QPointF point) const;

    /// Shows one row in the whole window, or with null all the panes and rows again.
    void enlarge(const Row* row);
    /// Puts the measuring tool on a row, and holds the handle that is at this point, or else starts a new
    /// span.
    void grabHandle(const RowLayer& row, QPointF point);
    void dragTo(QPointF point);
    bool isSketching() const;
    /// Draws a straight stroke from the pen's place to this one.
    void sketchTo(int frame, double velocity);
    bool sketchByKey(const QKeyEvent& event);

    Workspace& m_workspace;
    Drag m_drag = Drag::None;
    QPointer<RowLayer> m_dragRow;
    QPointF m_dragFrom;
    /// The frame of the handle that stays while the other is dragged.
    int m_otherHandle = 0;
    QSize m_buttonRoom{0, 0};
    bool m_wasSketching = false;
    int m_penFrame = 0;
    double m_penVelocity = 0;
};

} // namespace framewise
