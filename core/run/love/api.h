#pragma once

#include "core/run/love/love.h"

/// What the files that make LÖVE's modules share. Those that take a `lua_State` are for use within one of the
/// modules' functions, and raise Lua errors.
namespace framewise::love {

/// A short name, for the lambdas in the tables of functions.
using L = lua_State;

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
/// Adds getters and setters for settings that make no difference here. The owner is a module, or a type if it
/// starts with a capital. A function that the owner already has is kept.
void addSettings(Love& love, const char* owner, std::initializer_list<Setting> settings);
/// Adds functions that do nothing, in the same way.
void addIgnored(Love& love, const char* owner, std::initializer_list<const char*> names);
/// Keeps the call's arguments under a name. A method keeps those after the first, with that object. Any other
/// function keeps them all, for the whole program.
void remember(lua_State* lua, const char* name, bool isMethod);
/// Pushes what `remember` has kept under the name, and returns how many values that is, or `none` if it has
/// kept nothing.
int recall(lua_State* lua, const char* name, bool isMethod);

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
/// Reads a number and cuts it to a whole one, as LuaJIT does for a C function.
int wholeAt(lua_State* lua, int index);
/// The same for an optional argument, which is `usual` if it is nil or missing.
inline int wholeAt(lua_State* lua, int index, int usual)
{
    return lua_isnoneornil(lua, index) ? usual : wholeAt(lua, index);
}
/// Reads four arguments as x, y, width and height.
QRectF rectangleAt(lua_State* lua, int first);
inline QString textAt(lua_State* lua, int index)
{
    return asText(checkText(lua, index));
}
/// Which of these words the argument is; the first if it is missing and `isOptional`.
int wordAt(lua_State* lua, int index, std::initializer_list<const char*> words, bool isOptional = false);
/// Reads a colour, given as three or four numbers or as a table of them.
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
/// Reads points, whose coordinates may be arguments, be in one table, or be in a table of pairs.
std::vector<QPointF> pointsAt(lua_State* lua, int first, std::size_t fewest);
/// `love.audio.newSource`, which takes a file's path or a SoundData.
int newSource(lua_State* lua);
/// The argument as the path of a file, in one spelling.
QString pathAt(lua_State* lua, int index);
/// Pushes what a file holds, that the program has written or else that is in its folder; nothing if there is
/// none.
bool pushContents(lua_State* lua, const QString& path);
/// Pops a string and saves it as a file's contents. It returns false if there is no place for that file.
bool storeContents(lua_State* lua, const QString& path);
/// Pushes nil and LÖVE's message for a file that cannot be opened, and returns 2.
int noSuchFile(lua_State* lua, const QString& path);
/// Serves as both `loadfile` and `love.filesystem.load`.
int loadFile(lua_State* lua);
/// Pushes the top level of a Lua file; nothing if there is none.
bool pushChunk(lua_State* lua, const QString& path);
bool isSaved(lua_State* lua, const QString& path);
/// Each of these draws the first argument, and is false if that is not of its type.
bool drawBatch(lua_State* lua);
bool drawMesh(lua_State* lua);
bool drawText(lua_State* lua);

/// Pushes numbers, booleans and strings, with nil for a null pointer, and returns how many it has pushed.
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

/// A function whose result never changes.
template <auto Result>
int giveAlways(lua_State* lua)
{
    return give(lua, Result);
}

template <typename Size>
int giveSize(lua_State* lua, Size size)
{
    return give(lua, size.width(), size.height());
}

inline int giveColour(lua_State* lua, const Rgba& colour)
{
    return give(lua, colour[0], colour[1], colour[2], colour[3]);
}

/// Sets a field of the table on top of the stack.
template <typename Type>
void setField(lua_State* lua, const char* name, const Type& value)
{
    give(lua, value);
    lua_setfield(lua, -2, name);
}

/// Adds a value at the end of the list on top of the stack.
template <typename Type>
void addToList(lua_State* lua, const Type& value)
{
    give(lua, value);
    lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
}

template <typename... Values>
void callBack(Love& love, const char* name, const Values&... arguments)
{
    if (love.pushCallback(name))
        lua_call(love.sandbox.lua(), give(love.sandbox.lua(), arguments...), 0);
}

/// The argument as an object of this type, or null if it is anything else.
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

/// A method that gives the texture or the font that its object is drawn with.
template <typename Object>
int giveMaterial(lua_State* lua)
{
    object<Object>(lua, 1);
    lua_getiuservalue(lua, 1, OwnMaterial);
    return 1;
}

/// The method that sets it. `Read` takes the argument, and refuses one of the wrong type.
template <typename Object, auto Read>
int setMaterial(lua_State* lua)
{
    object<Object>(lua, 1);
    Read(lua, 2);
    lua_pushvalue(lua, 2);
    lua_setiuservalue(lua, 1, OwnMaterial);
    return 0;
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

/// Gives a new object as a function's result.
template <typename Object>
int giveNew(lua_State* lua, const Object& value = {})
{
    make(lua, value);
    return 1;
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
template <typename Load>
std::invoke_result_t<Load, Media&> loaded(lua_State* lua, const Load& load)
{
    constexpr int lookUpCost = 200;
    Love& love = Love::of(lua);
    love.sandbox.charge(lookUpCost);
    try {
        auto result = load(love.media);
        love.sandbox.excuseTime();
        return result;
    } catch (const Failure& failure) {
        fail(lua, failure.problem().message);
    }
}

// Each of these adds a part of LÖVE's modules, and is defined in the file that is named after that part.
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
/// Sets the window's size, in pixels. A side of 0 takes the desktop's.
void resizeWindow(Love& love, double width, double height);

// LÖVE runs LuaJIT, which has one kind of number. These make Lua 5.4 do as it does, where a beginner's
// program would notice. `withProbes` does the rest, by rewriting numerals, `..` and `%`.

/// Changes the library, and adds the globals that LÖVE's programs expect.
void imitateLuaJit(Love& love);

// These add the other parts of LuaJIT's library, each from a file of its own.
void addLoading(Love& love);
void addBits(Love& love);
void addCoroutines(Love& love);
void addStreams(Love& love);

/// These are the functions behind `Probe::Joined` and `Probe::Modulo`.
int joined(lua_State* lua);
int modulo(lua_State* lua);

/// Pushes code that is in no Lua file of the program's, or else pushes Lua's message and is false. It has no
/// probes, so a frame in which it changes a variable cannot be stepped.
bool pushCode(lua_State* lua, std::string_view code);

/// Gives what `math.random` makes of a share from 0 up to 1, for its arguments.
int giveRandom(lua_State* lua, double share);

} // namespace framewise::love
