#include "core/python/library/formatting.h"

#include "core/python/library/library.h"
#include "core/python/library/unicode.h"

#include <charconv>
#include <cmath>

namespace framewise::python {
namespace {

bool isAmong(char letter, std::string_view letters)
{
    return letters.find(letter) != letters.npos;
}

void makeAsciiUpper(std::string& text)
{
    for (char& letter : text)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

// The digits of a float.

/// Without a precision, this gives the fewest digits that are read back as the same number.
std::string printedFloat(double size, std::chars_format layout, std::optional<int> precision)
{
    const auto print = [&](char* first, char* last) {
        return precision ? std::to_chars(first, last, size, layout, *precision)
                         : std::to_chars(first, last, size, layout);
    };
    std::array<char, 48> usual{};
    if (const auto [end, error] = print(usual.data(), usual.data() + usual.size()); error == std::errc())
        return {usual.data(), end};
    std::string text(precision.value_or(0) + 2 * std::numeric_limits<double>::max_exponent10, '\0');
    text.resize(print(text.data(), text.data() + text.size()).ptr - text.data());
    return text;
}

/// So many significant digits, with an exponent only if the number is very large or small. With `showsPoint`,
/// a whole number ends in ".0".
std::string generalFloat(double size, std::optional<int> significant, bool keepsZeros, bool showsPoint)
{
    const std::string printed = printedFloat(size, std::chars_format::scientific,
                                             significant ? std::optional(*significant - 1) : std::nullopt);
    const std::size_t mark = printed.find('e');
    const int exponent = std::atoi(&printed[mark + 1]);
    std::string digits = printed.substr(0, mark);
    digits.erase(1, 1);
    while (!keepsZeros && digits.size() > 1 && digits.back() == '0')
        digits.pop_back();
    if (exponent < -4 || exponent >= significant.value_or(17) - (showsPoint ? 1 : 0))
        return digits.insert(1, digits.size() > 1 ? "." : "") + printed.substr(mark);
    if (exponent < 0)
        return "0." + std::string(-exponent - 1, '0') + digits;
    const std::size_t wholeDigits = static_cast<std::size_t>(exponent) + 1;
    if (digits.size() > wholeDigits)
        return digits.insert(wholeDigits, 1, '.');
    digits.resize(wholeDigits, '0');
    return showsPoint ? digits + ".0" : digits;
}

std::string unsignedFloat(double size, const FormatSpec& spec)
{
    if (!std::isfinite(size))
        return std::isnan(size) ? "nan" : "inf";
    const int precision = static_cast<int>(spec.precision.value_or(6));
    std::string text;
    if (isAmong(spec.type, "fF%"))
        text = printedFloat(size, std::chars_format::fixed, precision);
    else if (isAmong(spec.type, "eE"))
        text = printedFloat(size, std::chars_format::scientific, precision);
    else if (spec.type || spec.precision)
        text = generalFloat(size, std::max(precision, 1), spec.isAlternate, !spec.type);
    else
        text = generalFloat(size, std::nullopt, false, true);
    if (spec.isAlternate && !isAmong('.', text))
        text.insert(std::min(text.find('e'), text.size()), 1, '.');
    return text;
}

// Filling a width.

/// The lead is a number's sign and the mark of its base.
std::string alignedText(lua_State* lua, std::string_view lead, std::string_view body, const FormatSpec& spec,
                        char usualAlign)
{
    const Integer spare = spec.width > 0 ? spec.width - std::ssize(lead) - characterCount(body) : 0;
    const char align = spec.align ? spec.align : usualAlign;
    const Integer before = align == '<' ? 0 : align == '^' ? spare / 2 : spare;
    std::string text(align == '=' ? lead : "");
    appendRepeated(lua, text, spec.fill, before);
    text.append(align == '=' ? "" : lead).append(body);
    appendRepeated(lua, text, spec.fill, spare - before);
    return text;
}

/// Puts a separator between groups of digits, and adds groups of zeros up to a width.
std::string groupedDigits(std::string_view digits, char separator, int groupSize, Integer width)
{
    std::string text;
    for (Integer left = std::ssize(digits); left > 0 || std::ssize(text) < width; --left) {
        if (std::ssize(text) % (groupSize + 1) == groupSize)
            text += separator;
        text += left > 0 ? digits[left - 1] : '0';
    }
    std::ranges::reverse(text);
    return text;
}

std::string laidOutNumber(lua_State* lua, bool isNegative, std::string_view base, std::string body,
                          const FormatSpec& spec)
{
    std::string lead = isNegative ? "-" : spec.sign == '+' ? "+" : spec.sign == ' ' ? " " : "";
    lead += base;
    if (spec.separator) {
        const bool isDecimal = !isAmong(spec.type, "boxX");
        const std::size_t digits =
            isDecimal ? std::min(body.find_first_not_of("0123456789"), body.size()) : body.size();
        const Integer width = digits > 0 && spec.fill == "0" && spec.align == '=' ? spec.width : 0;
        chargeText(lua, width);
        const auto others = static_cast<Integer>(lead.size() + body.size() - digits);
        body.replace(
            0, digits,
            groupedDigits(body.substr(0, digits), spec.separator, isDecimal ? 3 : 4, width - others));
    }
    if (isAmong(spec.type, "EFGX")) {
        makeAsciiUpper(lead);
        makeAsciiUpper(body);
    }
    return lead.empty() && spec.width == 0 ? std::move(body) : alignedText(lua, lead, body, spec, '>');
}

// Reading a specification.

FormatSpec parsedSpec(lua_State* lua, int index, Kind kind, std::string_view whole)
{
    std::string_view rest = whole;
    const auto take = [&rest](std::string_view letters) {
        const char letter = !rest.empty() && isAmong(rest.front(), letters) ? rest.front() : '\0';
        rest.remove_prefix(letter ? 1 : 0);
        return letter;
    };
    FormatSpec spec;
    const std::size_t second = offsetOfCharacter(rest, 1);
    const bool hasFill = second < rest.size() && isAmong(rest[second], "<>=^");
    if (hasFill) {
        spec.fill = rest.substr(0, second);
        rest.remove_prefix(second);
    }
    spec.align = take("<>=^");
    spec.sign = take("+- ");
    spec.dropsSignOfZero = take("z") != 0;
    spec.isAlternate = take("#") != 0;
    if (!hasFill && take("0")) {
        spec.fill = "0";
        spec.align = spec.align || kind == Kind::Str ? spec.align : '=';
    }
    spec.width = takeDecimal(lua, rest).value_or(0);
    spec.separator = take(",_");
    if (spec.separator && take(spec.separator == ',' ? "_" : ","))
        raiseError(lua, "ValueError", "Cannot specify both ',' and '_'.");
    if (take(".")) {
        spec.precision = takeDecimal(lua, rest);
        if (!spec.precision)
            raiseError(lua, "ValueError", "Format specifier missing precision");
    }
    if (characterCount(rest) > 1) {
        raiseError(lua, "ValueError",
                   "Invalid format specifier '" + std::string(whole) + "' for object of type '" +
                       typeName(lua, index) + '\'');
    }
    const std::string_view type = !rest.empty() ? rest : kind == Kind::Str ? "s" : isWhole(kind) ? "d" : "";
    if (type.empty())
        return spec;
    spec.type = type.front();
    if (spec.separator && !isAmong(spec.type, spec.separator == '_' ? "deEfFgG%boxX" : "deEfFgG%")) {
        raiseError(lua, "ValueError",
                   std::string("Cannot specify '") + spec.separator + "' with '" + std::string(type) + "'.");
    }
    if (!isAmong(spec.type, kind == Kind::Str ? "s" : isWhole(kind) ? "bcdoxXneEfFgG%" : "neEfFgG%")) {
        raiseError(lua, "ValueError",
                   "Unknown format code '" + std::string(type) + "' for object of type '" +
                       typeName(lua, index) + '\'');
    }
    return spec;
}

/// Raises an error if the specification has a part that is not for a str, or for an int.
void checkSpecSuits(lua_State* lua, const FormatSpec& spec)
{
    const bool isText = spec.type == 's';
    const auto forbid = [&](bool isThere, const char* part) {
        if (isThere) {
            raiseError(lua, "ValueError",
                       std::string(part) + " not allowed in " + (isText ? "string" : "integer") +
                           " format specifier");
        }
    };
    forbid(!isText && spec.precision, "Precision");
    forbid(isText && spec.sign, spec.sign == ' ' ? "Space" : "Sign");
    forbid(spec.dropsSignOfZero, "Negative zero coercion (z)");
    forbid(isText && spec.isAlternate, "Alternate form (#)");
    forbid(isText && spec.align == '=', "'=' alignment");
    if (spec.type == 'c' && (spec.sign || spec.isAlternate)) {
        raiseError(lua, "ValueError",
                   std::string(spec.sign ? "Sign" : "Alternate form (#)") +
                       " not allowed with integer format specifier 'c'");
    }
}

} // namespace

std::optional<Integer> takeDecimal(lua_State* lua, std::string_view& text)
{
    if (text.empty() || text.front() < '0' || text.front() > '9')
        return std::nullopt;
    Integer number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc())
        raiseError(lua, "ValueError", "Too many decimal digits in format string");
    text.remove_prefix(end - text.data());
    return number;
}

std::string floatRepr(double number)
{
    std::string text = unsignedFloat(std::abs(number), {});
    return std::signbit(number) && !std::isnan(number) ? '-' + text : text;
}

std::string formatText(lua_State* lua, std::string_view text, const FormatSpec& spec)
{
    return alignedText(
        lua, "", spec.precision ? text.substr(0, offsetOfCharacter(text, *spec.precision)) : text, spec, '<');
}

std::string formatWhole(lua_State* lua, int index, const FormatSpec& spec)
{
    if (spec.type == 'c')
        return alignedText(lua, "", characterOfCode(lua, index, "OverflowError", "%c"), spec, '>');
    const int base = spec.type == 'b' ? 2 : spec.type == 'o' ? 8 : isAmong(spec.type, "xX") ? 16 : 10;
    const std::string_view mark = !spec.isAlternate || base == 10 ? ""
                                  : base == 2                     ? "0b"
                                  : base == 8                     ? "0o"
                                                                  : "0x";
    const std::string digits = digitsOf(lua, index, base);
    const bool isNegative = digits.front() == '-';
    const std::string_view size = std::string_view(digits).substr(isNegative ? 1 : 0);
    std::string body;
    appendRepeated(lua, body, "0", spec.precision.value_or(0) - std::ssize(size));
    return laidOutNumber(lua, isNegative, mark, body.append(size), spec);
}

std::string formatFloat(lua_State* lua, double number, const FormatSpec& spec)
{
    chargeText(lua, spec.precision.value_or(0));
    std::string body = unsignedFloat(std::abs(spec.type == '%' ? number * 100 : number), spec);
    const bool isUnsigned =
        std::isnan(number) || (spec.dropsSignOfZero && body.find_first_not_of("0.") >= body.find('e'));
    if (spec.type == '%')
        body += '%';
    return laidOutNumber(lua, std::signbit(number) && !isUnsigned, "", std::move(body), spec);
}

std::string plainFormat(lua_State* lua, int index, std::string_view specification)
{
    if (specification.empty())
        return strOf(lua, index);
    const Kind kind = kindOf(lua, index);
    if (!isNumber(kind) && kind != Kind::Str)
        raiseError(lua, "TypeError",
                   "unsupported format string passed to " + typeName(lua, index) + ".__format__");
    const FormatSpec spec = parsedSpec(lua, index, kind, specification);
    if (kind == Kind::Float || isAmong(spec.type, "eEfFgG%"))
        return formatFloat(lua, checkFloat(lua, index), spec);
    checkSpecSuits(lua, spec);
    return kind == Kind::Str ? formatText(lua, scannedStr(lua, index), spec) : formatWhole(lua, index, spec);
}

std::string formatted(lua_State* lua, int index, std::string_view specification)
{
    index = lua_absindex(lua, index);
    if (kindOf(lua, index) > Kind::Function) {
        pushStr(lua, specification);
        if (std::optional<std::string> own = textFromMethod(lua, index, "__format__", 1))
            return std::move(*own);
    }
    return plainFormat(lua, index, specification);
}

} // namespace framewise::python
