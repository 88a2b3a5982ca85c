#include "core/python/library/library.h"
#include "core/python/library/unicode.h"

#include <QString>

namespace framewise::python {
namespace {

enum class LetterCase : std::uint8_t { Lower, Upper, Title, Folded };

bool isUpperLetter(char32_t character)
{
    return QChar::isUpper(character) ||
           (!QChar::isTitleCase(character) && QChar::toLower(character) != character);
}

bool isLowerLetter(char32_t character)
{
    return QChar::isLower(character) ||
           (!QChar::isTitleCase(character) && QChar::toUpper(character) != character);
}

bool isCasedLetter(char32_t character)
{
    return isUpperLetter(character) || isLowerLetter(character) || QChar::isTitleCase(character);
}

/// One letter may become several, as ß becomes SS.
std::string letterInCase(char32_t letter, LetterCase wanted)
{
    const bool isLowered = wanted == LetterCase::Lower || wanted == LetterCase::Folded;
    if (letter < 0x80 || !isCasedLetter(letter))
        return encodedCharacter(isLowered ? QChar::toLower(letter) : QChar::toUpper(letter));
    const QString text = QString::fromUcs4(&letter, 1);
    const QString upper = text.toUpper();
    if (wanted == LetterCase::Title && upper.size() == text.size())
        return encodedCharacter(QChar::toTitleCase(letter));
    switch (wanted) {
    case LetterCase::Lower: return text.toLower().toStdString();
    case LetterCase::Upper: return upper.toStdString();
    case LetterCase::Title: return (upper.left(1) + upper.mid(1).toLower()).toStdString();
    default: return upper.toCaseFolded().toStdString();
    }
}

struct LetterPlace {
    char32_t letter;
    bool isFirst;
    bool followsCased;
};

template <LetterCase (*caseAt)(LetterPlace)>
int changeStrCase(lua_State* lua)
{
    std::string_view rest = checkStr(lua, 1);
    charge(lua, std::ssize(rest));
    std::string text;
    for (bool followsCased = false; !rest.empty();) {
        const char32_t letter = takeCharacter(rest);
        const LetterCase wanted = caseAt({letter, text.empty(), followsCased});
        // A small sigma has another shape at the end of a word.
        constexpr char32_t capitalSigma = 0x3A3;
        constexpr char32_t finalSigma = 0x3C2;
        std::string_view ahead = rest;
        const bool isFinalSigma = letter == capitalSigma && wanted == LetterCase::Lower && followsCased &&
                                  (ahead.empty() || !isCasedLetter(takeCharacter(ahead)));
        text += isFinalSigma ? encodedCharacter(finalSigma) : letterInCase(letter, wanted);
        followsCased = isCasedLetter(letter);
    }
    return pushStr(lua, text);
}

template <LetterCase wanted>
LetterCase sameCaseThroughout(LetterPlace /*place*/)
{
    return wanted;
}

LetterCase caseInTitle(LetterPlace place)
{
    return place.followsCased ? LetterCase::Lower : LetterCase::Title;
}

LetterCase caseInSentence(LetterPlace place)
{
    return place.isFirst ? LetterCase::Title : LetterCase::Lower;
}

LetterCase swappedCase(LetterPlace place)
{
    return isUpperLetter(place.letter) ? LetterCase::Lower : LetterCase::Upper;
}

template <typename Test>
bool allCharactersPass(lua_State* lua, const Test& passes)
{
    for (std::string_view rest = scannedStr(lua, 1); !rest.empty();) {
        if (!passes(takeCharacter(rest)))
            return false;
    }
    return true;
}

template <bool (*passes)(char32_t), bool acceptsEmpty = false>
int strIsAll(lua_State* lua)
{
    return pushBool(lua, allCharactersPass(lua, passes) && (acceptsEmpty || !checkStr(lua, 1).empty()));
}

/// True if there are letters with a case, and each has the case that is wanted at its place.
template <LetterCase (*caseAt)(LetterPlace)>
int strHasCase(lua_State* lua)
{
    bool hasCased = false;
    bool followsCased = false;
    const bool fits = allCharactersPass(lua, [&](char32_t letter) {
        const LetterCase wanted = caseAt({letter, !hasCased, followsCased});
        followsCased = isCasedLetter(letter);
        hasCased = hasCased || followsCased;
        return !followsCased ||
               (wanted == LetterCase::Upper ? isUpperLetter(letter)
                                            : isLowerLetter(letter) == (wanted == LetterCase::Lower));
    });
    return pushBool(lua, fits && hasCased);
}

bool isDigitCharacter(char32_t character)
{
    return QChar::digitValue(character) >= 0;
}

bool isAsciiCharacter(char32_t character)
{
    return character < 0x80;
}

int strIsIdentifier(lua_State* lua)
{
    bool isFirst = true;
    const bool fits = allCharactersPass(lua, [&isFirst](char32_t character) {
        const bool mayFollow = QChar::isDigit(character) || QChar::isMark(character);
        return (!std::exchange(isFirst, false) && mayFollow) || character == '_' ||
               QChar::isLetter(character);
    });
    return pushBool(lua, fits && !isFirst);
}

} // namespace

void defineLetterMethods(lua_State* lua)
{
    static const Builtins methods{
        {"lower(self)", changeStrCase<sameCaseThroughout<LetterCase::Lower>>},
        {"upper(self)", changeStrCase<sameCaseThroughout<LetterCase::Upper>>},
        {"casefold(self)", changeStrCase<sameCaseThroughout<LetterCase::Folded>>},
        {"title(self)", changeStrCase<caseInTitle>},
        {"capitalize(self)", changeStrCase<caseInSentence>},
        {"swapcase(self)", changeStrCase<swappedCase>},
        {"islower(self)", strHasCase<sameCaseThroughout<LetterCase::Lower>>},
        {"isupper(self)", strHasCase<sameCaseThroughout<LetterCase::Upper>>},
        {"istitle(self)", strHasCase<caseInTitle>},
        {"isalpha(self)", strIsAll<QChar::isLetter>},
        {"isalnum(self)", strIsAll<QChar::isLetterOrNumber>},
        {"isdecimal(self)", strIsAll<QChar::isDigit>},
        {"isdigit(self)", strIsAll<isDigitCharacter>},
        {"isnumeric(self)", strIsAll<QChar::isNumber>},
        {"isspace(self)", strIsAll<isSpaceCharacter>},
        {"isascii(self)", strIsAll<isAsciiCharacter, true>},
        {"isprintable(self)", strIsAll<isPrintableCharacter, true>},
        {"isidentifier(self)", strIsIdentifier},
    };
    define(lua, methods);
}

} // namespace framewise::python
