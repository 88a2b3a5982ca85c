#pragma once

#include <QString>

namespace framewise::platform {

enum class Keyboard : std::uint8_t { Linux, Windows, Mac, Browser };

#if defined(Q_OS_MACOS)
inline constexpr Keyboard keyboard = Keyboard::Mac;
#elif defined(Q_OS_WASM)
inline constexpr Keyboard keyboard = Keyboard::Browser;
#elif defined(Q_OS_WIN)
inline constexpr Keyboard keyboard = Keyboard::Windows;
#else
inline constexpr Keyboard keyboard = Keyboard::Linux;
#endif

/// A shortcut, in Qt's portable text, with others in place of those that the system keeps for itself.
QString localShortcut(const QString& keys, Keyboard on = keyboard);

/// True for the key that gives a full stop on a US keyboard, whatever the layout makes of it. A clicker's
/// blank button sends that key.
bool isFullStopKey(quint32 scanCode, quint32 virtualKey);

/// True for the Shift, Ctrl or Alt key on the right, which Qt does not tell from the one on the left.
bool isRightHandKey(quint32 scanCode, quint32 virtualKey);

} // namespace framewise::platform
