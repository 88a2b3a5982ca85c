#pragma once

#include "core/picture/drawing.h"

#include <QFontMetricsF>

namespace framewise {

QFont fontOf(Typeface typeface);
/// A `MeasureText` for the program's fonts.
QSizeF measureText(const QString& text, Typeface typeface);

inline QString fittedNumbers(const QString& text, const QFontMetricsF& metrics, double width)
{
    return fittedNumbers(
        text, [&metrics](const QString& part) { return metrics.horizontalAdvance(part); }, width);
}

} // namespace framewise
