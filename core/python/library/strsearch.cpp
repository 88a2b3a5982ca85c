#include "core/python/library/library.h"
#include "core/python/library/unicode.h"

namespace framewise::python {
namespace {

enum class StrEnd : std::uint8_t { Front, Back };

/// Finds a part from one end. At worst, each place that starts as the part does is compared with all of it.
std::size_t offsetOfPart(lua_State* lua, std::string_view text, std::string_view part,
                         StrEnd from = StrEnd::Front)
{
    constexpr std::size_t quickPart = 64;
    if (part.size() <= quickPart)
        return from == StrEnd::Front ? text.find(part) : text.rfind(part);
    for (std::size_t tried = 0; tried + part.size() <= text.size(); ++tried) {
        const std::size_t offset = from == StrEnd::Front ? tried : text.size() - part.size() - tried;
        if (!text.substr(offset).starts_with(part.substr(0, quickPart)))
            continue;
        chargeText(lua, part.size());
        if (text.substr(offset).starts_with(part))
            return offset;
    }
    return text.npos;
}

std::string_view soughtStr(lua_State* lua, int index)
{
    if (kindOf(lua, index) != Kind::Str)
        raiseError(lua, "TypeError", "must be str, not " + typeName(lua, index));
    return checkStr(lua, index);
}

/// What lies between the arguments `start` and `end`, at indexes 3 and 4. It is nothing if they cross.
std::optional<std::string_view> searchedStretch(lua_State* lua)
{
    std::string_view text = scannedStr(lua, 1);
    if (lua_isnil(lua, 3) && lua_isnil(lua, 4))
        return text;
    const Integer length = characterCount(text);
    const auto bound = [&](int index, Integer usual) {
        const Integer given = isGiven(lua, index) ? checkInt(lua, index) : usual;
        return given < 0 ? std::max<Integer>(given + length, 0) : given;
    };
    const Integer start = bound(3, 0);
    const Integer end = std::min(bound(4, length), length);
    if (start > end)
        return std::nullopt;
    text = text.substr(0, offsetOfCharacter(text, end));
    return text.substr(offsetOfCharacter(text, start));
}

template <StrEnd from, bool mustFind>
int findInStr(lua_State* lua)
{
    const std::string_view part = soughtStr(lua, 2);
    const std::optional<std::string_view> stretch = searchedStretch(lua);
    const std::size_t offset = stretch ? offsetOfPart(lua, *stretch, part, from) : part.npos;
    if (offset != part.npos)
        return pushInt(lua,
                       characterCount({std::to_address(checkStr(lua, 1).begin()), stretch->data() + offset}));
    if (mustFind)
        raiseError(lua, "ValueError", "substring not found");
    return pushInt(lua, -1);
}

int strContains(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Str)
        raiseError(lua, "TypeError",
                   "'in <string>' requires string as left operand, not " + typeName(lua, 2));
    return pushBool(lua, offsetOfPart(lua, scannedStr(lua, 1), checkStr(lua, 2)) != std::string_view::npos);
}

template <StrEnd end>
int strEndsIn(lua_State* lua)
{
    const std::optional<std::string_view> stretch = searchedStretch(lua);
    const auto matches = [&](int index) {
        if (kindOf(lua, index) != Kind::Str) {
            raiseError(lua, "TypeError",
                       std::string(end == StrEnd::Front ? "startswith" : "endswith") +
                           " first arg must be str or a tuple of str, not " + typeName(lua, index));
        }
        const std::string_view part = scannedStr(lua, index);
        return stretch && (end == StrEnd::Front ? stretch->starts_with(part) : stretch->ends_with(part));
    };
    if (kindOf(lua, 2) != Kind::Tuple)
        return pushBool(lua, matches(2));
    bool isFound = false;
    forEachItem(lua, 2, [&] {
        charge(lua, 2);
        isFound = isFound || matches(-1);
    });
    return pushBool(lua, isFound);
}

/// Visits the pieces between so many separators, or between all of them if `most` is negative. An empty
/// separator is found around each character.
template <typename Visit>
void forEachStrPiece(lua_State* lua, std::string_view text, std::string_view separator, Integer most,
                     StrEnd from, const Visit& visit)
{
    for (bool isFirst = true; most != 0; --most, isFirst = false) {
        std::size_t offset = offsetOfPart(lua, text, separator, from);
        if (separator.empty() && !isFirst)
            offset = text.empty() ? text.npos : offsetOfCharacter(text, 1);
        if (offset == text.npos)
            break;
        charge(lua, 2);
        const std::string_view before = text.substr(0, offset);
        const std::string_view after = text.substr(offset + separator.size());
        visit(from == StrEnd::Front ? before : after);
        text = from == StrEnd::Front ? after : before;
    }
    visit(text);
}

int countInStr(lua_State* lua)
{
    const std::string_view part = soughtStr(lua, 2);
    const std::optional<std::string_view> stretch = searchedStretch(lua);
    Integer pieces = 0;
    if (stretch)
        forEachStrPiece(lua, *stretch, part, -1, StrEnd::Front, [&pieces](std::string_view) { ++pieces; });
    return pushInt(lua, stretch ? pieces - 1 : 0);
}

int replaceInStr(lua_State* lua)
{
    const std::string_view replacement = checkStr(lua, 3);
    std::string text;
    std::string_view between;
    forEachStrPiece(lua, scannedStr(lua, 1), checkStr(lua, 2), lua_isnil(lua, 4) ? -1 : checkInt(lua, 4),
                    StrEnd::Front, [&](std::string_view piece) {
                        appendText(lua, text, std::exchange(between, replacement));
                        text += piece;
                    });
    return pushStr(lua, text);
}

/// Removes characters from one end for as long as they pass a test, and gives them.
template <typename Test>
std::string_view takeCharactersWhile(std::string_view& text, StrEnd from, const Test& passes)
{
    const std::string_view whole = text;
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        if (!passes(from == StrEnd::Front ? takeCharacter(rest) : takeLastCharacter(rest)))
            break;
    }
    return from == StrEnd::Front ? whole.substr(0, whole.size() - text.size()) : whole.substr(text.size());
}

std::string_view separatorOfStr(lua_State* lua)
{
    const std::string_view separator = soughtStr(lua, 2);
    if (separator.empty())
        raiseError(lua, "ValueError", "empty separator");
    return separator;
}

int pushListOfStrs(lua_State* lua, const std::vector<std::string_view>& pieces)
{
    charge(lua, 5 * std::ssize(pieces));
    packList(lua);
    const Sequence list(lua, lua_gettop(lua));
    for (const std::string_view piece : pieces) {
        pushStr(lua, piece);
        list.append();
    }
    return 1;
}

template <StrEnd from>
int splitStr(lua_State* lua)
{
    std::string_view text = scannedStr(lua, 1);
    Integer most = lua_isnil(lua, 3) ? -1 : checkInt(lua, 3);
    std::vector<std::string_view> pieces;
    if (isGiven(lua, 2)) {
        forEachStrPiece(lua, text, separatorOfStr(lua), most, from,
                        [&pieces](std::string_view piece) { pieces.push_back(piece); });
    } else {
        for (; takeCharactersWhile(text, from, isSpaceCharacter), !text.empty(); --most) {
            pieces.push_back(takeCharactersWhile(text, from, [most](char32_t character) {
                return most == 0 || !isSpaceCharacter(character);
            }));
        }
    }
    if (from == StrEnd::Back)
        std::ranges::reverse(pieces);
    return pushListOfStrs(lua, pieces);
}

int splitStrLines(lua_State* lua)
{
    constexpr std::u32string_view breaks = U"\n\r\v\f\x1C\x1D\x1E\x85\u2028\u2029";
    const bool keepsEnds = !lua_isnil(lua, 2) && isTrue(lua, 2);
    std::vector<std::string_view> lines;
    for (std::string_view text = scannedStr(lua, 1); !text.empty();) {
        const std::string_view line = takeCharactersWhile(text, StrEnd::Front, [breaks](char32_t character) {
            return breaks.find(character) == breaks.npos;
        });
        const std::size_t ending = text.starts_with("\r\n") ? 2 : offsetOfCharacter(text, 1);
        lines.emplace_back(line.data(), line.size() + (keepsEnds ? ending : 0));
        text.remove_prefix(ending);
    }
    return pushListOfStrs(lua, lines);
}

template <StrEnd from>
int partitionStr(lua_State* lua)
{
    const std::string_view text = scannedStr(lua, 1);
    std::string_view separator = separatorOfStr(lua);
    std::size_t offset = offsetOfPart(lua, text, separator, from);
    if (offset == text.npos) {
        offset = from == StrEnd::Front ? text.size() : 0;
        separator = "";
    }
    pushStr(lua, text.substr(0, offset));
    pushStr(lua, separator);
    pushStr(lua, text.substr(offset + separator.size()));
    return packTuple(lua, 3);
}

template <StrEnd... ends>
int stripStr(lua_State* lua)
{
    std::string_view text = scannedStr(lua, 1);
    const auto isStripped = [lua](char32_t character) {
        return isGiven(lua, 2)
                   ? scannedStr(lua, 2).find(encodedCharacter(character)) != std::string_view::npos
                   : isSpaceCharacter(character);
    };
    (takeCharactersWhile(text, ends, isStripped), ...);
    return pushStr(lua, text);
}

template <StrEnd end>
int removeStrEnd(lua_State* lua)
{
    std::string_view text = scannedStr(lua, 1);
    const std::string_view part = checkStr(lua, 2);
    if (end == StrEnd::Front && text.starts_with(part))
        text.remove_prefix(part.size());
    if (end == StrEnd::Back && text.ends_with(part))
        text.remove_suffix(part.size());
    return pushStr(lua, text);
}

} // namespace

void defineSearchMethods(lua_State* lua)
{
    using enum StrEnd;
    static const Builtins methods{
        {"__contains__(self, part)", strContains},
        {"find(self, sub, start=, end=)", findInStr<Front, false>},
        {"rfind(self, sub, start=, end=)", findInStr<Back, false>},
        {"index(self, sub, start=, end=)", findInStr<Front, true>},
        {"rindex(self, sub, start=, end=)", findInStr<Back, true>},
        {"count(self, sub, start=, end=)", countInStr},
        {"startswith(self, prefix, start=, end=)", strEndsIn<Front>},
        {"endswith(self, suffix, start=, end=)", strEndsIn<Back>},
        {"replace(self, old, new, count=)", replaceInStr},
        {"split(self, sep=, maxsplit=)", splitStr<Front>},
        {"rsplit(self, sep=, maxsplit=)", splitStr<Back>},
        {"splitlines(self, keepends=)", splitStrLines},
        {"partition(self, sep)", partitionStr<Front>},
        {"rpartition(self, sep)", partitionStr<Back>},
        {"strip(self, chars=)", stripStr<Front, Back>},
        {"lstrip(self, chars=)", stripStr<Front>},
        {"rstrip(self, chars=)", stripStr<Back>},
        {"removeprefix(self, prefix)", removeStrEnd<Front>},
        {"removesuffix(self, suffix)", removeStrEnd<Back>},
    };
    define(lua, methods);
}

} // namespace framewise::python
