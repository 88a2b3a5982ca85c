// love.graphics: pictures, their parts and canvases.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

TextureObject& textureAt(lua_State* lua, int index)
{
    if (auto* canvas = maybe<CanvasObject>(lua, index))
        return *canvas;
    return object<ImageObject>(lua, index);
}

/// Of the filters for shrinking and for enlarging, the second is the one that shows.
bool smoothAt(lua_State* lua, int first)
{
    return wordAt(lua, lua_isnoneornil(lua, first + 1) ? first : first + 1, {"linear", "nearest"}) == 0;
}

int giveFilter(lua_State* lua, bool smooth)
{
    const char* name = smooth ? "linear" : "nearest";
    return give(lua, name, name, 1);
}

int newImage(lua_State* lua)
{
    const QString path = textAt(lua, 1);
    const int texture = loaded(lua, [&path](Media& media) { return media.loadTexture(path); });
    const Love& love = Love::of(lua);
    make<ImageObject>(lua,
                      {{{}, love.media.texture(texture)->size, love.device.style.smoothTextures}, texture});
    return 1;
}

int newCanvas(lua_State* lua)
{
    const Device& device = deviceOf(lua);
    const QSize size = lua_isnoneornil(lua, 1) ? device.window : QSize(wholeAt(lua, 1), wholeAt(lua, 2));
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::pictureSide)
        fail(lua, QObject::tr("A side of a window or a canvas can have from 1 to 4,096 pixels."));
    make<CanvasObject>(lua, {{{}, size, device.style.smoothTextures}});
    return 1;
}

QRectF rectangleAt(lua_State* lua, int first)
{
    const QPointF corner = pointAt(lua, first);
    const QPointF size = pointAt(lua, first + 2);
    return {corner, QSizeF(size.x(), size.y())};
}

int newQuad(lua_State* lua)
{
    const QRectF part = rectangleAt(lua, 1);
    const QSizeF whole = lua_isuserdata(lua, 5) != 0
                             ? textureAt(lua, 5).size
                             : QSizeF(luaL_checknumber(lua, 5), luaL_checknumber(lua, 6));
    make<QuadObject>(lua, {{}, part, whole});
    return 1;
}

int draw(lua_State* lua)
{
    Love& love = Love::of(lua);
    if (const auto* any = static_cast<ScriptObject*>(lua_touserdata(lua, 1));
        any && qstrcmp(any->type, "ParticleSystem") == 0)
        return 0;
    const TextureObject& texture = textureAt(lua, 1);
    const auto* image = maybe<ImageObject>(lua, 1);
    if (&texture == love.device.style.canvas)
        fail(lua, QObject::tr("A canvas cannot be drawn on itself."));
    if (lua_isnil(lua, 2) && !lua_isnoneornil(lua, 3))
        wrongType(lua, 2, "number");
    Mark mark = love.recorder.markFor(image ? Mark::Kind::Picture : Mark::Kind::Canvas);
    mark.medium = image ? image->texture : 0;
    mark.smooth = texture.smooth;
    mark.repeats = texture.repeats;
    mark.extent = texture.size;
    mark.box = mark.part = {{0, 0}, mark.extent};
    const auto* quad = maybe<QuadObject>(lua, 2);
    if (quad) {
        const Affine toPixels = Affine::scaling(mark.extent.width() / quad->whole.width(),
                                                mark.extent.height() / quad->whole.height());
        mark.box.setSize(quad->part.size());
        mark.part = {toPixels.map(quad->part.topLeft()), toPixels.map(quad->part.bottomRight())};
    }
    const auto [transform, position] = placementAt(lua, quad ? 3 : 2);
    mark.transform = transform;
    love.recorder.add(mark, position, {}, image ? 0 : 1);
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

void addTextures(Love& love)
{
    using L = lua_State;
    addFunctions(
        love, "graphics",
        {{"newImage", &newImage},
         {"newCanvas", &newCanvas},
         {"newQuad", &newQuad},
         {"draw", &draw},
         {"setCanvas", &setCanvas},
         {"getCanvas", &getCanvas},
         {"setDefaultFilter",
          [](L* lua) {
              deviceOf(lua).style.smoothTextures = smoothAt(lua, 1);
              return 0;
          }},
         {"getDefaultFilter", [](L* lua) { return giveFilter(lua, deviceOf(lua).style.smoothTextures); }}});
    for (const char* type : {ImageObject::name, CanvasObject::name}) {
        addMethods(love, type,
                   {{"getWidth", [](L* lua) { return give(lua, textureAt(lua, 1).size.width()); }},
                    {"getHeight", [](L* lua) { return give(lua, textureAt(lua, 1).size.height()); }},
                    {"getDimensions",
                     [](L* lua) {
                         return give(lua, textureAt(lua, 1).size.width(), textureAt(lua, 1).size.height());
                     }},
                    {"getFilter", [](L* lua) { return giveFilter(lua, textureAt(lua, 1).smooth); }},
                    {"setFilter",
                     [](L* lua) {
                         textureAt(lua, 1).smooth = smoothAt(lua, 2);
                         return 0;
                     }},
                    {"setWrap", [](L* lua) {
                         textureAt(lua, 1).repeats =
                             wordAt(lua, 2, {"clamp", "clampzero", "repeat", "mirroredrepeat"}) > 1;
                         return 0;
                     }}});
    }
    addMethods(love, CanvasObject::name, {{"renderTo", &renderTo}});
    addMethods(love, QuadObject::name,
               {{"setViewport",
                 [](L* lua) {
                     object<QuadObject>(lua, 1).part = rectangleAt(lua, 2);
                     return 0;
                 }},
                {"getViewport", [](L* lua) {
                     const QRectF& part = object<QuadObject>(lua, 1).part;
                     return give(lua, part.x(), part.y(), part.width(), part.height());
                 }}});
}

} // namespace framewise::love
