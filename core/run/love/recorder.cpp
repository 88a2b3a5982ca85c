#include "core/run/love/recorder.h"

#include "core/run/love/api.h"
#include "core/run/love/canvasnodes.h"

namespace framewise::love {

void Recorder::start(int frame, Screen* screen)
{
    m_frame = frame;
    m_count = 0;
    m_screen = screen;
    m_newestAtStart = frame == 0 ? std::numeric_limits<Identity>::max() : m_love.sandbox.arena().lastSerial();
    m_seen.clear();
    m_unpacker.reset();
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

Mark Recorder::markFor(Mark::Kind kind) const
{
    const Style& style = m_love.device.style;
    return {.kind = kind,
            .blend = style.blend,
            .join = style.join,
            .premultiplied = style.premultiplied,
            .smooth = style.smoothLines,
            .clipped = style.clipped,
            .colour = style.colour,
            .scissor = style.scissor,
            .transform = m_love.device.transform,
            .width = kind == Mark::Kind::Points ? style.pointSize : style.lineWidth};
}

void Recorder::add(Mark mark, QPointF position, std::span<const std::byte> detail, int source)
{
    constexpr int callCost = 30;
    auto* canvas = source == 0 ? nullptr : maybe<CanvasObject>(m_love.sandbox.lua(), source);
    const int unpacked = canvas && std::exchange(canvas->paidIn, m_frame) != m_frame ? canvas->count : 0;
    m_love.sandbox.charge(callCost + std::ssize(detail) + std::int64_t{unpacked} * 20);
    if (m_love.device.isStencilling)
        return;
    if (m_count >= mostCalls)
        m_love.sandbox.stop({0, QObject::tr("This frame draws more than 50,000 shapes.")});
    mark.frame = m_frame;
    mark.number = m_count++;
    position = m_love.device.transform.map(position);
    if (m_tracked && isTracked())
        m_trackedPosition = position;
    if (m_screen)
        record(mark, position, detail, source);
    if (ProbeListener* listener = m_love.chunks.listener())
        listener->shapeDrawn(mark.number);
    if (m_love.device.style.canvas)
        keepOnCanvas(m_love, mark, detail, source);
}

bool Recorder::isTracked()
{
    lua_State* lua = m_love.sandbox.lua();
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

void Recorder::record(const Mark& mark, QPointF position, std::span<const std::byte> detail, int source)
{
    lua_State* lua = m_love.sandbox.lua();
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
    const CanvasObject* target = m_love.device.style.canvas;
    if (!m_unpacker)
        m_unpacker.emplace(m_love.media);
    m_screen->calls.push_back({m_unpacker->shapeOf(mark, detail, contentAt(lua, source)), key, position,
                               static_cast<Identity>(reinterpret_cast<std::uintptr_t>(target)),
                               target ? target->size : QSize()});
}

} // namespace framewise::love
