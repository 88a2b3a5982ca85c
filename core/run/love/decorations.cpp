// What only changes how a program looks. These calls are skipped, and the first one gives a notice.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

struct ShaderObject : ScriptObject {
    static constexpr const char* name = "Shader";
};
struct CursorObject : ScriptObject {
    static constexpr const char* name = "Cursor";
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
    make<Object>(lua);
    return 1;
}

int anyMethod(lua_State* lua)
{
    lua_pushcfunction(lua, [](lua_State* caller) { return give(caller, 0); });
    return 1;
}

} // namespace

void addDecorations(Love& love)
{
    lua_State* lua = love.sandbox.lua();
    for (const char* type : {ShaderObject::name, CursorObject::name, ParticlesObject::name}) {
        addMethods(love, type, {});
        luaL_getmetatable(lua, type);
        lua_pushcfunction(lua, &anyMethod);
        lua_setfield(lua, -2, "__index");
        lua_pop(lua, 1);
    }
    addFunctions(love, "graphics",
                 {{"newShader", &makeStandIn<ShaderObject>},
                  {"setShader", &skipUnlessReset},
                  {"getShader",
                   [](lua_State* caller) {
                       lua_pushnil(caller);
                       return 1;
                   }},
                  {"newParticleSystem", &makeStandIn<ParticlesObject>},
                  {"stencil", &skip},
                  {"setStencilTest", &skipUnlessReset},
                  {"setColorMask", &skipUnlessReset},
                  {"setWireframe", &skip},
                  {"captureScreenshot", &skip}});
    addFunctions(love, "mouse",
                 {{"newCursor", &makeStandIn<CursorObject>},
                  {"getSystemCursor", &makeStandIn<CursorObject>},
                  {"setCursor", &skipUnlessReset},
                  {"setVisible", &skip},
                  {"setGrabbed", &skip}});
    addFunctions(love, "window", {{"setFullscreen", &skip}, {"setIcon", &skip}, {"maximize", &skip}});
}

} // namespace framewise::love
