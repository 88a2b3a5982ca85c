#pragma once

#include "core/analysis/scene.h"

namespace framewise {

/// Reads a number as people type it: with a decimal point or comma, either minus sign, or as a fraction.
std::optional<double> typedNumber(QString text);

/// Reads an answer that may have a name before it and a unit after it, such as "vy = −9,8 m/s". A multiple
/// of the expected `unit`, such as cm for m, is converted.
std::optional<double> numberInAnswer(const QString& text, const QString& unit);

/// True if the number is followed by something other than that unit or a multiple of it.
bool hasOtherUnit(const QString& text, const QString& unit);

/// What an answer has earned, from 0 to 1, and why that is not all.
struct Credit {
    double mark = 0;
    QString reason;
};

/// Judges an answer to any question but a written one.
Credit creditFor(const PosedQuestion& posed, const QList<double>& answer);

/// An answer in a few words, such as "B) Both together"; empty for a sketch or a written question.
QString answerText(const PosedQuestion& posed, const QList<double>& given, const QStringList& unread = {});

} // namespace framewise
