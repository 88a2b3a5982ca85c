#include "core/script/value.h"

#include <QObject>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace framewise {
namespace {

/// Up to here every whole number is exact in a double and short enough to write out.
constexpr double largestPlain = 1e15;

/// True for what rounding leaves of a zero. Being small is not enough, since so is the force on an electron:
/// the number itself must show that it is left over from a far larger one.
bool isRoundingNoise(double size)
{
    constexpr double largestNoise = 1e-12;
    if (size >= largestNoise)
        return false;
    // A difference of two nearly equal numbers is a few units in their last place, and has no lower bits.
    int exponent = 0;
    const double units = std::ldexp(std::frexp(size, &exponent), 13);
    // The sine or cosine of a multiple of 90° is a multiple of this, and is often scaled by a typed number.
    constexpr double cosineOfRightAngle = 6.123233995736766e-17;
    const double factor = size / cosineOfRightAngle;
    return units == std::trunc(units) || std::abs(toSignificantDigits(factor, 7) - factor) < factor * 1e-14;
}

int keyRank(const Value& key)
{
    if (std::holds_alternative<std::string>(key))
        return 1;
    return toNumber(key) ? 0 : 2 + static_cast<int>(key.index());
}

std::string quoted(const std::string& text)
{
    std::string result = "\"";
    const bool validUtf8 = QUtf8StringView(text).isValidUtf8();
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\')
            result += {'\\', c};
        else if (c == '\n')
            result += "\\n";
        else if (byte < ' ' || (byte > '~' && !validUtf8))
            result += QString::asprintf("\\%03d", byte).toStdString();
        else
            result += c;
    }
    return result + '"';
}

} // namespace

bool isNil(const Value& value)
{
    return std::holds_alternative<Nil>(value);
}

bool isTruthy(const Value& value)
{
    const bool* flag = std::get_if<bool>(&value);
    const auto* foreign = std::get_if<Foreign>(&value);
    return flag ? *flag : foreign ? !foreign->isNone() : !isNil(value);
}

bool isScalar(const Value& value)
{
    return !std::holds_alternative<TableRef>(value) && !std::holds_alternative<FunctionRef>(value);
}

Identity identityIn(const Value& value)
{
    const auto* table = std::get_if<TableRef>(&value);
    const auto* function = std::get_if<FunctionRef>(&value);
    return table ? table->identity : function ? function->identity : 0;
}

bool isNonFinite(const Value& value)
{
    const double* number = std::get_if<double>(&value);
    return number && !std::isfinite(*number);
}

std::optional<double> toNumber(const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    if (const auto* whole = std::get_if<Integer>(&value))
        return static_cast<double>(*whole);
    const auto* foreign = std::get_if<Foreign>(&value);
    return foreign && !std::isnan(foreign->number) ? std::optional(foreign->number) : std::nullopt;
}

double toPlotted(const Value& value)
{
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? 1 : 0;
    return toNumber(value).value_or(noNumber);
}

Value fromNumber(double number)
{
    if (std::abs(number) < largestPlain && number == std::trunc(number))
        return static_cast<Integer>(number);
    return number;
}

QVariant variantOf(const Value& value)
{
    if (const auto* whole = std::get_if<Integer>(&value))
        return static_cast<qlonglong>(*whole);
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    if (const auto* text = std::get_if<std::string>(&value))
        return QString::fromStdString(*text);
    if (const auto* foreign = std::get_if<Foreign>(&value); foreign && !foreign->isNone())
        return QString::fromStdString(foreign->text);
    return std::holds_alternative<bool>(value) ? QVariant(std::get<bool>(value)) : QVariant();
}

bool sameValue(const Value& left, const Value& right)
{
    if (left == right)
        return true;
    const auto a = toNumber(left);
    const auto b = toNumber(right);
    if (!a || !b)
        return false;
    return (std::isnan(*a) && std::isnan(*b)) || (left.index() != right.index() && *a == *b);
}

bool keyLess(const Value& left, const Value& right)
{
    if (left.index() != right.index()) {
        const int leftRank = keyRank(left);
        const int rightRank = keyRank(right);
        return leftRank != rightRank ? leftRank < rightRank : toNumber(left) < toNumber(right);
    }
    return std::visit(
        [&right]<typename T>(const T& key) -> bool {
            if constexpr (std::is_same_v<T, FunctionRef>)
                return false;
            else
                return key < std::get<T>(right);
        },
        left);
}

std::string exactNumber(double number)
{
    if (std::isnan(number))
        return "nan";
    const double size = std::abs(number);
    const bool plain = size == 0 || (size >= 1e-5 && size < largestPlain);
    std::array<char, 40> text{};
    const auto result = std::to_chars(text.data(), text.data() + text.size(), number,
                                      plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {text.data(), result.ptr};
}

std::string luaLiteral(const Value& value, bool keepFloat)
{
    if (const auto* number = std::get_if<double>(&value)) {
        if (std::isnan(*number))
            return "(0/0)";
        if (std::isinf(*number))
            return *number > 0 ? "(1/0)" : "(-1/0)";
        if (*number == 0 && !keepFloat)
            return "0";
        const std::string text = exactNumber(*number);
        return keepFloat && text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    }
    if (const auto* whole = std::get_if<Integer>(&value)) {
        // Lua reads the digits of the smallest integer as a float.
        return *whole == std::numeric_limits<Integer>::min() ? "math.mininteger" : std::to_string(*whole);
    }
    if (const auto* text = std::get_if<std::string>(&value))
        return quoted(*text);
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    const auto* foreign = std::get_if<Foreign>(&value);
    return foreign ? foreign->text : "nil";
}

double toSignificantDigits(double number, int digits)
{
    bool inRange = false;
    const double rounded = QByteArray::number(number, 'e', digits - 1).toDouble(&inRange);
    return inRange ? rounded : number;
}

double roundedForDisplay(double number, int digits)
{
    if (!std::isfinite(number) || digits >= std::numeric_limits<double>::max_digits10)
        return number;
    const double size = std::abs(number);
    if (size == 0 || isRoundingNoise(size))
        return 0;
    // Whole digits are never rounded away, and a small fraction keeps at least three digits.
    const int wholeDigits = static_cast<int>(std::floor(std::log10(size))) + 1;
    const int kept = size < 1              ? std::max(digits - 1 + wholeDigits, 3)
                     : size < largestPlain ? std::max(digits, wholeDigits)
                                           : digits;
    return toSignificantDigits(number, kept);
}

QString displayText(const Value& value, int digits)
{
    // The other kinds go by Python's names for them.
    constexpr std::array kinds{"", "list", "tuple", "array", "dict", "set", "object", "vector"};
    if (const auto* table = std::get_if<TableRef>(&value))
        return table->kind == TableRef::Kind::Table
                   ? QObject::tr("table")
                   : QLatin1String(kinds[static_cast<std::size_t>(table->kind)]);
    if (const auto* function = std::get_if<FunctionRef>(&value))
        return function->objectType ? QString::fromLatin1(function->objectType) : QObject::tr("function");
    if (!toNumber(value))
        return QString::fromStdString(luaLiteral(value));
    QString text;
    if (const auto number = toNumber(value); !std::holds_alternative<Integer>(value)) {
        if (std::isnan(*number))
            return QStringLiteral("NaN");
        text = QString::fromStdString(exactNumber(roundedForDisplay(*number, digits)));
    } else {
        text = QString::number(std::get<Integer>(value));
    }
    return text.replace(QStringLiteral("inf"), QStringLiteral("∞")).replace(u'-', u'−');
}

} // namespace framewise
