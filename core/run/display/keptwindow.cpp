// A window that keeps its shapes from frame to frame, as those of Python's libraries do.

#include "core/run/display/display.h"
#include "core/screen/raster.h"

namespace framewise::display {

Pixels& pushPixels(lua_State* lua, QSize size)
{
    const auto count = static_cast<std::size_t>(qsizetype{4} * size.width() * size.height());
    auto* pixels = new (lua_newuserdatauv(lua, sizeof(Pixels) + count, 0)) Pixels{size};
    std::fill_n(pixels->data(), count, '\0');
    return *pixels;
}

CanvasObject& Display::pushWindow() const
{
    lua_rawgeti(sandbox.lua(), LUA_REGISTRYINDEX, m_window);
    auto& window = *static_cast<CanvasObject*>(lua_touserdata(sandbox.lua(), -1));
    window.size = device.window;
    return window;
}

std::vector<const CanvasNode*> Display::shapesOfWindow() const
{
    std::vector<const CanvasNode*> nodes;
    if (m_window == 0)
        return nodes;
    lua_rawgeti(sandbox.lua(), LUA_REGISTRYINDEX, m_window);
    for (const auto* node = static_cast<const CanvasNode*>(contentAt(sandbox.lua(), -1)); node;
         node = node->previous)
        nodes.push_back(node);
    lua_pop(sandbox.lua(), 1);
    std::ranges::reverse(nodes);
    return nodes;
}

Pixels& Display::pushPixelsOfWindow(const QRect& part)
{
    Pixels& pixels = pushPixels(sandbox.lua(), part.size());
    const Raster raster{part, pixels.data()};
    rasterise(raster, Drawn{{.colour = device.style.background}}, {});
    Unpacker unpacker(media);
    for (const CanvasNode* node : shapesOfWindow()) {
        const auto* source = static_cast<const Pixels*>(node->source);
        sandbox.charge(rasterise(raster, unpacker.shapeOf(node->shape, node->detail(), nullptr),
                                 source ? PixelView{source->size, source->bytes()} : PixelView()));
    }
    return pixels;
}

/// A program that never wipes its window would have ever more shapes to paint, so old ones become one
/// picture.
void Display::flattenWindow()
{
    constexpr int fewestFrames = 4;
    constexpr int mostShapes = 1000;
    constexpr double mostLayers = 4;
    lua_State* lua = sandbox.lua();
    const int top = lua_gettop(lua);
    const CanvasObject& window = pushWindow();
    const auto* newest = static_cast<const CanvasNode*>(contentAt(lua, -1));
    const QRect whole({0, 0}, device.window);
    if (newest && newest->shape.frame < host.frame() && host.frame() - window.wipedIn >= fewestFrames &&
        (window.count > mostShapes || window.area > mostLayers * whole.width() * whole.height()) &&
        chunks.project()->framework().keeping == Framework::Keeping::AsPicture) {
        lua_newuserdatauv(lua, 0, OwnContent);
        pushPixelsOfWindow(whole).share();
        lua_setiuservalue(lua, -2, OwnContent);
        pushWindow();
        keep({.kind = DrawnBase::Kind::Picture,
              .smooth = false,
              .isOpaque = true,
              .frame = none,
              .box = whole,
              .part = whole},
             {}, top + 2);
    }
    lua_settop(lua, top);
}

void Display::erase(Identity owner)
{
    if (m_window == 0)
        return;
    m_recorder.hide(owner);
    lua_State* lua = sandbox.lua();
    const int top = lua_gettop(lua);
    CanvasObject& window = pushWindow();
    sandbox.charge(window.count);
    // The canvas holds its newest node as each node holds the one before, so both can let go in the same way.
    for (CanvasNode* holder = nullptr; auto* node = static_cast<CanvasNode*>(contentAt(lua, top + 1));) {
        lua_getiuservalue(lua, top + 1, OwnContent);
        if (node->owner != owner) {
            holder = node;
            lua_replace(lua, top + 1);
            continue;
        }
        lua_getiuservalue(lua, -1, OwnContent);
        lua_setiuservalue(lua, top + 1, OwnContent);
        lua_pop(lua, 1);
        if (holder)
            holder->previous = node->previous;
        --window.count;
    }
    lua_settop(lua, top);
}

} // namespace framewise::display
