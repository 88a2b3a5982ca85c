#pragma once

#include "core/run/owners.h"
#include "core/screen/screen.h"

namespace framewise {

/// Takes each drawing call, from whichever library. An ordinary frame does no more than count them: they are
/// found again by running the frame with a `Screen`.
class Recorder
{
public:
    static constexpr QPointF nowhere{noNumber, noNumber};

    Recorder(Sandbox& sandbox, const Chunks& chunks) : m_sandbox(sandbox), m_chunks(chunks) {}

    /// Starts a frame. Its calls are recorded on the screen, or only counted if that is null.
    void start(int frame, Screen* screen);
    /// Gives the shape its frame and its number. If the frame is being recorded, this returns the new call
    /// for the library to fill in, and otherwise null. The position is in the window's pixels. A library may
    /// know the shape's owner, and a line to show for it where no line of the program is running.
    DrawingCall* add(DrawnBase& shape, QPointF position, Identity owner = 0, int line = 0);
    /// Makes the shapes that this frame has drawn for an owner invisible.
    void hide(Identity owner);

    /// Makes each frame note where it draws this shape.
    void track(const std::optional<ShapeKey>& key);
    /// Where the frame that has just run drew the tracked shape, or `nowhere` if it did not.
    QPointF trackedPosition() const { return m_trackedPosition; }

private:
    /// Finds the function that is drawing, and returns its level on the stack, or 0 if there is none.
    int findCaller(lua_Debug& caller) const;
    ShapeKey keyOfCall(Identity given, int line);
    bool isTracked(Identity given);

    Sandbox& m_sandbox;
    const Chunks& m_chunks;
    Owners m_owners{m_sandbox, m_chunks};
    int m_frame = 0;
    int m_count = 0;
    Screen* m_screen = nullptr;
    /// Tables with a later identity were made in this frame.
    Identity m_newestAtStart = 0;
    /// While a frame is recorded, this counts its calls so far by file, line and owner. Owner 0 counts them
    /// all.
    std::map<std::tuple<QString, int, Identity>, int> m_seen;

    std::optional<ShapeKey> m_tracked;
    QByteArray m_trackedChunk;
    int m_trackedSeen = 0;
    QPointF m_trackedPosition = nowhere;
};

} // namespace framewise
