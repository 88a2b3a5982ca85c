#include "core/run/love/recorder.h"

#include "core/run/love/api.h"
#include "core/screen/gamefont.h"

#include <cstring>

namespace framewise::love {
namespace {

/// A node's user values keep these alive.
enum NodeValue : std::uint8_t { PreviousNode = 1, SourceNode };

/// In the Lua state, a node is followed by its detail's size and then its detail.
struct StoredNode : CanvasNode {
    std::size_t bytes = 0;
    std::span<const std::byte> detail() const
    {
        return {reinterpret_cast<const std::byte*>(this + 1), bytes};
    }
};

void layOutText(Drawn& shape, const QString& text)
{
    const GameFont& font = *shape.font;
    const double limit = shape.extent.width();
    const bool wraps = std::isfinite(limit);
    const double lineHeight = font.height() * shape.extent.height();
    for (QString line : wraps ? font.wrap(text, limit) : text.split(u'\n')) {
        while (line.endsWith(u' '))
            line.chop(1);
        const int width = font.width(line);
        const double spare = shape.align == Mark::Align::Left ? 0 : limit - width;
        const QPointF corner(std::floor(shape.align == Mark::Align::Centre ? spare / 2 : spare),
                             std::floor(static_cast<double>(shape.lines.size()) * lineHeight + 0.5));
        shape.box |= QRectF(corner, QSizeF(width, font.height()));
        shape.lines.append({corner, line});
    }
}

/// Turns marks and canvases' nodes into shapes that need no Lua state.
class Unpacker
{
public:
    explicit Unpacker(const Media& media) : m_media(media) {}

    Drawn shapeOf(const Mark& mark, std::span<const std::byte> detail, const CanvasNode* source,
                  int depth = 0)
    {
        Drawn shape{mark};
        if (mark.kind == Mark::Kind::Picture) {
            shape.texture = m_media.texture(mark.medium);
        } else if (mark.kind == Mark::Kind::Canvas) {
            shape.canvas = surfaceOf(source, mark.extent.toSize(), depth + 1);
        } else if (mark.kind == Mark::Kind::Text) {
            shape.font = m_media.font(mark.medium);
            layOutText(shape, QString::fromUtf8(QByteArrayView(detail.data(), std::ssize(detail))));
        } else if (!detail.empty()) {
            shape.points.resize(static_cast<qsizetype>(detail.size() / sizeof(QPointF)));
            std::memcpy(static_cast<void*>(shape.points.data()), detail.data(), detail.size());
        }
        return shape;
    }

private:
    std::shared_ptr<const Surface> surfaceOf(const CanvasNode* newest, QSize size, int depth)
    {
        // Canvases that are drawn into each other in every frame go back as far as the run does.
        constexpr int deepest = 8;
        if (const auto known = m_surfaces.find(newest); known != m_surfaces.end())
            return known->second;
        auto surface = std::make_shared<Surface>(Surface{size, {}});
        for (const CanvasNode* node = depth > deepest ? nullptr : newest; node; node = node->previous)
            surface->shapes.push_back(
                shapeOf(node->mark, static_cast<const StoredNode*>(node)->detail(), node->source, depth));
        std::ranges::reverse(surface->shapes);
        return newest ? m_surfaces[newest] = surface : surface;
    }

    const Media& m_media;
    std::map<const CanvasNode*, std::shared_ptr<const Surface>> m_surfaces;
};

} // namespace

void Recorder::start(int frame, Screen* screen)
{
    m_frame = frame;
    m_count = 0;
    m_screen = screen;
    m_newestAtStart = frame == 0 ? std::numeric_limits<Identity>::max() : m_love.sandbox.arena().lastSerial();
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

Mark Recorder::markFor(Mark::Kind kind) const
{
    const Style& style = m_love.device.style;
    return {.kind = kind,
            .blend = style.blend,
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
    constexpr int mostCalls = 50'000;
    const int unpacked = source == 0 ? 0 : object<CanvasObject>(m_love.sandbox.lua(), source).count;
    m_love.sandbox.charge(callCost + std::ssize(detail) + std::int64_t{unpacked} * 20);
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
        keepOnCanvas(mark, detail, source);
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
    const CanvasNode* content = source == 0 ? nullptr : object<CanvasObject>(lua, source).newest;
    const CanvasObject* target = m_love.device.style.canvas;

    m_screen->calls.push_back({Unpacker(m_love.media).shapeOf(mark, detail, content), key, position,
                               static_cast<Identity>(reinterpret_cast<std::uintptr_t>(target)),
                               target ? target->size : QSize()});
}

void Recorder::keepOnCanvas(const Mark& mark, std::span<const std::byte> detail, int source)
{
    constexpr int mostKept = 20'000;
    constexpr int keptAfterCut = 15'000;
    lua_State* lua = m_love.sandbox.lua();
    CanvasObject& canvas = *m_love.device.style.canvas;
    const bool wipes = mark.kind == Mark::Kind::Clear && !mark.clipped;
    const int top = lua_gettop(lua);
    const int target = top + 1;
    m_love.pushHeld(Love::Held::Canvas);
    auto* node = new (lua_newuserdatauv(lua, sizeof(StoredNode) + detail.size(), source == 0 ? 1 : 2))
        StoredNode{{mark, wipes ? nullptr : canvas.newest, nullptr}, detail.size()};
    std::ranges::copy(detail, reinterpret_cast<std::byte*>(node + 1));
    if (!wipes) {
        lua_getiuservalue(lua, target, 1);
        lua_setiuservalue(lua, -2, PreviousNode);
    }
    if (source != 0) {
        node->source = object<CanvasObject>(lua, source).newest;
        lua_getiuservalue(lua, source, 1);
        lua_setiuservalue(lua, -2, SourceNode);
    }
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, target, 1);
    canvas.newest = node;
    canvas.count = wipes ? 1 : canvas.count + 1;
    if (canvas.count > mostKept) {
        for (canvas.count = 1; canvas.count < keptAfterCut; ++canvas.count) {
            lua_getiuservalue(lua, -1, PreviousNode);
            lua_remove(lua, -2);
        }
        static_cast<CanvasNode*>(lua_touserdata(lua, -1))->previous = nullptr;
        lua_pushnil(lua);
        lua_setiuservalue(lua, -2, PreviousNode);
        m_love.host.noteSkipped(
            QObject::tr("A canvas keeps only its latest 15,000 shapes, so older ones vanish here."));
    }
    lua_settop(lua, top);
}

} // namespace framewise::love
