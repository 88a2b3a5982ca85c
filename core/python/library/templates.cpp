#include "core/python/library/basics.h"
#include "core/python/library/formatting.h"
#include "core/python/library/unicode.h"

namespace framewise::python {
namespace {

bool dropLeading(std::string_view& text, char letter)
{
    const bool isThere = text.starts_with(letter);
    text.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

/// Removes and gives what comes before any of these letters.
std::string_view takeUpTo(std::string_view& text, std::string_view letters)
{
    const std::string_view start = text.substr(0, text.find_first_of(letters));
    text.remove_prefix(start.size());
    return start;
}

/// Removes and gives what comes before the bracket that closes an open one, and removes that too.
std::optional<std::string_view> takeEnclosed(std::string_view& text, char opening, char closing)
{
    int depth = 1;
    for (std::size_t i = 0; i < text.size(); ++i) {
        depth += text[i] == opening ? 1 : text[i] == closing ? -1 : 0;
        if (depth == 0)
            return std::exchange(text, text.substr(i + 1)).substr(0, i);
    }
    return std::nullopt;
}

/// Fills in the fields of `str.format`. The named values are in a mapping at index 2, and the others follow.
class BraceFiller
{
public:
    explicit BraceFiller(lua_State* lua) : m_lua(lua), m_count(lua_gettop(lua) - named) {}

    std::string filled(std::string_view rest, int depth = 0)
    {
        std::string text;
        while (text += takeUpTo(rest, "{}"), !rest.empty()) {
            const char brace = rest.front();
            rest.remove_prefix(1);
            if (dropLeading(rest, brace))
                text += brace;
            else if (brace == '}' || rest.empty())
                reject(std::string("Single '") + brace + "' encountered in format string");
            else if (depth > 1)
                reject("Max string recursion exceeded");
            else
                appendText(m_lua, text, takeField(rest, depth));
        }
        return text;
    }

private:
    static constexpr int named = 2;

    [[noreturn]] void reject(const std::string& message) const { raiseError(m_lua, "ValueError", message); }

    std::string takeField(std::string_view& rest, int depth)
    {
        charge(m_lua, 10);
        std::optional<std::string_view> field = takeEnclosed(rest, '{', '}');
        if (!field)
            reject(rest.find(':') == rest.npos ? "expected '}' before end of string"
                                               : "unmatched '{' in format spec");
        const int top = lua_gettop(m_lua);
        pushArgument(takeUpTo(*field, ".[!:"));
        while (field->starts_with('.') || field->starts_with('[')) {
            pushPart(*field);
            lua_replace(m_lua, top + 1);
            lua_settop(m_lua, top + 1);
        }
        if (dropLeading(*field, '!')) {
            const std::string_view conversion = takeUpTo(*field, ":");
            if (conversion.size() != 1)
                reject("expected ':' after conversion specifier");
            if (conversion.find_first_of("sra") != 0)
                reject("Unknown conversion specifier " + std::string(conversion));
            pushStr(m_lua, convertedText(m_lua, -1, conversion.front()));
        }
        if (!field->empty() && !dropLeading(*field, ':'))
            reject("Only '.' or '[' may follow ']' in format field specifier");
        std::string text = formatted(m_lua, -1, filled(*field, depth + 1));
        lua_settop(m_lua, top);
        return text;
    }

    /// Pushes an int if the key is all digits, and otherwise a str.
    void pushKey(std::string_view key) const
    {
        if (key.empty())
            reject("Empty attribute in format string");
        if (key.find_first_not_of("0123456789") == key.npos)
            pushInt(m_lua, *takeDecimal(m_lua, key));
        else
            pushStr(m_lua, key);
    }

    void pushArgument(std::string_view name)
    {
        if (name.find_first_not_of("0123456789") != name.npos) {
            pushStr(m_lua, name);
            pushItem(m_lua, named, -1);
            lua_remove(m_lua, -2);
            return;
        }
        if (name.empty() && m_isNumbered)
            reject("cannot switch from manual field specification to automatic field numbering");
        if (!name.empty() && m_next > 0)
            reject("cannot switch from automatic field numbering to manual field specification");
        m_isNumbered = !name.empty();
        const Integer number = m_isNumbered ? *takeDecimal(m_lua, name) : m_next++;
        if (number >= m_count) {
            raiseError(m_lua, "IndexError",
                       "Replacement index " + std::to_string(number) +
                           " out of range for positional args tuple");
        }
        lua_pushvalue(m_lua, named + 1 + static_cast<int>(number));
    }

    /// Pushes the attribute or the item that the field names next, of the value on top of the stack.
    void pushPart(std::string_view& field) const
    {
        const int owner = lua_gettop(m_lua);
        if (dropLeading(field, '.'))
            return pushAttribute(m_lua, owner, takeUpTo(field, ".[!:"));
        field.remove_prefix(1);
        pushKey(takeUpTo(field, "]"));
        if (!dropLeading(field, ']'))
            reject("expected '}' before end of string");
        pushItem(m_lua, owner, owner + 1);
    }

    lua_State* m_lua;
    int m_count;
    int m_next = 0;
    bool m_isNumbered = false;
};

/// Works out `text % values`, with those at indexes 1 and 2.
class PercentFiller
{
public:
    explicit PercentFiller(lua_State* lua)
        : m_lua(lua), m_whole(scannedStr(lua, 1)), m_rest(m_whole),
          m_isTuple(kindOf(lua, values) == Kind::Tuple), m_count(m_isTuple ? Sequence(lua, values).size() : 1)
    {
    }

    std::string filled()
    {
        std::string text;
        while (text += takeUpTo(m_rest, "%"), dropLeading(m_rest, '%')) {
            appendText(m_lua, text, dropLeading(m_rest, '%') ? "%" : takeField());
            lua_settop(m_lua, values);
        }
        if (m_next < m_count && !isMapping())
            raiseError(m_lua, "TypeError", "not all arguments converted during string formatting");
        return text;
    }

private:
    static constexpr int values = 2;

    /// As in CPython, anything else that can be indexed passes for one.
    bool isMapping() const
    {
        const Kind kind = kindOf(m_lua, values);
        return kind == Kind::Dict || kind == Kind::List || kind == Kind::Range ||
               (!m_isTuple && kind != Kind::Str && hasSpecial(m_lua, values, "__getitem__"));
    }

    void pushNextValue()
    {
        if (m_next >= m_count)
            raiseError(m_lua, "TypeError", "not enough arguments for format string");
        if (m_isTuple)
            Sequence(m_lua, values).push(m_next);
        else
            lua_pushvalue(m_lua, values);
        ++m_next;
    }

    void pushNamedValue()
    {
        if (!isMapping())
            raiseError(m_lua, "TypeError", "format requires a mapping");
        const std::optional<std::string_view> key = takeEnclosed(m_rest, '(', ')');
        if (!key)
            raiseError(m_lua, "ValueError", "incomplete format key");
        pushStr(m_lua, *key);
        pushItem(m_lua, values, -1);
        m_next = m_count;
    }

    Integer takeAmount()
    {
        if (!dropLeading(m_rest, '*'))
            return takeDecimal(m_lua, m_rest).value_or(0);
        pushNextValue();
        if (!isWhole(kindOf(m_lua, -1)))
            raiseError(m_lua, "TypeError", "* wants int");
        return checkInt(m_lua, -1);
    }

    FormatSpec takeSpec()
    {
        const std::string_view flags = m_rest.substr(0, m_rest.find_first_not_of("-+ #0"));
        m_rest.remove_prefix(flags.size());
        const auto has = [flags](char flag) { return flags.find(flag) != flags.npos; };
        const Integer width = takeAmount();
        FormatSpec spec{.align = has('-') || width < 0 ? '<' : '>',
                        .sign = has('+')   ? '+'
                                : has(' ') ? ' '
                                           : '\0',
                        .isAlternate = has('#'),
                        .width = std::abs(width)};
        if (dropLeading(m_rest, '.'))
            spec.precision = std::max<Integer>(takeAmount(), 0);
        m_rest.remove_prefix(m_rest.find_first_of("hlL") == 0 ? 1 : 0);
        if (m_rest.empty())
            raiseError(m_lua, "ValueError", "incomplete format");
        spec.type = m_rest.front();
        if (has('0') && spec.align == '>' && m_rest.find_first_of("srac") != 0) {
            spec.fill = "0";
            spec.align = '=';
        }
        return spec;
    }

    std::string takeField()
    {
        charge(m_lua, 10);
        const bool isNamed = dropLeading(m_rest, '(');
        if (isNamed)
            pushNamedValue();
        const FormatSpec spec = takeSpec();
        if (!isNamed)
            pushNextValue();
        const int value = lua_gettop(m_lua);
        const char32_t type = takeCharacter(m_rest);
        const auto isOneOf = [&spec](std::string_view types) { return types.find(spec.type) != types.npos; };
        if (isOneOf("eEfFgG"))
            return formatFloat(m_lua, checkFloat(m_lua, value), spec);
        if (isOneOf("sra"))
            return formatText(m_lua, convertedText(m_lua, value, spec.type), spec);
        if (isOneOf("diuoxX"))
            return wholeField(value, spec, isOneOf("diu"));
        if (type == 'c')
            return characterField(value, spec);
        raiseError(m_lua, "ValueError",
                   std::string("unsupported format character '") +
                       (type >= ' ' && type <= '~' ? spec.type : '?') + "' (0x" +
                       QByteArray::number(uint{type}, 16).toStdString() + ") at index " +
                       std::to_string(characterCount(m_whole) - characterCount(m_rest) - 1));
    }

    std::string wholeField(int value, const FormatSpec& spec, bool takesFloat) const
    {
        const Kind kind = kindOf(m_lua, value);
        if (kind == Kind::Float && takesFloat)
            pushTruncated(m_lua, lua_tonumber(m_lua, value));
        else if (!isWhole(kind) && !(takesFloat && kind != Kind::Str && callSpecial(m_lua, value, "__int__")))
            callSpecial(m_lua, value, "__index__");
        if (!isWhole(kindOf(m_lua, -1))) {
            raiseError(m_lua, "TypeError",
                       std::string{'%', spec.type} +
                           " format: " + (takesFloat ? "a real number" : "an integer") +
                           " is required, not " + typeName(m_lua, value));
        }
        return formatWhole(m_lua, -1, spec);
    }

    std::string characterField(int value, FormatSpec spec) const
    {
        const Kind kind = kindOf(m_lua, value);
        if (isWhole(kind))
            return formatWhole(m_lua, value, spec);
        if (kind != Kind::Str || characterCount(scannedStr(m_lua, value)) != 1)
            raiseError(m_lua, "TypeError", "%c requires int or char");
        spec.precision.reset();
        return formatText(m_lua, checkStr(m_lua, value), spec);
    }

    lua_State* m_lua;
    std::string_view m_whole;
    std::string_view m_rest;
    bool m_isTuple;
    Integer m_count;
    Integer m_next = 0;
};

int fillBraces(lua_State* lua)
{
    return pushStr(lua, BraceFiller(lua).filled(scannedStr(lua, 1)));
}

int fillPercents(lua_State* lua)
{
    return pushStr(lua, PercentFiller(lua).filled());
}

} // namespace

void defineTemplateMethods(lua_State* lua)
{
    static const Builtins methods{{"format(self, *args, **kwargs)", fillBraces},
                                  {"format_map(self, mapping)", fillBraces},
                                  {"__mod__(self, values)", fillPercents}};
    define(lua, methods);
}

} // namespace framewise::python
