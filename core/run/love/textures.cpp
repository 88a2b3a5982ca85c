// love.graphics: pictures, their parts and canvases.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// In the order of `DrawnBase::Wrap`.
constexpr std::initializer_list<const char*> wrapModes{"clamp", "clampzero", "repeat", "mirroredrepeat"};

int newCanvas(lua_State* lua)
{
    const Device& device = deviceOf(lua);
    const QSize size(wholeAt(lua, 1, device.window.width()), wholeAt(lua, 2, device.window.height()));
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::pictureSide)
        fail(lua, QObject::tr("A side of a window or a canvas can have from 1 to 4,096 pixels."));
    return giveNew<CanvasObject>(lua, {{{}, size, device.style.filter}});
}

int setWrap(lua_State* lua)
{
    const auto wrapAt = [lua](int index) {
        return static_cast<DrawnBase::Wrap>(wordAt(lua, index, wrapModes));
    };
    textureAt(lua, 1).wraps = {wrapAt(2), wrapAt(lua_isnoneornil(lua, 3) ? 2 : 3)};
    return 0;
}

int getWrapModes(lua_State* lua)
{
    const auto [across, down] = textureAt(lua, 1).wraps;
    return give(lua, wrapModes.begin()[static_cast<int>(across)], wrapModes.begin()[static_cast<int>(down)],
                "clamp");
}

int newQuad(lua_State* lua)
{
    const QRectF part = rectangleAt(lua, 1);
    const QSizeF whole = lua_isuserdata(lua, 5) != 0
                             ? textureAt(lua, 5).drawnSize()
                             : QSizeF(luaL_checknumber(lua, 5), luaL_checknumber(lua, 6));
    return giveNew<QuadObject>(lua, {{}, part, whole});
}

int setViewport(lua_State* lua)
{
    auto& quad = object<QuadObject>(lua, 1);
    quad.part = rectangleAt(lua, 2);
    if (!lua_isnoneornil(lua, 6))
        quad.whole = {luaL_checknumber(lua, 6), luaL_checknumber(lua, 7)};
    return 0;
}

int draw(lua_State* lua)
{
    Love& love = Love::of(lua);
    if (!maybe<ImageObject>(lua, 1) &&
        (luaL_testudata(lua, 1, "ParticleSystem") || luaL_testudata(lua, 1, "Video") || drawBatch(lua) ||
         drawMesh(lua) || drawText(lua)))
        return 0;
    const auto* quad = maybe<QuadObject>(lua, 2);
    DrawnBase shape = shapeOfTexture(lua, 1, quad);
    if (lua_isnil(lua, 2) && !lua_isnoneornil(lua, 3))
        wrongType(lua, 2, "number");
    const auto [placement, position] = placementAt(lua, quad ? 3 : 2);
    shape.transform = shape.transform * placement;
    love.add(shape, position, {}, 1);
    return 0;
}

/// Pops a canvas, or nil for the window.
void aimAt(lua_State* lua)
{
    Love& love = Love::of(lua);
    CanvasObject* canvas = lua_isnil(lua, -1) ? nullptr : &object<CanvasObject>(lua, lua_gettop(lua));
    love.hold(Love::Held::Canvas);
    love.device.style.canvas = canvas;
}

int setCanvas(lua_State* lua)
{
    lua_settop(lua, 1);
    // {canvas, stencil = true}, or {{canvas}}.
    for (int level = 0; level < 2 && lua_istable(lua, 1); ++level) {
        lua_rawgeti(lua, 1, 1);
        lua_replace(lua, 1);
    }
    aimAt(lua);
    return 0;
}

int getCanvas(lua_State* lua)
{
    const Love& love = Love::of(lua);
    if (love.device.style.canvas)
        love.pushHeld(Love::Held::Canvas);
    else
        lua_pushnil(lua);
    return 1;
}

int renderTo(lua_State* lua)
{
    object<CanvasObject>(lua, 1);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    getCanvas(lua);
    lua_insert(lua, 2);
    lua_pushvalue(lua, 1);
    aimAt(lua);
    lua_call(lua, lua_gettop(lua) - 3, 0);
    aimAt(lua);
    return 0;
}

} // namespace

TextureObject& textureAt(lua_State* lua, int index)
{
    if (auto* canvas = maybe<CanvasObject>(lua, index))
        return *canvas;
    return object<ImageObject>(lua, index);
}

DrawnBase shapeOfTexture(lua_State* lua, int texture, const QuadObject* quad)
{
    const Love& love = Love::of(lua);
    const TextureObject& drawn = textureAt(lua, texture);
    if (&drawn == love.device.style.canvas)
        fail(lua, QObject::tr("A canvas cannot be drawn on itself."));
    DrawnBase shape =
        love.styled(maybe<ImageObject>(lua, texture) ? DrawnBase::Kind::Picture : DrawnBase::Kind::Canvas);
    shape.medium = drawn.texture;
    shape.smooth = drawn.filter.isSmooth;
    shape.wraps = drawn.wraps;
    shape.extent = drawn.size;
    shape.part = {{0, 0}, shape.extent};
    shape.box.setSize(quad ? quad->part.size() : drawn.drawnSize());
    if (quad) {
        const Affine toPixels = Affine::scaling(shape.extent.width() / quad->whole.width(),
                                                shape.extent.height() / quad->whole.height());
        shape.part = toPixels.mapCorners(quad->part);
    }
    return shape;
}

void addTextures(Love& love)
{
    addFunctions(love, "graphics",
                 {{"newCanvas", &newCanvas},
                  {"newQuad", &newQuad},
                  {"draw", &draw},
                  {"setCanvas", &setCanvas},
                  {"getCanvas", &getCanvas}});
    for (const char* type : {ImageObject::name, CanvasObject::name}) {
        addMethods(love, type,
                   {{"getWidth", [](L* lua) { return give(lua, textureAt(lua, 1).drawnSize().width()); }},
                    {"getHeight", [](L* lua) { return give(lua, textureAt(lua, 1).drawnSize().height()); }},
                    {"getDimensions", [](L* lua) { return giveSize(lua, textureAt(lua, 1).drawnSize()); }},
                    {"getPixelWidth", [](L* lua) { return give(lua, textureAt(lua, 1).size.width()); }},
                    {"getPixelHeight", [](L* lua) { return give(lua, textureAt(lua, 1).size.height()); }},
                    {"getPixelDimensions", [](L* lua) { return giveSize(lua, textureAt(lua, 1).size); }},
                    {"getDPIScale", [](L* lua) { return give(lua, textureAt(lua, 1).density); }},
                    {"getFilter", [](L* lua) { return giveFilter(lua, textureAt(lua, 1).filter); }},
                    {"setFilter", [](L* lua) { textureAt(lua, 1).filter = filterAt(lua, 2); }},
                    {"getWrap", &getWrapModes},
                    {"setWrap", &setWrap}});
        addSettings(love, type,
                    {{"getMipmapFilter", "nil", "setMipmapFilter"},
                     {"getMipmapCount", "1"},
                     {"getFormat", "'rgba8'"},
                     {"getTextureType", "'2d'"},
                     {"getMSAA", "0"},
                     {"isReadable", "true"},
                     {"isCompressed", "false"}});
    }
    addMethods(love, CanvasObject::name, {{"renderTo", &renderTo}});
    addMethods(
        love, QuadObject::name,
        {{"setViewport", &setViewport},
         {"getTextureDimensions", [](L* lua) { return giveSize(lua, object<QuadObject>(lua, 1).whole); }},
         {"getViewport", [](L* lua) {
              const QRectF& part = object<QuadObject>(lua, 1).part;
              return give(lua, part.x(), part.y(), part.width(), part.height());
          }}});
}

} // namespace framewise::love
