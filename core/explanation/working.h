#pragma once

#include "core/explanation/explanation.h"

#include <QList>

namespace framewise {

class Calculator;

/// A step's expression with its variables replaced by the values that Lua read, at full precision.
/// Nothing where that cannot be written so that stock Lua evaluates it to the step's result.
std::optional<std::string> exactWorking(const Step& step, Calculator& calculator);

/// A run of text in a working.
struct Piece {
    QString text;
    /// The operand whose value this is; none for the text between values.
    int operand = none;
};

/// The working for a reader, with rounded numbers.
struct ShownWorking {
    /// Empty where there is no working, or where it would only repeat the formula.
    QList<Piece> pieces;
    /// Some number in the pieces was rounded.
    bool piecesRounded = false;
    QString result;
    /// The result as shown is not what the line above it comes to.
    bool resultRounded = false;
};

ShownWorking shownWorking(const Step& step, Calculator& calculator);

/// What a step shows at the end of its line: its results, or what else there is to say.
QString resultText(const Step& step);

} // namespace framewise
