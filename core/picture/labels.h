#pragma once

#include "core/picture/drawing.h"

namespace framewise {

/// Where a label has gone, and the point that it names.
struct PlacedLabel {
    QString text;
    QRectF box;
    QPointF point;
};

/// A drawing whose labels go on last, each as near to its point as it can without covering another.
class LabelledDrawing : public Drawing
{
public:
    using Drawing::Drawing;

    /// Keeps labels off this part of the picture, if they can go anywhere else.
    void reserve(const QRectF& rectangle) { m_reserved.push_back(rectangle); }
    /// No label ever covers this, since it is text itself.
    void reserveText(const QRectF& rectangle) { m_texts.push_back(rectangle); }
    /// A label beside a point, towards `direction` if there is room; centred on it if that is null. Its
    /// numbers are shown to four figures, and in full when it is pointed at.
    void label(const QString& text, Ink ink, QPointF point, QPointF direction = {}, double distance = 8);
    /// Draws the labels. One that finds no free place is left out.
    std::vector<PlacedLabel> placeLabels(const QRectF& within, double typeSize);

private:
    struct Label {
        QString text;
        Ink ink;
        QPointF point;
        QPointF direction;
        double distance;
    };
    std::optional<QRectF> bestPlace(const Label& wanted, QSizeF size, const QRectF& within) const;
    /// True if a label in this place would seem to name something else.
    bool misleads(const Label& wanted, const QRectF& place) const;

    std::vector<Label> m_labels;
    /// The points that labels name, and the tips of arrows.
    std::vector<QPointF> m_things;
    std::vector<QRectF> m_reserved;
    std::vector<QRectF> m_texts;
};

/// What pointing here shows; empty unless a label there is rounded.
QString fullTextAt(const Shapes& shapes, QPointF point);

} // namespace framewise
