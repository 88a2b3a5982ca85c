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

/// LÖVE's scancode for the key of the event that is being handled: the name that a US keyboard has in that
/// place. It is empty for some keys that no layout moves, such as the arrows.
QString keyPlace(quint32 scanCode, quint32 virtualKey);
/// The same for the `code` of a browser's event.
QString keyPlaceOfCode(const QString& code);

} // namespace framewise::platform
