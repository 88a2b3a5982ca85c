#pragma once

#include <QStringList>

#include <functional>

/// A number on screen is never cut off, since half of one reads as another.
namespace framewise {

/// The text if it fits the width. Otherwise its numbers get fewer digits or an exponent, as in −1.23e11,
/// after a ≈ if that rounds them. If nothing fits, the last words go, but never a part of a number.
QString fittedNumbers(const QString& text, const std::function<double(const QString&)>& widthOf,
                      double width);

/// The text with its decimals rounded to `labelDigits`.
QString roundedNumbers(const QString& text);

/// The number with all its digits, for a label that will round it.
QString fullText(double number);

/// Labels for evenly spaced ticks: each is exact, and they are all plain or all have an exponent.
QStringList tickLabels(const QList<double>& ticks);

} // namespace framewise
