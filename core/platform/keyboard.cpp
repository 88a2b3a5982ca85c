#include "core/platform/keyboard.h"

#include <QHash>

namespace framewise::platform {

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

bool isFullStopKey(quint32 scanCode, quint32 virtualKey)
{
    switch (keyboard) {
    case Keyboard::Mac: return virtualKey == 47;
    case Keyboard::Windows: return scanCode == 52;
    default: return scanCode == 60;
    }
}

bool isRightHandKey(quint32 scanCode, quint32 virtualKey)
{
    switch (keyboard) {
    case Keyboard::Mac: return virtualKey >= 60 && virtualKey <= 62;
    case Keyboard::Windows: return scanCode == 54 || scanCode > 0xFF;
    default: return scanCode == 62 || scanCode == 105 || scanCode == 108;
    }
}

} // namespace framewise::platform
