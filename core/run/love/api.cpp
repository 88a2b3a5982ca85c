#include "core/run/love/api.h"

namespace framewise::love {
namespace {

int typeName(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TUSERDATA);
    return give(lua, static_cast<ScriptObject*>(lua_touserdata(lua, 1))->type);
}

int isOfType(lua_State* lua)
{
    const std::string_view wanted = checkText(lua, 2);
    typeName(lua);
    const std::string_view type = checkText(lua, -1);
    const bool isTexture = type == "Image" || type == "Canvas";
    const bool isDrawable =
        isTexture || type == "SpriteBatch" || type == "Mesh" || type == "Text" || type == "ParticleSystem";
    return give(lua, wanted == type || wanted == "Object" || (isTexture && wanted == "Texture") ||
                         (isDrawable && wanted == "Drawable") ||
                         (type.ends_with("Data") && wanted == "Data"));
}

int describeObject(lua_State* lua)
{
    typeName(lua);
    lua_pushfstring(lua, "%s: %I", lua_tostring(lua, -1), static_cast<LUAI_UACINT>(identityOf(lua, 1)));
    return 1;
}

} // namespace

void addFunctions(Love& love, const char* module, Functions functions)
{
    lua_State* lua = love.sandbox.lua();
    const int top = lua_gettop(lua);
    lua_getglobal(lua, "love");
    if (*module != '\0' && luaL_getsubtable(lua, -1, module) == 0) {
        lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
        lua_pushfstring(lua, "love.%s", module);
        lua_pushvalue(lua, -3);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    setMethods(lua, &love, functions);
    lua_settop(lua, top);
}

void addToLibrary(Love& love, const char* library, Functions functions)
{
    lua_State* lua = love.sandbox.lua();
    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushglobaltable(lua);
    luaL_getsubtable(lua, -1, library);
    setMethods(lua, &love, functions);
    lua_setfield(lua, -3, library);
    lua_pop(lua, 2);
}

void addMethods(Love& love, const char* type, Functions methods)
{
    lua_State* lua = love.sandbox.lua();
    luaL_newmetatable(lua, type);
    // A script that could reach the metatable could give it a finalizer.
    setField(lua, "__metatable", false);
    setMethods(lua, &love, {{"__tostring", &describeObject}});
    luaL_getsubtable(lua, -1, "__index");
    setMethods(lua, &love, {{"type", &typeName}, {"typeOf", &isOfType}, {"release", &giveAlways<true>}});
    setMethods(lua, &love, methods);
    lua_pop(lua, 2);
}

void wrongType(lua_State* lua, int index, const char* wanted)
{
    luaL_typeerror(lua, index, wanted);
    Q_UNREACHABLE();
}

int wholeAt(lua_State* lua, int index)
{
    constexpr double largest = 1e9;
    return static_cast<int>(std::fmin(std::fmax(luaL_checknumber(lua, index), -largest), largest));
}

QRectF rectangleAt(lua_State* lua, int first)
{
    const QPointF corner = pointAt(lua, first);
    const QPointF size = pointAt(lua, first + 2);
    return {corner, QSizeF(size.x(), size.y())};
}

int wordAt(lua_State* lua, int index, std::initializer_list<const char*> words, bool isOptional)
{
    if (isOptional && lua_isnoneornil(lua, index))
        return 0;
    const std::string_view given = checkText(lua, index);
    if (const auto* found = std::ranges::find(words, given); found != words.end())
        return static_cast<int>(found - words.begin());
    QStringList all;
    for (const char* word : words)
        all << u'"' + QString::fromLatin1(word) + u'"';
    fail(lua, phrase(QObject::tr("Argument %1 is “%2”, but must be one of these: %3."), index,
                     textAt(lua, index).left(40), all.join(QStringLiteral(", "))));
}

Rgba colourAt(lua_State* lua, int first)
{
    Rgba colour{1, 1, 1, 1};
    const bool isTable = lua_istable(lua, first);
    for (int part = 0; part < std::ssize(colour); ++part) {
        if (isTable)
            lua_rawgeti(lua, first, part + 1);
        const int index = isTable ? -1 : first + part;
        if (isTable && part < 3 && lua_isnumber(lua, index) == 0)
            fail(lua, QObject::tr("A colour is three or four numbers from 0 to 1, such as {1, 0.5, 0}."));
        colour[part] =
            static_cast<float>(part < 3 ? luaL_checknumber(lua, index) : luaL_optnumber(lua, index, 1));
        lua_pop(lua, isTable ? 1 : 0);
    }
    return colour;
}

std::pair<Affine, QPointF> placementAt(lua_State* lua, int first, int gapAfterPosition)
{
    if (const auto* given = maybe<TransformObject>(lua, first))
        return {given->transform, given->transform.origin};
    const QPointF position(luaL_optnumber(lua, first, 0), luaL_optnumber(lua, first + 1, 0));
    const int angle = first + 2 + gapAfterPosition;
    const Affine moved = Affine::moving(position);
    if (lua_gettop(lua) < angle)
        return {moved, position};
    const auto optional = [lua, angle](int offset, double usual = 0) {
        return luaL_optnumber(lua, angle + offset, usual);
    };
    return {moved * Affine::turning(optional(0)) *
                Affine::scaling(optional(1, 1), optional(2, optional(1, 1))) *
                Affine::shearing(optional(5), optional(6)) * Affine::moving({-optional(3), -optional(4)}),
            position};
}

Filter filterAt(lua_State* lua, int first)
{
    const auto isSmooth = [lua](int index) { return wordAt(lua, index, {"linear", "nearest"}) == 0; };
    return {isSmooth(first), isSmooth(lua_isnoneornil(lua, first + 1) ? first : first + 1)};
}

int giveFilter(lua_State* lua, Filter filter)
{
    return give(lua, filter.shrinksSmoothly ? "linear" : "nearest", filter.isSmooth ? "linear" : "nearest",
                1);
}

} // namespace framewise::love
