#pragma once

#include "core/picture/drawing.h"

/// Algebra, typed on one line and set as a textbook would. `a / b` is a fraction, `a^2` a power, `a_0` a
/// subscript, `sqrt(a)` a root and `*` a times sign. Brackets that only group one of these are dropped.
/// What follows a `|` is set beside the rest, in a column for the numbers.
namespace framewise {

bool hasMatchingBrackets(const QString& line);

/// How to set the lines in a width: as large as fits, up to `largest` pixels.
struct AlgebraFit {
    double pixels = 0;
    /// The numbers are on lines of their own.
    bool stacked = false;
    QSizeF size;
};
AlgebraFit fitAlgebra(const QStringList& lines, double width, double largest, const MeasureText& measure);

/// Draws the lines, starting at the top left corner of the sheet's area.
Shapes algebraPicture(const QStringList& lines, const AlgebraFit& fit, const Sheet& sheet);

/// The algebra as one line of text, for a screen reader.
QString spokenAlgebra(const QStringList& lines);

} // namespace framewise
