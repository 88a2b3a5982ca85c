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

protected:
    void composed() override;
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
    enum class Drag : std::uint8_t { None, Cursor, Pan, Area, Sketch };

    void addCommands();
    void onChange();
    void zoomAtCursor(double factor);
    void zoomValuesAtCursor(double factor);

    RowLayer* rowAt(QPointF point) const;
    int frameAt(const RowLayer& row, QPointF point) const;

    void dragTo(QPointF point);
    bool isSketching() const;
    /// Draws a straight stroke from the pen's place to this one.
    void sketchTo(int frame, double velocity);
    bool sketchByKey(const QKeyEvent& event);

    Workspace& m_workspace;
    Drag m_drag = Drag::None;
    QPointer<RowLayer> m_dragRow;
    QPointF m_dragFrom;
    bool m_wasSketching = false;
    int m_penFrame = 0;
    double m_penVelocity = 0;
};

} // namespace framewise
