// A canvas is a list of the shapes on it, in the Lua state. This keeps those lists, and keeps them bounded.

#include "core/run/display/display.h"

namespace framewise::display {
namespace {

/// A node's user values keep these alive.
enum NodeValue : std::uint8_t { PreviousNode = OwnContent, SourceNode };

/// True if nothing that was on the canvas before can be seen after this shape.
bool hidesAll(const DrawnBase& shape, const CanvasObject& target, const CanvasObject* drawn, bool isBatch)
{
    if (shape.clipped || shape.kind == DrawnBase::Kind::Clear)
        return !shape.clipped;
    const bool isSolid = shape.kind == DrawnBase::Kind::Rectangle
                             ? shape.filled && shape.extent.isEmpty()
                             : shape.isOpaque || (shape.kind == DrawnBase::Kind::Canvas && drawn->isOpaque &&
                                                  !isBatch && shape.part == QRectF({0, 0}, shape.extent));
    const Affine& transform = shape.transform;
    return isSolid && shape.blend == DrawnBase::Blend::Alpha && shape.colour[3] >= 1 &&
           transform.across.y() == 0 && transform.down.x() == 0 &&
           transform.mapCorners(shape.box).contains(QRectF({0, 0}, target.size));
}

/// Pops a node, and lets go of those that are more than this many before it.
void keepNewest(lua_State* lua, int count)
{
    // A copy of the canvas shares the list, and may have cut it already.
    for (int kept = 1; kept < count && static_cast<CanvasNode*>(lua_touserdata(lua, -1))->previous; ++kept) {
        lua_getiuservalue(lua, -1, PreviousNode);
        lua_remove(lua, -2);
    }
    static_cast<CanvasNode*>(lua_touserdata(lua, -1))->previous = nullptr;
    lua_pushnil(lua);
    lua_setiuservalue(lua, -2, PreviousNode);
    lua_pop(lua, 1);
}

/// Pops a node. What it and those before it have of other canvases is kept, newest first, while there is
/// room.
void trimSources(lua_State* lua, int trimming, int depth, std::int64_t& room)
{
    luaL_checkstack(lua, 3, nullptr);
    for (CanvasNode* node = nullptr;
         (node = static_cast<CanvasNode*>(lua_touserdata(lua, -1))) && node->countedBy != trimming;
         lua_getiuservalue(lua, -1, PreviousNode), lua_remove(lua, -2)) {
        Sandbox::of(lua).charge(2);
        node->countedBy = trimming;
        room -= static_cast<std::int64_t>(sizeof(CanvasNode) + node->bytes);
        const auto* source = node->shape.kind == DrawnBase::Kind::Canvas
                                 ? static_cast<const CanvasNode*>(node->source)
                                 : nullptr;
        if (!source || source->countedBy == trimming)
            continue;
        if (room > 0 && depth < deepestCanvas) {
            lua_getiuservalue(lua, -1, SourceNode);
            trimSources(lua, trimming, depth + 1, room);
        } else {
            node->source = nullptr;
            lua_pushnil(lua);
            lua_setiuservalue(lua, -2, SourceNode);
        }
    }
    lua_pop(lua, 1);
}

} // namespace

void* contentAt(lua_State* lua, int texture)
{
    if (texture == 0)
        return nullptr;
    lua_getiuservalue(lua, texture, OwnContent);
    void* content = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return content;
}

CanvasObject* canvasDrawnBy(lua_State* lua, const DrawnBase& shape, int source)
{
    return source == 0 || shape.kind == DrawnBase::Kind::Picture
               ? nullptr
               : static_cast<CanvasObject*>(luaL_testudata(lua, source, CanvasObject::name));
}

void Display::keep(const DrawnBase& shape, std::span<const std::byte> detail, int source)
{
    lua_State* lua = sandbox.lua();
    const int target = lua_gettop(lua);
    auto& canvas = *static_cast<CanvasObject*>(lua_touserdata(lua, target));
    const CanvasObject* drawn = canvasDrawnBy(lua, shape, source);
    const bool wipes = hidesAll(shape, canvas, drawn, !detail.empty());
    const std::size_t bytes = sizeof(CanvasNode) + detail.size();
    auto* node = new (lua_newuserdatauv(lua, bytes, source == 0 ? PreviousNode : SourceNode))
        CanvasNode{shape,
                   wipes ? nullptr : static_cast<CanvasNode*>(contentAt(lua, target)),
                   contentAt(lua, source),
                   detail.size(),
                   0,
                   device.owner};
    std::ranges::copy(detail, reinterpret_cast<std::byte*>(node + 1));
    if (!wipes) {
        lua_getiuservalue(lua, target, OwnContent);
        lua_setiuservalue(lua, -2, PreviousNode);
    }
    if (source != 0) {
        lua_getiuservalue(lua, source, OwnContent);
        lua_setiuservalue(lua, -2, SourceNode);
    }
    lua_setiuservalue(lua, target, OwnContent);
    const bool keepsAlpha = shape.kind != DrawnBase::Kind::Clear && shape.blend <= DrawnBase::Blend::Subtract;
    canvas.isOpaque = wipes ? shape.colour[3] >= 1 : canvas.isOpaque && keepsAlpha;
    canvas.paidIn = none;
    canvas.count = wipes ? 1 : canvas.count + 1;
    canvas.wipedIn = wipes ? host.frame() : canvas.wipedIn;
    canvas.area = (wipes ? 0 : canvas.area) + std::abs(shape.box.width() * shape.box.height());
    device.canvasBytes += static_cast<std::int64_t>(bytes);

    // Both cuts go through a whole list, so each waits until there is a good deal to cut.
    constexpr int spareShapes = 5000;
    if (canvas.count > limits::shapes + spareShapes) {
        lua_getiuservalue(lua, target, OwnContent);
        keepNewest(lua, canvas.count = limits::shapes);
        host.noteSkipped(
            QObject::tr("A canvas keeps only its latest 50,000 shapes, so older ones vanish here."));
    }
    constexpr auto spareBytes = static_cast<std::int64_t>(4 * limits::megabyte);
    if (drawn && device.canvasBytes - canvas.trimmedAt > spareBytes) {
        canvas.trimmedAt = device.canvasBytes;
        std::int64_t room = 4 * spareBytes;
        lua_getiuservalue(lua, target, OwnContent);
        trimSources(lua, ++device.trimmings, 0, room);
    }
    lua_settop(lua, target - 1);
}

} // namespace framewise::display
