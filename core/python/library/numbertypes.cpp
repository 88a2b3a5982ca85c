#include "core/python/library/basics.h"
#include "core/python/library/bigint.h"

#include <QRegularExpression>

#include <cfloat>
#include <charconv>
#include <cmath>

namespace framewise::python {

namespace {

/// A number as `int()` and `float()` read it: in lower case, with its sign apart and no spaces around it.
struct WrittenNumber {
    WrittenNumber(lua_State* lua, int index)
    {
        const std::string_view text = checkStr(lua, index);
        charge(lua, std::ssize(text));
        figures = QString::fromUtf8(QByteArrayView(text)).trimmed().toLower();
        for (QChar& figure : figures) {
            if (figure.isDigit())
                figure = QChar(u'0' + figure.digitValue());
        }
        isNegative = figures.startsWith(u'-');
        if (isNegative || figures.startsWith(u'+'))
            figures.remove(0, 1);
    }

    QString figures;
    bool isNegative = false;
};

bool pushParsedInt(lua_State* lua, int index, int base)
{
    WrittenNumber number(lua, index);
    QString& figures = number.figures;
    for (const auto& [prefix, itsBase] : {std::pair(u"0x", 16), {u"0o", 8}, {u"0b", 2}}) {
        if ((base == 0 || base == itsBase) && figures.startsWith(QStringView(prefix))) {
            figures.remove(0, figures.indexOf(u'_') == 2 ? 3 : 2);
            base = itsBase;
            break;
        }
    }
    if (figures.startsWith(u'_') || figures.endsWith(u'_') || figures.contains(u"__") ||
        figures.contains(u'-'))
        return false;
    figures.remove(u'_');
    if (base == 0 && figures.startsWith(u'0') && figures.count(u'0') < figures.size())
        return false;
    return pushDigits(lua, (number.isNegative ? "-" : "") + figures.toStdString(), base == 0 ? 10 : base);
}

std::optional<double> parsedFloat(lua_State* lua, int index)
{
    static const QRegularExpression separator(QStringLiteral(R"((?<=\d)_(?=\d))"));
    static const QRegularExpression decimal(QStringLiteral(R"(^(\d++\.?\d*+|\.\d++)(e[-+]?\d++)?$)"));
    WrittenNumber number(lua, index);
    const QString& figures =
        number.figures.contains(u'_') ? number.figures.remove(separator) : number.figures;
    const double sign = number.isNegative ? -1 : 1;
    if (figures == u"inf" || figures == u"infinity")
        return sign * qInf();
    if (figures == u"nan")
        return std::copysign(qQNaN(), sign);
    return decimal.match(figures).hasMatch() ? std::optional(sign * figures.toDouble()) : std::nullopt;
}

/// Numbers are Lua's own values, which cannot belong to another class.
void requireOwnClass(lua_State* lua, const char* type)
{
    pushType(lua, type);
    if (!lua_rawequal(lua, 1, -1))
        refuse(lua, "class …(" + std::string(type) + ")");
    lua_pop(lua, 1);
}

/// Pushes the int that a bool or an int is equal to.
int pushPlainInt(lua_State* lua, int index)
{
    if (lua_isboolean(lua, index))
        return pushInt(lua, lua_toboolean(lua, index));
    lua_pushvalue(lua, index);
    return 1;
}

bool pushConvertedToInt(lua_State* lua, int index, const char* method)
{
    if (!callSpecial(lua, index, method))
        return false;
    if (!isWhole(kindOf(lua, -1)))
        raiseError(lua, "TypeError", method + (" returned non-int (type " + typeName(lua, -1) + ")"));
    return true;
}

int constructInt(lua_State* lua)
{
    requireOwnClass(lua, "int");
    const Kind kind = kindOf(lua, 2);
    if (kind == Kind::Str) {
        const Integer base = lua_isnil(lua, 3) ? 10 : checkInt(lua, 3);
        if (base < 0 || base == 1 || base > 36)
            raiseError(lua, "ValueError", "int() base must be >= 2 and <= 36, or 0");
        if (pushParsedInt(lua, 2, static_cast<int>(base)))
            return 1;
        raiseError(lua, "ValueError",
                   "invalid literal for int() with base " + std::to_string(base) + ": " + reprOf(lua, 2));
    }
    if (!lua_isnil(lua, 3))
        raiseError(lua, "TypeError", "int() can't convert non-string with explicit base");
    if (kind == Kind::Float)
        return pushTruncated(lua, lua_tonumber(lua, 2));
    if (kind == Kind::Missing)
        return pushInt(lua, 0);
    if (isWhole(kind))
        return pushPlainInt(lua, 2);
    if (pushConvertedToInt(lua, 2, "__int__") || pushConvertedToInt(lua, 2, "__index__"))
        return 1;
    raiseError(lua, "TypeError",
               "int() argument must be a string, a bytes-like object or a real number, not '" +
                   typeName(lua, 2) + "'");
}

int constructFloat(lua_State* lua)
{
    requireOwnClass(lua, "float");
    const Kind kind = kindOf(lua, 2);
    if (isNumber(kind))
        return pushFloat(lua, asFloat(lua, 2));
    if (kind == Kind::Missing)
        return pushFloat(lua, 0);
    if (kind == Kind::Str) {
        if (const auto number = parsedFloat(lua, 2))
            return pushFloat(lua, *number);
        raiseError(lua, "ValueError", "could not convert string to float: " + reprOf(lua, 2));
    }
    if (callSpecial(lua, 2, "__float__")) {
        if (kindOf(lua, -1) == Kind::Float)
            return 1;
        raiseError(lua, "TypeError",
                   typeName(lua, 2) + ".__float__ returned non-float (type " + typeName(lua, -1) + ")");
    }
    if (pushConvertedToInt(lua, 2, "__index__"))
        return pushFloat(lua, asFloat(lua, -1));
    raiseError(lua, "TypeError",
               "float() argument must be a string or a real number, not '" + typeName(lua, 2) + "'");
}

/// Replaces the two numbers on top of the stack by the result of a sign.
void combineNumbers(lua_State* lua, Operator sign)
{
    pushArithmetic(lua, sign, -2, -1);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

/// Pushes the numerator and the denominator of a number's exact value, in their lowest terms.
void pushExactRatio(lua_State* lua, int index)
{
    if (kindOf(lua, index) != Kind::Float) {
        pushPlainInt(lua, index);
        pushInt(lua, 1);
        return;
    }
    double number = lua_tonumber(lua, index);
    if (std::isnan(number))
        raiseError(lua, "ValueError", "cannot convert NaN to integer ratio");
    if (std::isinf(number))
        raiseError(lua, "OverflowError", "cannot convert Infinity to integer ratio");
    int doublings = 0;
    for (; number != std::floor(number); ++doublings)
        number *= 2;
    pushTruncated(lua, number);
    pushInt(lua, 1);
    pushInt(lua, doublings);
    combineNumbers(lua, Operator::ShiftLeft);
}

/// Pushes the multiple of a power of ten that is nearest to a number, as an int. A tie goes to the even one.
void pushNearestMultiple(lua_State* lua, int number, Integer zeros)
{
    const int unit = lua_gettop(lua) + 1;
    const int numerator = unit + 1;
    const int denominator = unit + 2;
    const int quotient = unit + 3;
    pushInt(lua, 10);
    pushInt(lua, zeros);
    combineNumbers(lua, Operator::Power);
    pushExactRatio(lua, number);
    lua_pushvalue(lua, unit);
    combineNumbers(lua, Operator::Multiply);
    pushArithmetic(lua, Operator::FloorDivide, numerator, denominator);

    // The quotient goes up if twice the remainder, and one more for an odd quotient, passes the denominator.
    pushArithmetic(lua, Operator::Modulo, numerator, denominator);
    pushInt(lua, 2);
    combineNumbers(lua, Operator::Multiply);
    lua_pushvalue(lua, quotient);
    pushInt(lua, 1);
    combineNumbers(lua, Operator::And);
    combineNumbers(lua, Operator::Add);
    lua_pushvalue(lua, denominator);
    combineNumbers(lua, Operator::Greater);
    combineNumbers(lua, Operator::Add);
    pushArithmetic(lua, Operator::Multiply, quotient, unit);
    lua_replace(lua, unit);
    lua_settop(lua, unit);
}

/// Scaling would round twice, and so get 2.675 wrong. Printing rounds the exact value.
double roundedToDecimals(double number, int decimals)
{
    std::array<char, 400> text{};
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed, decimals).ptr;
    return QByteArrayView(text.data(), end).toDouble();
}

int pushOwnValue(lua_State* lua)
{
    return pushPlainInt(lua, 1);
}

void defineNumberMethods(lua_State* lua)
{
    static const Builtins methods{
        {"conjugate(self)", pushOwnValue},
        {"__round__(self, ndigits=)", [](lua_State* state) { return pushRounded(state, 1, 2); }},
        {"as_integer_ratio(self)", [](lua_State* state) {
             pushExactRatio(state, 1);
             return packTuple(state, 2);
         }}};
    static const Builtins getters{{"real(self)", pushOwnValue}, {"imag(self)", [](lua_State* state) {
                                                                     return kindOf(state, 1) == Kind::Float
                                                                                ? pushFloat(state, 0)
                                                                                : pushInt(state, 0);
                                                                 }}};
    define(lua, methods);
    defineProperties(lua, getters);
}

} // namespace

void pushAsIndex(lua_State* lua, int index)
{
    if (isWhole(kindOf(lua, index)))
        pushPlainInt(lua, index);
    else if (!pushConvertedToInt(lua, index, "__index__"))
        raiseError(lua, "TypeError",
                   "'" + typeName(lua, index) + "' object cannot be interpreted as an integer");
}

int pushRounded(lua_State* lua, int number, int digits)
{
    const bool isFloat = kindOf(lua, number) == Kind::Float;
    const double value = lua_tonumber(lua, number);
    if (!isGiven(lua, digits))
        return isFloat ? pushTruncated(lua, std::nearbyint(value)) : pushPlainInt(lua, number);
    const Integer decimals = checkInt(lua, digits);
    // No float has a digit past the 324th decimal that sets it apart from its neighbours.
    if (!std::isfinite(value) || decimals > 323 || (decimals >= 0 && (!isFloat || std::abs(value) >= 0x1p52)))
        return pushPlainInt(lua, number);
    if (decimals >= 0)
        return pushFloat(lua, std::copysign(roundedToDecimals(value, static_cast<int>(decimals)), value));
    pushNearestMultiple(lua, number, isFloat ? std::min<Integer>(-decimals, DBL_MAX_10_EXP + 1) : -decimals);
    if (!isFloat)
        return 1;
    const double rounded = nearestFloat(lua, -1);
    if (std::isinf(rounded))
        raiseError(lua, "OverflowError", "rounded value too large to represent");
    return pushFloat(lua, std::copysign(rounded, value));
}

void openInt(lua_State* lua)
{
    static const Builtins methods{
        {"__new__(cls, x=, base=)", constructInt},
        {"__index__(self)", pushOwnValue},
        {"bit_length(self)", [](lua_State* state) { return pushInt(state, bitLength(state, 1)); }},
        {"bit_count(self)",
         [](lua_State* state) { return pushInt(state, std::ranges::count(digitsOf(state, 1, 2), '1')); }},
        {"to_bytes(self, *args, **more)", [](lua_State* state) -> int { refuse(state, "int.to_bytes"); }}};
    static const Builtins getters{{"numerator(self)", pushOwnValue},
                                  {"denominator(self)", [](lua_State* state) { return pushInt(state, 1); }}};
    static const Builtins ofBool{{"__new__(cls, x=)", [](lua_State* state) {
                                      return pushBool(state, !lua_isnil(state, 2) && isTrue(state, 2));
                                  }}};
    defineNumberMethods(lua);
    define(lua, methods);
    defineProperties(lua, getters);
    pushType(lua, "bool");
    define(lua, ofBool);
    lua_pop(lua, 1);
}

void openFloat(lua_State* lua)
{
    static const Builtins methods{{"__new__(cls, x=)", constructFloat},
                                  {"is_integer(self)",
                                   [](lua_State* state) {
                                       const double number = lua_tonumber(state, 1);
                                       return pushBool(state,
                                                       std::isfinite(number) && number == std::floor(number));
                                   }},
                                  {"hex(self)", [](lua_State* state) -> int { refuse(state, "float.hex"); }}};
    defineNumberMethods(lua);
    define(lua, methods);
}

} // namespace framewise::python
