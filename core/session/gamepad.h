#pragma once

#include "core/session/session.h"
#include "core/session/transaction.h"

namespace framewise {

/// The keys and the mouse, as the next frame will see them.
class Gamepad : public QObject
{

public:
    Gamepad(Transactor& transactor, const Session& session);

    /// The keys and mouse buttons that the code names.
    const QStringList& keysInUse() const { return m_keysInUse; }
    /// True if the program should get this key while it plays, though it may be a shortcut too.
    bool wants(const QString& key) const;
    bool readsKeys() const { return m_readsKeys; }
    bool usesMouse() const { return m_usesMouse; }
    /// True if playing on from the cursor follows a recording, until a key or a button is pressed.
    bool isReplaying() const;

    /// Takes the press of a key or a button, or a notch of the wheel.
    void press(const InputEvent& event);
    /// The last key to be tapped before a frame stays down for that frame. While paused, every one does.
    void release(const InputEvent& key);
    void releaseKeys();
    /// Forgets the keys that were tapped during a pause, and that the next frame would have seen.
    void forgetTaps();
    bool willBeDown(const QString& key) const;
    /// Moves the mouse to a place, which is given in the program's pixels.
    void point(QPoint place);

    /// What the user is doing in the frame after the cursor's. It gives nothing if the recorded inputs should
    /// stand.
    std::optional<Playing> read();

private:
    void findKeysInUse();
    bool isQueued(const InputEvent& key) const;
    /// Takes the next frame's events from the queue. Those that must wait until a tapped key has had its
    /// frame stay there.
    InputEvents takeDueEvents();

    Transactor& m_transactor;
    const Session& m_session;
    QStringList m_keysInUse;
    bool m_readsKeys = false;
    bool m_takesAnyKey = false;
    bool m_usesMouse = false;
    /// The press of each key that the user is holding.
    InputEvents m_down;
    /// The events that no frame has seen yet, in the order in which they came.
    InputEvents m_queue;
    std::optional<QPoint> m_pointer;
};

} // namespace framewise
