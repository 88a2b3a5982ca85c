#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>

namespace framewise {

/// Draws plain discs or boxes. A large number are stamped from a few images, which is many times
/// faster than filling each shape.
class CrowdPainter
{
public:
    CrowdPainter(QPainter& painter, QColor colour, bool boxes, std::size_t count);

    void draw(QPointF centre, double radius, double degrees);

private:
    void fill(QPainter& painter, QPointF centre, double radius, double degrees) const;

    QPainter& m_painter;
    QColor m_colour;
    bool m_boxes;
    bool m_stamped;
    /// By radius in half pixels and by angle in notches.
    QHash<std::pair<int, int>, QImage> m_stamps;
};

} // namespace framewise
