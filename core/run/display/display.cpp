#include "core/run/display/display.h"

#include <cmath>

namespace framewise::display {
namespace {

Device& makeDevice(lua_State* lua)
{
    auto* device = new (lua_newuserdatauv(lua, sizeof(Device), 0)) Device();
    luaL_ref(lua, LUA_REGISTRYINDEX);
    return *device;
}

int heldSlot(Display::Held what, int depth)
{
    return 2 * (depth + 1) + static_cast<int>(what) + 1;
}

} // namespace

Display::Display(Sandbox& ownSandbox, Host& ownHost, Chunks& ownChunks, Recorder& recorder)
    : sandbox(ownSandbox), host(ownHost), chunks(ownChunks), device(makeDevice(ownSandbox.lua())),
      media(ownChunks.project()->folder()), m_recorder(recorder)
{
    lua_State* lua = sandbox.lua();
    lua_newtable(lua);
    m_held = luaL_ref(lua, LUA_REGISTRYINDEX);
    if (chunks.project()->framework().keeping == Framework::Keeping::Nothing)
        return;
    new (lua_newuserdatauv(lua, sizeof(CanvasObject), OwnContent)) CanvasObject();
    m_window = luaL_ref(lua, LUA_REGISTRYINDEX);
    device.style.smoothLines = false;
}

void Display::hold(Held what, int depth) const
{
    lua_State* lua = sandbox.lua();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_held);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, heldSlot(what, depth));
    lua_pop(lua, 1);
}

void Display::pushHeld(Held what, int depth) const
{
    lua_State* lua = sandbox.lua();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_held);
    lua_rawgeti(lua, -1, heldSlot(what, depth));
    lua_remove(lua, -2);
}

DrawnBase Display::styled(DrawnBase::Kind kind) const
{
    const Style& style = device.style;
    return {.kind = kind,
            .blend = style.blend,
            .join = style.join,
            .premultiplied = style.premultiplied,
            .smooth = style.smoothLines,
            .clipped = style.clipped,
            .colour = style.colour,
            .scissor = style.scissor,
            .transform = device.transform,
            .width = kind == DrawnBase::Kind::Points ? style.pointSize : style.lineWidth};
}

void Display::add(DrawnBase shape, QPointF position, std::span<const std::byte> detail, int source)
{
    constexpr int callCost = 30;
    lua_State* lua = sandbox.lua();
    CanvasObject* canvas = canvasDrawnBy(lua, shape, source);
    const int unpacked =
        canvas && std::exchange(canvas->paidIn, host.frame()) != host.frame() ? canvas->count : 0;
    sandbox.charge(callCost + std::ssize(detail) + std::int64_t{unpacked} * 20);
    if (device.isStencilling)
        return;
    const CanvasObject* target = device.style.canvas;
    const QPointF place =
        device.ownersPlace ? shape.transform.map(shape.box.center()) : device.transform.map(position);
    if (DrawingCall* call = m_recorder.add(shape, place, device.owner, device.ownersLine)) {
        if (shape.number == 0)
            m_unpacker.emplace(media);
        call->shape = m_unpacker->shapeOf(shape, detail, contentAt(lua, source));
        call->given = device.ownersPlace.value_or(position);
        call->owner = device.owner;
        call->canvas = static_cast<Identity>(reinterpret_cast<std::uintptr_t>(target));
        call->canvasSize = target ? target->size : QSize();
    }
    if (target) {
        pushHeld(Held::Canvas);
        keep(shape, detail, source);
    } else if (m_window != 0 && device.keepsShapes) {
        flattenWindow();
        pushWindow();
        keep(shape, detail, source);
    }
}

double Display::positionOf(const SourceObject& voice) const
{
    const double position = voice.position + (host.seconds() - voice.since) * voice.pitch;
    return voice.loops && voice.seconds > 0 ? std::fmod(position, voice.seconds) : position;
}

SourceObject* Display::voiceOf(int take) const
{
    auto* found = std::ranges::find(device.voices, take, &SourceObject::take);
    return found != device.voices.end() && isSounding(*found) ? found : nullptr;
}

SourceObject* Display::sound(SourceObject& source) const
{
    auto* free =
        std::ranges::find_if(device.voices, [this](const SourceObject& voice) { return !isSounding(voice); });
    if (free == device.voices.end())
        return nullptr;
    source.take = ++device.takes;
    return &(*free = source);
}

void Display::describe(Screen& screen) const
{
    screen.frame = host.frame();
    screen.size = device.window;
    screen.hasQuit = hasQuit();
    screen.sounds.clear();
    for (const SourceObject& voice : device.voices) {
        if (isSounding(voice) && voice.clip != none && !hasQuit())
            screen.sounds.push_back({voice.take, media.clip(voice.clip), positionOf(voice),
                                     voice.volume * device.volume, voice.pitch, voice.loops});
    }
    if (m_window == 0)
        return;
    screen.kept.assign(1, Drawn{{.frame = none, .colour = device.style.background}});
    Unpacker unpacker(media);
    for (const CanvasNode* node : shapesOfWindow()) {
        if (node->shape.frame < screen.frame)
            screen.kept.push_back(unpacker.shapeOf(node->shape, node->detail(), node->source));
    }
}

} // namespace framewise::display
