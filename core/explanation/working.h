#pragma once

#include "core/explanation/values.h"

namespace framewise {

class Calculator;

/// A statement's expression with its variables replaced by the values that Lua read, at full precision.
/// Nothing where that cannot be written so that stock Lua evaluates it to its result.
std::optional<std::string> exactWorking(const Execution& execution, Calculator& calculator);

/// The same for one of a statement's `workedValues`.
std::optional<std::string> exactWorking(const Execution& execution, const Worked& value,
                                        Calculator& calculator);

/// A run of text in a working.
struct Piece {
    QString text;
    /// The operand whose value this is; none for the text between values.
    int operand = none;
};

/// The working for a reader, with rounded numbers.
struct ShownWorking {
    /// The text of the working. It is empty where there is none, or where it would only repeat the formula.
    QList<Piece> pieces;
    /// Some number in the pieces was rounded.
    bool piecesRounded = false;
    QString result;
    /// The result as shown is not what the line above it comes to.
    bool resultRounded = false;
    /// The call or the operation that gave the result, if a function of the script's did; or none.
    int resultOperand = none;
};

ShownWorking shownWorking(const Execution& execution, Calculator& calculator);
/// The statement's values, or its call, with all that was read in place, and tables by their glimpses. Unlike
/// an exact working it need not be Lua. Empty if nothing was read.
QList<Piece> looseWorking(const Execution& execution, int digits, bool* anyRounded = nullptr);

/// Works out what is in each of the statement's square brackets, as "lane = 3" or "y + dy = 1 + 1 = 2". The
/// working itself shows only the entries that they pick.
QList<QList<Piece>> indexWorkings(const Execution& execution);

QString plainText(const QList<Piece>& pieces);

/// What a statement shows at the end of its line: its results, or what else there is to say.
QString resultText(const Execution& execution);

} // namespace framewise
