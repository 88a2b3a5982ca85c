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

DrawingCall* Recorder::add(DrawnBase& shape, QPointF position, Identity owner, int line)
{
    if (m_count >= limits::shapes)
        m_sandbox.stop({0, QObject::tr("This frame draws more than 50,000 shapes.")});
    shape.frame = m_frame;
    shape.number = m_count++;
    if (m_tracked && isTracked(owner))
        m_trackedPosition = position;
    if (ProbeListener* listener = m_chunks.listener())
        listener->shapeDrawn(shape.number);
    return m_screen ? &m_screen->calls.emplace_back(
                          DrawingCall{.key = keyOfCall(owner, line), .position = position})
                    : nullptr;
}

void Recorder::hide(Identity owner)
{
    for (DrawingCall& call : m_screen ? std::span(m_screen->calls) : std::span<DrawingCall>()) {
        if (call.owner == owner)
            call.shape.colour[3] = 0;
    }
}

int Recorder::findCaller(lua_Debug& caller) const
{
    lua_State* lua = m_sandbox.lua();
    for (int level = 1; lua_getstack(lua, level, &caller) != 0 && lua_getinfo(lua, "Sl", &caller) != 0;
         ++level) {
        if (!m_sandbox.guest() || (caller.currentline > 0 && qstrcmp(caller.source, guestChunkName) != 0))
            return level;
    }
    return 0;
}

bool Recorder::isTracked(Identity given)
{
    const ShapeKey key = m_tracked.value_or(ShapeKey());
    if (given != 0 && key.owner != 0 && given != key.owner)
        return false;
    lua_Debug caller;
    const int level = findCaller(caller);
    if (level == 0)
        return given != 0 && given == key.owner && m_trackedSeen++ == key.amongOwners;
    if (caller.currentline != key.place.line || m_trackedChunk != caller.source)
        return false;
    if (key.owner == 0)
        return m_trackedSeen++ == key.amongAll;
    return (given != 0 || std::ranges::count(m_owners.ofCall(m_sandbox.lua(), level), key.owner) > 0) &&
           m_trackedSeen++ == key.amongOwners;
}

ShapeKey Recorder::keyOfCall(Identity given, int line)
{
    lua_Debug caller;
    const int level = findCaller(caller);
    ShapeKey key;
    if (level == 0 && given == 0)
        return key;
    key.place =
        level == 0 ? SourceLine{{}, line} : SourceLine{fileOfChunk(caller.source), caller.currentline};
    key.amongAll = m_seen[{key.place.file, key.place.line, 0}]++;
    for (const Identity owner : given != 0 ? std::vector{given} : m_owners.ofCall(m_sandbox.lua(), level)) {
        // A table that was made in this frame may not last to the next.
        if (owner > m_newestAtStart && level != 0)
            continue;
        key.owner = owner;
        key.amongOwners = m_seen[{key.place.file, key.place.line, owner}]++;
    }
    return key;
}

} // namespace framewise
