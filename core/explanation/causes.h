#pragma once

#include "core/explanation/origin.h"

/// What "why?" can ask of a statement, and where each question leads. Statements count from 1.
namespace framewise {

class Calculator;

struct Cause {
    /// A question, or an answer to one.
    QString text;
    /// The statement that the cause leads to. A cause with neither this nor an operand leads nowhere.
    std::optional<Origin> origin;
    /// The cause leads to the origin of this operand, which is looked for only when the user asks.
    int operand = none;
};

/// Words a question such as "Why is x 3?".
QString whyText(const QString& name, const QString& value);
/// The text, cut to a length that suits a menu.
QString menuSized(const QString& text);

/// A question for each value that the statement read, and for each index, table and list that chose one.
QList<Cause> causesOfValues(const Explanation& explanation, int statement, Calculator& calculator);

/// The conditions, passes of loops and calls that let the statement run, the nearest first.
QList<Cause> causesOfRunning(const Explanation& explanation, int statement);

} // namespace framewise
