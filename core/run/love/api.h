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
/// Adds to one of Lua's libraries, which may be new, or "_G".
void addToLibrary(Love& love, const char* library, Functions functions);
/// Adds to the methods of a type of object.
void addMethods(Love& love, const char* type, Functions methods);

/// A getter, with what it gives as a list of Lua values. If it has a setter, it gives back what that was last
/// told.
struct Setting {
    const char* getter = nullptr;
    const char* usual = "";
    const char* setter = nullptr;
};
/// For what makes no difference here. The owner is a module, or a type if it starts with a capital. A
/// function that it has already is kept.
void addSettings(Love& love, const char* owner, std::initializer_list<Setting> settings);
/// Adds functions that do nothing, in the same way.
void addIgnored(Love& love, const char* owner, std::initializer_list<const char*> names);
/// Keeps the arguments under a name: after the first, for that object, or otherwise all, for the program.
void remember(lua_State* lua, const char* name, bool isMethod);
/// Pushes what has been kept so, and returns how many; none if nothing has.
int recall(lua_State* lua, const char* name, bool isMethod);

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
/// The optional x, y, angle, scales, origin and shears that `draw` and `print` take, or a Transform in their
/// place, and that x and y. The current transform is not part of it.
std::pair<Affine, QPointF> placementAt(lua_State* lua, int first, int gapAfterPosition = 0);

Filter filterAt(lua_State* lua, int first);
int giveFilter(lua_State* lua, Filter filter);
TextureObject& textureAt(lua_State* lua, int index);
/// A shape in the current style for all of a texture, or for the quad's part of it if that is not null.
DrawnBase shapeOfTexture(lua_State* lua, int texture, const QuadObject* quad);
/// Pushes an image of the file or the ImageData that is the argument.
ImageObject& makeImage(lua_State* lua, int index);
std::shared_ptr<const Texture> textureOfImage(lua_State* lua, int index);
/// Coordinates as arguments, in one table, or in a table of pairs.
std::vector<QPointF> pointsAt(lua_State* lua, int first, std::size_t fewest);
/// Pushes a source of the file or the SoundData that is the argument.
void makeSource(lua_State* lua, int index);
/// The argument as the path of a file, in one spelling.
QString pathAt(lua_State* lua, int index);
/// Pushes what a file holds, that the program has written or else that is in its folder; nothing if there is
/// none.
bool pushContents(lua_State* lua, const QString& path);
/// Pops a file's new contents. False if there is no place for it.
bool storeContents(lua_State* lua, const QString& path);
/// Pushes nil and LÖVE's message for a file that cannot be opened, and returns 2.
int noSuchFile(lua_State* lua, const QString& path);
/// Pushes the top level of a Lua file; nothing if there is none.
bool pushChunk(lua_State* lua, const QString& path);
bool isSaved(lua_State* lua, const QString& path);
/// Each of these draws the first argument, and is false if that is not of its type.
bool drawBatch(lua_State* lua);
bool drawMesh(lua_State* lua);
bool drawText(lua_State* lua);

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

template <typename Size>
int giveSize(lua_State* lua, Size size)
{
    return give(lua, size.width(), size.height());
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
    auto* made = new (lua_newuserdatauv(lua, sizeof(Object), OwnSettings)) Object(value);
    made->type = Object::name;
    luaL_setmetatable(lua, Object::name);
    return *made;
}

/// The items that are the content of the object at a stack index. If there are fewer than `fewest`, more are
/// made.
template <typename Item>
std::span<Item> itemsOf(lua_State* lua, int index, std::size_t fewest = 0)
{
    index = lua_absindex(lua, index);
    lua_getiuservalue(lua, index, OwnContent);
    std::span items(static_cast<Item*>(lua_touserdata(lua, -1)),
                    static_cast<std::size_t>(lua_rawlen(lua, -1)) / sizeof(Item));
    if (items.size() < fewest) {
        // More than this cannot be had, and asking for it could overflow.
        const std::size_t count =
            std::min(std::max(fewest, items.size() * 3 / 2), 1024 * limits::megabyte / sizeof(Item));
        const std::span more(static_cast<Item*>(lua_newuserdatauv(lua, count * sizeof(Item), 0)), count);
        std::uninitialized_value_construct(more.begin(), more.end());
        std::ranges::copy(items, more.begin());
        lua_setiuservalue(lua, index, OwnContent);
        items = more;
    }
    lua_pop(lua, 1);
    return items;
}

/// Loads something through `Media`, and turns its Failure into a Lua error.
int loaded(lua_State* lua, const std::function<int(Media&)>& load);

// One file for each.
void addStyle(Love& love);
void addShapes(Love& love);
void addTextures(Love& love);
void addPixels(Love& love);
void addBatches(Love& love);
void addMeshes(Love& love);
void addGeometry(Love& love);
void addText(Love& love);
void addInput(Love& love);
void addAudio(Love& love);
void addSoundData(Love& love);
void addMath(Love& love);
void addNoise(Love& love);
void addFiles(Love& love);
void addFileObjects(Love& love);
void addSystem(Love& love);
void addEvents(Love& love);
void addDecorations(Love& love);

/// Calls back for each key, button and move of the frame.
void sendInput(Love& love);
int quitProgram(lua_State* lua);
/// Calls the handlers of the events that the program has pushed.
void sendEvents(Love& love);
std::vector<Sounding> soundsOf(const Love& love);
/// A side of 0 is the desktop's.
void resizeWindow(Love& love, double width, double height);

} // namespace framewise::love
