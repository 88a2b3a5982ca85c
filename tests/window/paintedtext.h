#pragma once

#include <QRectF>
#include <QString>
#include <QWidget>

namespace framewise::test {

/// A run of text as a widget really paints it, in that widget's pixels.
struct PaintedText {
    QString text;
    QRectF ink;
    /// The part of the widget that it was allowed to reach.
    QRectF clip;
};

QList<PaintedText> textPaintedBy(QWidget& widget);

} // namespace framewise::test
