#pragma once

#include "core/session/session.h"

namespace framewise {

/// The keys and the mouse, as the next frame will see them.
class Gamepad : public QObject
{
    Q_OBJECT
public:
    explicit Gamepad(const Session& session);

    /// The keys and mouse buttons that the code names.
    const QStringList& keysInUse() const { return m_keysInUse; }
    /// True if the program should get this key while it plays, though it may be a shortcut too.
    bool wants(const QString& key) const;
    bool usesMouse() const { return m_usesMouse; }

    /// A key that is let go before a frame has seen it stays down for one frame.
    void setKeyDown(const QString& key, bool down);
    void releaseKeys();
    bool willBeDown(const QString& key) const { return m_down.contains(key) || m_tapped.contains(key); }
    /// In the program's pixels.
    void point(QPoint place) { m_pointer = place; }

    struct Reading {
        QStringList keys;
        std::optional<QPoint> pointer;
    };
    /// For the frame after the cursor's. Nothing if the inputs that have been recorded should stand.
    std::optional<Reading> read();

signals:
    void changed();

private:
    void findKeysInUse();

    const Session& m_session;
    QStringList m_keysInUse;
    bool m_takesAnyKey = false;
    bool m_usesMouse = false;
    QStringList m_down;
    QStringList m_tapped;
    std::optional<QPoint> m_pointer;
};

} // namespace framewise
