#pragma once

#include "core/run/love/love.h"

#include <QObject>

#include <lauxlib.h>

/// What the files that make LÖVE's modules share. Those that take a `lua_State` are for use within one of the
/// modules' functions, and raise Lua errors.
namespace framewise::love {

using Functions = std::initializer_list<luaL_Reg>;

/// Adds to `love.<module>`, or for the empty name to `love` itself.
void addFunctions(Love& love, const char* module, Functions functions);
/// Adds to the methods of a type of object.
void addMethods(Love& love, const char* type, Functions methods);

[[noreturn]] void fail(lua_State* lua, const QString& message);
inline Device& deviceOf(lua_State* lua)
{
    return Love::of(lua).device;
}
inline int doNothing(lua_State* /*lua*/)
{
    return 0;
}

inline QPointF pointAt(lua_State* lua, int first)
{
    const double x = luaL_checknumber(lua, first);
    return {x, luaL_checknumber(lua, first + 1)};
}
/// Cut to a whole number, as LuaJIT does for C.
int wholeAt(lua_State* lua, int index);
inline QString textAt(lua_State* lua, int index)
{
    return QString::fromUtf8(QByteArrayView(checkText(lua, index)));
}
/// Which of these words the argument is; the first if it is missing and `isOptional`.
int wordAt(lua_State* lua, int index, std::initializer_list<const char*> words, bool isOptional = false);
/// Three or four numbers, or a table of them.
Rgba colourAt(lua_State* lua, int first);
/// The optional x, y, angle, scales, origin and shears that `draw` and `print` take, and that x and y.
std::pair<Affine, QPointF> placementAt(lua_State* lua, int first, int gapAfterPosition = 0);

/// Pushes numbers, booleans and strings, and returns how many.
template <typename... Values>
int give(lua_State* lua, const Values&... values)
{
    [[maybe_unused]] const auto push = [lua]<typename Type>(const Type& value) {
        if constexpr (std::is_same_v<Type, bool>)
            lua_pushboolean(lua, value ? 1 : 0);
        else if constexpr (std::is_integral_v<Type>)
            lua_pushinteger(lua, value);
        else if constexpr (std::is_floating_point_v<Type>)
            lua_pushnumber(lua, value);
        else if constexpr (std::is_same_v<Type, QString>)
            lua_pushstring(lua, qUtf8Printable(value));
        else
            lua_pushstring(lua, value);
    };
    (push(values), ...);
    return sizeof...(values);
}

/// In the table on top of the stack.
template <typename Type>
void setField(lua_State* lua, const char* name, const Type& value)
{
    give(lua, value);
    lua_setfield(lua, -2, name);
}

template <typename... Values>
void callBack(Love& love, const char* name, const Values&... arguments)
{
    if (love.pushCallback(name))
        lua_call(love.sandbox.lua(), give(love.sandbox.lua(), arguments...), 0);
}

/// Null if the argument is anything else.
template <typename Object>
Object* maybe(lua_State* lua, int index)
{
    auto* any = lua_type(lua, index) == LUA_TUSERDATA ? static_cast<ScriptObject*>(lua_touserdata(lua, index))
                                                      : nullptr;
    return any && qstrcmp(any->type, Object::name) == 0 ? static_cast<Object*>(any) : nullptr;
}

[[noreturn]] void wrongType(lua_State* lua, int index, const char* wanted);

template <typename Object>
Object& object(lua_State* lua, int index)
{
    if (auto* found = maybe<Object>(lua, index))
        return *found;
    wrongType(lua, index, Object::name);
}

/// Pushes a new object.
template <typename Object>
Object& make(lua_State* lua, const Object& value = {})
{
    auto* made = new (lua_newuserdatauv(lua, sizeof(Object), 1)) Object(value);
    made->type = Object::name;
    luaL_setmetatable(lua, Object::name);
    return *made;
}

/// Loads something through `Media`, and turns its Failure into a Lua error.
int loaded(lua_State* lua, const std::function<int(Media&)>& load);

// One file for each.
void addStyle(Love& love);
void addShapes(Love& love);
void addTextures(Love& love);
void addText(Love& love);
void addInput(Love& love);
void addAudio(Love& love);
void addMath(Love& love);
void addFiles(Love& love);
void addSystem(Love& love);
void addDecorations(Love& love);

/// Calls back for each key, button and move of the frame.
void sendInput(Love& love);
std::vector<Sounding> soundsOf(const Love& love);
/// A side of 0 is the desktop's.
void resizeWindow(Love& love, double width, double height);

} // namespace framewise::love
