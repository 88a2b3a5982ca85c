#pragma once

#include <QVariant>

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <variant>

namespace framewise {

/// Tells a run's tables and functions apart, in any frame. A later one has a larger number.
using Identity = std::uint64_t;

/// A table, by its index in a State. The index means nothing in another State.
struct TableRef {
    /// What it is in its own language. Whatever that counts from, the items of a sequence have keys from 1.
    enum class Kind : std::uint8_t { Table, List, Tuple, Array, Dict, Set, Object, Vector };

    int id = 0;
    /// The table's identity, which is 0 for a table that the host made up.
    Identity identity = 0;
    /// In a value that a statement read or gave: its place in `Execution::glimpses`, if it has one.
    int glimpse = -1;
    Kind kind = Kind::Table;

    bool isSequence() const { return kind == Kind::List || kind == Kind::Tuple || kind == Kind::Array; }
    /// True if its names are written after a dot.
    bool hasFields() const { return kind == Kind::Table || kind == Kind::Object || kind == Kind::Vector; }

    bool operator==(const TableRef& other) const { return id == other.id; }
    auto operator<=>(const TableRef& other) const { return id <=> other.id; }
};

/// A function, or one of LÖVE's objects.
struct FunctionRef {
    /// The name, such as "math.cos", of a library function with no side effects. It is null for any other.
    const char* pureName = nullptr;
    Identity identity = 0;
    /// The type of a LÖVE object, such as "Image" or "Font". It is null for a function.
    const char* objectType = nullptr;
    bool operator==(const FunctionRef& /*other*/) const { return true; }
};

/// What a column or a graph holds where there is no number.
inline constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

/// A scalar that Lua lacks, such as None, a member of an enum, or a whole number of any size.
struct Foreign {
    /// The value as its own language writes it.
    std::string text;
    /// The nearest float, if it is a number.
    double number = noNumber;

    bool isNone() const { return text == "None"; }
    bool operator==(const Foreign& other) const { return text == other.text; }
    auto operator<=>(const Foreign& other) const { return text <=> other.text; }
};

using Nil = std::monostate;
using Integer = std::int64_t;
/// A script's value, copied out of its state.
using Value = std::variant<Nil, bool, Integer, double, std::string, TableRef, FunctionRef, Foreign>;

bool isNil(const Value& value);
bool isTruthy(const Value& value);
/// True for nil, a boolean, a number or a string.
bool isScalar(const Value& value);
/// The identity of a table or a function, and 0 for any other value.
Identity identityIn(const Value& value);
bool isNonFinite(const Value& value);
std::optional<double> toNumber(const Value& value);
/// The value as a point on a graph: booleans are 0 and 1, and what is no number is NaN.
double toPlotted(const Value& value);
/// A whole number becomes an integer, as it would if someone typed it.
Value fromNumber(double number);
/// The variant is invalid for nil, a table or a function.
QVariant variantOf(const Value& value);
/// Lua's `==`, except that NaN equals NaN.
bool sameValue(const Value& left, const Value& right);
/// The order of `pairs`: numbers, then strings, then the rest.
bool keyLess(const Value& left, const Value& right);

/// The shortest text that reads back as the same number; "nan", "inf" or "-inf" if not finite.
std::string exactNumber(double number);
/// Lua source for a scalar. With `keepFloat`, a whole float keeps its ".0".
std::string luaLiteral(const Value& value, bool keepFloat = false);

/// Significant digits in read-outs: enough for 3.4641, few enough for the back row.
inline constexpr int shownDigits = 5;
/// The same for labels on a picture, and for what pointing at one shows.
inline constexpr int labelDigits = 4;
inline constexpr int fullDigits = 12;
double toSignificantDigits(double number, int digits);
/// The number that a read-out shows. Rounding noise, such as cos 90°, becomes 0.
double roundedForDisplay(double number, int digits = shownDigits);
/// The value as a read-out shows it: rounded, and with a real minus sign.
QString displayText(const Value& value, int digits = shownDigits);

} // namespace framewise
