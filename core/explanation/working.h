#pragma once

#include "core/explanation/explanation.h"

#include <QList>

namespace framewise {

class Calculator;

/// A statement's expression with its variables replaced by the values that Lua read, at full precision.
/// Nothing where that cannot be written so that stock Lua evaluates it to its result.
std::optional<std::string> exactWorking(const Execution& execution, Calculator& calculator);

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

ShownWorking shownWorking(const Execution& execution, Calculator& calculator);

/// What a statement shows at the end of its line: its results, or what else there is to say.
QString resultText(const Execution& execution);

} // namespace framewise
