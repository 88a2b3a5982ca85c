#pragma once

#include "core/script/syntax.h"

#include <array>

/// What the two directions of translating a formula share.
namespace framewise::python {

/// How tightly an expression holds together. A `not` is a Negation in Python, and a Sign in Lua.
enum class Grip : std::uint8_t {
    Choice,
    Or,
    And,
    Negation,
    Comparison,
    Bits,
    Join,
    Sum,
    Product,
    Sign,
    Power,
    Atom
};

/// An expression that has been translated.
struct Piece {
    /// What its value is sure to be, whatever the variables hold.
    enum class Sort : std::uint8_t { Unknown, Truth, Number, Float, Text };

    QString text;
    Grip grip = Grip::Atom;
    Sort sort = Sort::Unknown;

    /// The text, in brackets unless it holds together as tightly as this, or more tightly than this.
    QString atLeast(Grip needed) const { return grip < needed ? u'(' + text + u')' : text; }
    QString above(Grip needed) const { return grip <= needed ? u'(' + text + u')' : text; }
};

/// The grip of a sign between two operands, in either language.
inline Grip gripOf(const Token& sign)
{
    return sign.is("or")                               ? Grip::Or
           : sign.is("and")                            ? Grip::And
           : sign.isAnyOf({"&", "|", "~", "<<", ">>"}) ? Grip::Bits
           : sign.is("..")                             ? Grip::Join
           : sign.isAnyOf({"+", "-"})                  ? Grip::Sum
           : sign.isAnyOf({"*", "/", "//", "%"})       ? Grip::Product
           : sign.isAnyOf({"^", "**"})                 ? Grip::Power
                                                       : Grip::Comparison;
}

/// Joins two operands by a sign, with spaces if the sign that it stands for had one before it.
inline Piece joined(const Piece& left, const Syntax& syntax, int sign, const QString& word,
                    const Piece& right)
{
    const Grip grip = gripOf(syntax.tokens[sign]);
    const QString after = grip == Grip::Power ? right.atLeast(Grip::Sign) : right.above(grip);
    // Two minus signs in a row would start one of Lua's comments.
    const bool isSpaced = syntax.tokens[sign - 1].end() < syntax.tokens[sign].offset ||
                          word.front().isLetter() || (word == u"-" && after.startsWith(u'-'));
    const QString before = grip == Grip::Power || grip == Grip::Comparison || grip == Grip::Bits
                               ? left.above(grip)
                               : left.atLeast(grip);
    const bool isFloat = grip == Grip::Power || word == u"/" || left.sort == Piece::Sort::Float ||
                         right.sort == Piece::Sort::Float;
    return {before + (isSpaced ? u' ' + word + u' ' : word) + after, grip,
            grip == Grip::Comparison  ? Piece::Sort::Truth
            : grip > Grip::And        ? (isFloat ? Piece::Sort::Float : Piece::Sort::Number)
            : left.sort == right.sort ? left.sort
                                      : Piece::Sort::Unknown};
}

/// The key in square brackets, moved on by one: a 1 that it ends by taking away or adding is cancelled.
inline QString shifted(const Piece& key, int by)
{
    bool isWhole = false;
    const qlonglong whole = key.text.toInt(&isWhole);
    if (isWhole)
        return QString::number(whole + by);
    const QString text = key.atLeast(Grip::Sum);
    const QChar undone = by > 0 ? u'-' : u'+';
    if (key.grip == Grip::Sum &&
        (text.endsWith(undone + QStringLiteral("1")) || text.endsWith(undone + QStringLiteral(" 1"))))
        return text.first(text.lastIndexOf(undone)).trimmed();
    return text + (by > 0 ? " + 1" : " - 1");
}

/// True for the `at[15]` of `at[15].x`, whose number is a frame's, and no place in a list.
inline bool isFrameOfHistory(const Syntax& syntax, const Expression& field)
{
    return syntax.expressions[field.object].isName() && syntax.wordAt(field.object) == "at" &&
           syntax.tokens[field.span.last + 1].is(".");
}

/// Python's name for each function and constant of a formula, and Lua's. The first row with a name counts.
/// Those of `python` are in core/run/formulalibrary.cpp.
inline constexpr std::array<std::pair<const char*, const char*>, 44> formulaNames{{
    {"abs", "math.abs"},
    {"min", "math.min"},
    {"max", "math.max"},
    {"str", "tostring"},
    {"min", "python.min"},
    {"max", "python.max"},
    {"sum", "python.sum"},
    {"round", "python.round"},
    {"int", "python.int"},
    {"float", "python.float"},
    {"bool", "python.bool"},
    {"float", "tonumber"},
    {"math.fabs", "math.abs"},
    {"math.sqrt", "math.sqrt"},
    {"math.exp", "math.exp"},
    {"math.log", "math.log"},
    {"math.sin", "math.sin"},
    {"math.cos", "math.cos"},
    {"math.tan", "math.tan"},
    {"math.asin", "math.asin"},
    {"math.acos", "math.acos"},
    {"math.atan", "math.atan"},
    {"math.atan2", "math.atan"},
    {"math.floor", "math.floor"},
    {"math.ceil", "math.ceil"},
    {"math.fmod", "math.fmod"},
    {"math.radians", "math.rad"},
    {"math.degrees", "math.deg"},
    {"math.pi", "math.pi"},
    {"math.inf", "math.huge"},
    {"math.e", "python.e"},
    {"math.tau", "python.tau"},
    {"math.nan", "python.nan"},
    {"math.hypot", "python.hypot"},
    {"math.log10", "python.log10"},
    {"math.log2", "python.log2"},
    {"math.trunc", "python.int"},
    {"math.isnan", "python.isnan"},
    {"math.isinf", "python.isinf"},
    {"math.copysign", "python.copysign"},
    {"math.arcsin", "math.asin"},
    {"math.arccos", "math.acos"},
    {"math.arctan", "math.atan"},
    {"math.arctan2", "math.atan"},
}};

/// How the key `latestItem` is kept, and how it is shown and may be typed.
inline constexpr QStringView latestInLua = u"._latest";
inline constexpr QStringView latestInPython = u"[…]";

/// Python's whole numbers never wrap round, so a product that could is made in floats, by this in front of
/// it.
inline constexpr QStringView inFloats = u"1.0*";

/// The source from the start of one token to the end of another.
inline std::string_view textBetween(const Token& first, const Token& last)
{
    return {std::to_address(first.text.begin()), last.end() - first.offset};
}

} // namespace framewise::python
