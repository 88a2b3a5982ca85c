#pragma once

#include "widgets/workspace/workspace.h"

#include <QSlider>

namespace framewise {

/// The run from its start, with a mark for each event above the track and for each input below it.
class Timeline : public QSlider
{
    Q_OBJECT
public:
    explicit Timeline(Workspace& workspace);
    double xOf(double frame) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    void drawEvents(QPainter& painter, double y) const;
    void drawInputs(QPainter& painter, double y) const;

    Workspace& m_workspace;
};

} // namespace framewise
