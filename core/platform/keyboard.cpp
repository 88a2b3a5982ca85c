#include "core/platform/keyboard.h"

#include "core/platform/browser.h"

#include <QHash>
#include <QRegularExpression>

namespace framewise::platform {
namespace {

/// By the PC keyboard's codes, which Linux and Windows share up to 86. Linux numbers the rest as here.
QString placeOnPc(quint32 code)
{
    static const QStringList places =
        QStringLiteral(" escape 1 2 3 4 5 6 7 8 9 0 - = backspace tab q w e r t y u i o p [ ] return lctrl "
                       "a s d f g h j k l ; ' ` lshift \\ z x c v b n m , . / rshift kp* lalt space capslock")
            .split(u' ');
    static const QStringList keypad =
        QStringLiteral("kp7 kp8 kp9 kp- kp4 kp5 kp6 kp+ kp1 kp2 kp3 kp0 kp.").split(u' ');
    constexpr qsizetype firstOfKeypad = 71;
    static const QHash<quint32, QString> later{
        {86, "nonusbackslash"}, {96, "kpenter"}, {97, "rctrl"}, {98, "kp/"},
        {100, "ralt"},          {125, "lgui"},   {126, "rgui"}};
    const auto index = static_cast<qsizetype>(code);
    return later.value(code, places.value(index, keypad.value(index - firstOfKeypad)));
}

QString placeOnWindows(quint32 scanCode)
{
    // The keys that came later have an earlier key's code, with a mark above its eight bits.
    static const QHash<quint32, quint32> marked{{28, 96},  {29, 97},  {53, 98}, {54, 54},
                                                {56, 100}, {91, 125}, {92, 126}};
    return placeOnPc(scanCode > 0xFF ? marked.value(scanCode & 0xFF) : scanCode);
}

QString placeOnMac(quint32 virtualKey)
{
    // A question mark stands for a code that is of no interest.
    static const QStringList places =
        QStringLiteral(
            "a s d f h g z x c v nonusbackslash b q w e r y t 1 2 3 4 6 5 = 9 7 - 8 0 ] o u [ i p "
            "return l j ' k ; \\ , / n m . tab space ` backspace ? escape rgui lgui lshift capslock "
            "lalt lctrl rshift ralt rctrl")
            .remove(u'?')
            .split(u' ');
    return places.value(virtualKey);
}

} // namespace

QString localShortcut(const QString& keys, Keyboard on)
{
    // A page never sees the keys for a new window, a new tab or the next one.
    static const QHash<QString, QString> forTabs{
        {"Ctrl+N", "Ctrl+Shift+M"}, {"Ctrl+T", "Ctrl+Shift+F"}, {"Ctrl+Tab", "Ctrl+Shift+O"}};
    if (on == Keyboard::Browser)
        return forTabs.value(keys, keys);
    if (on != Keyboard::Mac)
        return keys;
    // There Qt's Ctrl is the Command key, and its Meta the Control key. Command with H hides the program,
    // with M minimises it, with Space searches, and with Tab goes to another program. Option with a digit
    // types a bracket in many layouts.
    static const QHash<QString, QString> taken{{"Ctrl+H", "Ctrl+Shift+H"},
                                               {"Ctrl+M", "Ctrl+Shift+M"},
                                               {"Ctrl+Space", "Meta+Space"},
                                               {"Ctrl+Tab", "Meta+Tab"}};
    if (keys.size() == 5 && keys.startsWith(u"Alt+") && keys.back().isDigit())
        return "Ctrl+" + keys;
    return taken.value(keys, keys);
}

QString keyPlace(quint32 scanCode, quint32 virtualKey)
{
    // Qt gives a page's key events no native codes.
    if constexpr (isBrowser)
        return keyPlaceOfCode(browser::keyCode());
    constexpr quint32 addedByXkb = 8;
    switch (keyboard) {
    case Keyboard::Mac: return placeOnMac(virtualKey);
    case Keyboard::Windows: return placeOnWindows(scanCode);
    default: return placeOnPc(std::max(scanCode, addedByXkb) - addedByXkb);
    }
}

QString keyPlaceOfCode(const QString& code)
{
    static const QHash<QString, QString> places{{"Minus", "-"},
                                                {"Equal", "="},
                                                {"BracketLeft", "["},
                                                {"BracketRight", "]"},
                                                {"Semicolon", ";"},
                                                {"Quote", "'"},
                                                {"Backquote", "`"},
                                                {"Backslash", "\\"},
                                                {"Comma", ","},
                                                {"Period", "."},
                                                {"Slash", "/"},
                                                {"IntlBackslash", "nonusbackslash"},
                                                {"ShiftLeft", "lshift"},
                                                {"ShiftRight", "rshift"},
                                                {"ControlLeft", "lctrl"},
                                                {"ControlRight", "rctrl"},
                                                {"AltLeft", "lalt"},
                                                {"AltRight", "ralt"},
                                                {"MetaLeft", "lgui"},
                                                {"MetaRight", "rgui"},
                                                {"CapsLock", "capslock"},
                                                {"Escape", "escape"},
                                                {"Space", "space"},
                                                {"Enter", "return"},
                                                {"NumpadAdd", "kp+"},
                                                {"NumpadSubtract", "kp-"},
                                                {"NumpadMultiply", "kp*"},
                                                {"NumpadDivide", "kp/"},
                                                {"NumpadDecimal", "kp."},
                                                {"NumpadEnter", "kpenter"}};
    static const QRegularExpression withCharacter(QStringLiteral("^(Key|Digit|Numpad).$"));
    if (!code.contains(withCharacter))
        return places.value(code);
    return (code.startsWith(u"Numpad") ? QStringLiteral("kp") : QString()) + code.back().toLower();
}

} // namespace framewise::platform
