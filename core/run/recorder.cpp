#include "core/run/recorder.h"

#include <lua.h>

namespace framewise {

void Recorder::start(int frame, Screen* screen)
{
    m_frame = frame;
    m_count = 0;
    m_screen = screen;
    m_newestAtStart = frame == 0 ? std::numeric_limits<Identity>::max() : m_sandbox.arena().lastSerial();
    m_seen.clear();

    m_trackedSeen = 0;
    m_trackedPosition = nowhere;
}

void Recorder::track(const std::optional<ShapeKey>& key)
{
    m_tracked = key;
    if (key)
        m_trackedChunk =
            key->place.file.isEmpty() ? QByteArray(scriptChunkName) : '=' + key->place.file.toUtf8();
}

DrawingCall* Recorder::add(DrawnBase& shape, QPointF position)
{
    if (m_count >= limits::shapes)
        m_sandbox.stop({0, QObject::tr("This frame draws more than 50,000 shapes.")});
    shape.frame = m_frame;
    shape.number = m_count++;
    if (m_tracked && isTracked())
        m_trackedPosition = position;
    if (ProbeListener* listener = m_chunks.listener())
        listener->shapeDrawn(shape.number);
    return m_screen ? &m_screen->calls.emplace_back(DrawingCall{.key = keyOfCall(), .position = position})
                    : nullptr;
}

bool Recorder::isTracked()
{
    lua_State* lua = m_sandbox.lua();
    const ShapeKey key = m_tracked.value_or(ShapeKey());
    lua_Debug caller;
    if (lua_getstack(lua, 1, &caller) == 0 || lua_getinfo(lua, "Sl", &caller) == 0 ||
        caller.currentline != key.place.line || m_trackedChunk != caller.source)
        return false;
    if (key.owner == 0)
        return m_trackedSeen++ == key.amongAll;
    const std::vector<Identity> owners = m_owners.ofCall(lua);
    return std::ranges::find(owners, key.owner) != owners.end() && m_trackedSeen++ == key.amongOwners;
}

ShapeKey Recorder::keyOfCall()
{
    lua_State* lua = m_sandbox.lua();
    ShapeKey key;
    if (lua_Debug caller; lua_getstack(lua, 1, &caller) != 0 && lua_getinfo(lua, "Sl", &caller) != 0) {
        key.place = {fileOfChunk(caller.source), caller.currentline};
        key.amongAll = m_seen[{key.place.file, key.place.line, 0}]++;
        for (const Identity owner : m_owners.ofCall(lua)) {
            // A table that was made in this frame may not last to the next.
            if (owner > m_newestAtStart)
                continue;
            key.owner = owner;
            key.amongOwners = m_seen[{key.place.file, key.place.line, owner}]++;
        }
    }
    return key;
}

} // namespace framewise
