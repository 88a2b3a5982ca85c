#pragma once

#include "core/run/inputs.h"

#include <QHash>

class QKeyEvent;

namespace framewise {

/// Says what LÖVE would make of Qt's key events. LÖVE names a key by what it types alone, and Qt by what it
/// types with Shift or AltGr, so this remembers what it has seen of the layout.
class KeyNames
{
public:
    /// It must be shown each press and release, after `pressFor`.
    void note(const QKeyEvent& event);
    /// The event's key, with its place and what it types.
    InputEvent pressFor(const QKeyEvent& event) const;

private:
    bool isAltered(const QKeyEvent& event) const;
    QString nameOf(const QKeyEvent& event, const QString& place) const;
    QString typedBy(const QKeyEvent& event) const;

    /// The name that each key has without Shift or AltGr, by its place.
    QHash<QString, QString> m_plainNames;
    bool m_hasAltGr = false;
    /// The combining mark of a dead key that waits for its letter, or else null.
    QChar m_accent;
};

/// LÖVE's scancode for the event's key; empty if it is not known.
QString placeOf(const QKeyEvent& event);

} // namespace framewise
