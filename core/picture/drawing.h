#pragma once

#include "core/picture/numbers.h"
#include "core/picture/shape.h"

namespace framewise {

/// The size of a line of text. Only the window knows its fonts.
using MeasureText = std::function<QSizeF(const QString&, Typeface)>;

/// Where a picture goes, and at what size.
struct Sheet {
    QRectF area;
    /// Sizes text and lines.
    double scale = 1;
    MeasureText measure;
};

/// Collects shapes. Widths and type sizes are given at a scale of 1.
class Drawing : public Sheet
{
public:
    explicit Drawing(const Sheet& sheet) : Sheet(sheet), clip(sheet.area) {}

    /// Applies to the shapes that are added from now on.
    QRectF clip;
    Shapes shapes;

    Stroke pen(Ink ink, double width, Stroke::Pattern pattern = Stroke::Pattern::Solid) const
    {
        return {ink, width * scale, pattern};
    }
    Typeface type(double size, Typeface::Weight weight = Typeface::Weight::DemiBold) const
    {
        return {qRound(size * scale), weight};
    }
    QString fitted(const QString& text, Typeface typeface, double width) const
    {
        return fittedNumbers(
            text, [&](const QString& part) { return measure(part, typeface).width(); }, width);
    }

    void add(Shape::Geometry geometry, Stroke stroke, Ink fill = {})
    {
        shapes.push_back({std::move(geometry), stroke, fill, clip});
    }
    void fill(Shape::Geometry geometry, Ink ink) { add(std::move(geometry), {}, ink); }
    void line(QPointF from, QPointF to, Stroke stroke) { add(shape::Line{{from, to}}, stroke); }
    /// Pointing at the text shows `full`, if that says more.
    void write(const QString& text, const QRectF& bounds, Typeface typeface, Ink ink, Ink ground = {},
               const QString& full = {})
    {
        add(shape::Text{bounds, text, typeface, full == text ? QString() : full}, {ink}, ground);
    }
};

/// The square round a circle.
inline QRectF boundsOf(QPointF centre, double radius)
{
    return {centre - QPointF(radius, radius), QSizeF(2, 2) * radius};
}

} // namespace framewise
