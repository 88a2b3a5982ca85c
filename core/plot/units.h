#pragma once

#include <QString>

namespace framewise {

/// Writes powers as they are printed: "m/s^2" becomes "m/s²", and "2e−4" becomes "2×10⁻⁴".
QString typeset(const QString& text);

/// The unit of a quotient, or of a product, with what cancels left out. It is empty if either unit is.
QString unitPer(const QString& unit, const QString& divisor);
QString unitTimes(const QString& unit, const QString& factor);

/// A number with its unit, if it has one.
QString withUnit(const QString& number, const QString& unit);

} // namespace framewise
