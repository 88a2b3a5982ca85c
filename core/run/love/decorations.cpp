// What only changes how a program looks. These calls are skipped, and the first one gives a notice.

#include "core/run/love/api.h"

#include <QScopedValueRollback>

namespace framewise::love {
namespace {

struct ShaderObject : ScriptObject {
    static constexpr const char* name = "Shader";
};
struct CursorObject : ScriptObject {
    static constexpr const char* name = "Cursor";
};
struct VideoObject : ScriptObject {
    static constexpr const char* name = "Video";
};
struct ParticlesObject : ScriptObject {
    static constexpr const char* name = "ParticleSystem";
};

int skip(lua_State* lua)
{
    lua_Debug call;
    const bool isNamed = lua_getstack(lua, 0, &call) != 0 && lua_getinfo(lua, "n", &call) != 0 && call.name;
    Love::of(lua).host.noteSkipped(
        QObject::tr("“%1” only changes how the program looks, and Framewise skips it.")
            .arg(QString::fromUtf8(isNamed ? call.name : "?")));
    return 0;
}

/// With no argument, these go back to what is usual.
int skipUnlessReset(lua_State* lua)
{
    return lua_isnoneornil(lua, 1) ? 0 : skip(lua);
}

template <typename Object>
int makeStandIn(lua_State* lua)
{
    skip(lua);
    return giveNew<Object>(lua);
}

/// From a texture, or from another system.
int makeParticles(lua_State* lua)
{
    if (maybe<ParticlesObject>(lua, 1) && recall(lua, "Texture", true) > 0)
        lua_replace(lua, 1);
    lua_settop(lua, 1);
    makeStandIn<ParticlesObject>(lua);
    lua_insert(lua, 1);
    remember(lua, "Texture", true);
    lua_settop(lua, 1);
    return 1;
}

/// Any method of a stand-in, whose name is the upvalue. A getter gives what its setter was told.
int standInMethod(lua_State* lua)
{
    // Other objects keep settings that a script must not be able to forge.
    if (!maybe<ShaderObject>(lua, 1) && !maybe<CursorObject>(lua, 1) && !maybe<VideoObject>(lua, 1))
        object<ParticlesObject>(lua, 1);
    const std::string_view name = checkText(lua, lua_upvalueindex(1));
    const char* setting = name.size() > 3 ? &name[3] : "";
    if (name.starts_with("set"))
        remember(lua, setting, true);
    if (name.starts_with("get")) {
        const int count = recall(lua, setting, true);
        return count == none ? give(lua, 0, 0) : count;
    }
    return name.starts_with("is") || name.starts_with("has") ? give(lua, false) : 0;
}

int findStandInMethod(lua_State* lua)
{
    if (lua_type(lua, 2) != LUA_TSTRING)
        return 0;
    lua_pushcclosure(lua, &standInMethod, 1);
    return 1;
}

/// The function runs, since it may do more than draw.
int stencil(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    skip(lua);
    const QScopedValueRollback stencilling(deviceOf(lua).isStencilling, true);
    lua_settop(lua, 1);
    lua_call(lua, 0, 0);
    return 0;
}

int setShader(lua_State* lua)
{
    lua_settop(lua, 1);
    remember(lua, "getShader", false);
    return skipUnlessReset(lua);
}

int setFullscreen(lua_State* lua)
{
    const bool isFull = lua_toboolean(lua, 1) != 0;
    lua_settop(lua, 0);
    give(lua, isFull, "desktop");
    remember(lua, "getFullscreen", false);
    if (isFull)
        skip(lua);
    return give(lua, true);
}

int refusePhysics(lua_State* lua)
{
    Love::of(lua).sandbox.stop(
        {0, QObject::tr(
                "Framewise has no love.physics, because a step inside its engine, Box2D, cannot be explained "
                "line by line. The lessons on bouncing, forces, colliding carts and billiards, and platform "
                "games do the same jobs in plain Lua.")});
}

/// Gives the table on top of the stack a function for the names that it lacks, and pops it.
void answerAnyName(Love& love, lua_CFunction finder)
{
    lua_State* lua = love.sandbox.lua();
    lua_newtable(lua);
    setMethods(lua, &love, {{"__index", finder}});
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

} // namespace

void addDecorations(Love& love)
{
    lua_State* lua = love.sandbox.lua();
    for (const char* type :
         {ShaderObject::name, CursorObject::name, VideoObject::name, ParticlesObject::name}) {
        addMethods(love, type, {});
        luaL_getmetatable(lua, type);
        lua_getfield(lua, -1, "__index");
        answerAnyName(love, &findStandInMethod);
        lua_pop(lua, 1);
    }
    // It never has a particle, so a program that waits for the last one to go does not wait for ever.
    addSettings(love, ParticlesObject::name, {{"getCount", "0"}, {"isStopped", "true"}});
    addMethods(love, ParticlesObject::name, {{"clone", &makeParticles}});
    // A video is never playing and has got far, so a program that waits for its end goes on.
    addSettings(love, VideoObject::name,
                {{"getWidth", "1"},
                 {"getHeight", "1"},
                 {"getDimensions", "1, 1"},
                 {"tell", "3600"},
                 {"getSource", "nil"}});
    addFunctions(love, "graphics",
                 {{"newShader", &makeStandIn<ShaderObject>},
                  {"setShader", &setShader},
                  {"newVideo", &makeStandIn<VideoObject>},
                  {"newParticleSystem", &makeParticles},
                  {"stencil", &stencil},
                  {"setStencilTest", &skipUnlessReset},
                  {"setColorMask", &skipUnlessReset},
                  {"setWireframe", &skip},
                  {"captureScreenshot", &skip}});
    addSettings(love, "graphics",
                {{"getShader", "nil"},
                 {"validateShader", "true"},
                 {"getStencilTest", "'always', 0"},
                 {"getColorMask", "true, true, true, true"},
                 {"isWireframe", "false"}});
    addFunctions(love, "mouse",
                 {{"newCursor", &makeStandIn<CursorObject>},
                  {"getSystemCursor", &makeStandIn<CursorObject>},
                  {"setCursor", &skipUnlessReset},
                  {"setPosition", &skip},
                  {"setX", &skip},
                  {"setY", &skip}});
    addSettings(love, "mouse",
                {{"isVisible", "true", "setVisible"},
                 {"isGrabbed", "false", "setGrabbed"},
                 {"getRelativeMode", "false", "setRelativeMode"},
                 {"getCursor", "nil"},
                 {"isCursorSupported", "true"}});
    addFunctions(love, "window",
                 {{"maximize", &skip}, {"minimize", &skip}, {"setFullscreen", &setFullscreen}});

    // A library may name its functions and never call them.
    addFunctions(love, "physics", {});
    lua_getglobal(lua, "love");
    lua_getfield(lua, -1, "physics");
    answerAnyName(love, [](lua_State* caller) {
        lua_pushvalue(caller, lua_upvalueindex(1));
        lua_pushcclosure(caller, &refusePhysics, 1);
        return 1;
    });
    lua_pop(lua, 1);
}

} // namespace framewise::love
