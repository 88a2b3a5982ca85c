// love.window, love.timer, love.event and love.system. The window is the stage, and time is the frame's.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// The same everywhere, so that a run is.
constexpr QSize desktop(1280, 720);

int giveSize(lua_State* lua, QSize size)
{
    return give(lua, size.width(), size.height());
}

int windowSize(lua_State* lua)
{
    return giveSize(lua, deviceOf(lua).window);
}

int setMode(lua_State* lua)
{
    if (!lua_istable(lua, 1))
        resizeWindow(Love::of(lua), luaL_checknumber(lua, 1), luaL_checknumber(lua, 2));
    return give(lua, true);
}

int getMode(lua_State* lua)
{
    windowSize(lua);
    lua_newtable(lua);
    for (const char* flag : {"fullscreen", "resizable", "borderless", "highdpi"})
        setField(lua, flag, false);
    setField(lua, "vsync", 1);
    return 3;
}

int quit(lua_State* lua)
{
    Love& love = Love::of(lua);
    if (lua_gettop(lua) > 0 && lua_type(lua, -1) == LUA_TSTRING && checkText(lua, -1) == "restart")
        love.host.noteSkipped(QObject::tr("A program cannot restart itself here, so it quits instead."));
    love.device.quitFrame = love.host.frame();
    love.host.raise({love.host.frame(), QStringLiteral("quit"), {}});
    return 0;
}

int giveOne(lua_State* lua)
{
    return give(lua, 1);
}

int giveTrue(lua_State* lua)
{
    return give(lua, true);
}

int giveStep(lua_State* lua)
{
    const Host& host = Love::of(lua).host;
    return give(lua, host.frame() == 0 ? 0 : host.secondsPerFrame());
}

int giveRate(lua_State* lua)
{
    const Host& host = Love::of(lua).host;
    return give(lua, host.frame() == 0 ? 0 : std::round(1 / host.secondsPerFrame()));
}

} // namespace

void resizeWindow(Love& love, double width, double height)
{
    const auto side = [&love](double given, int whole) {
        if (!(given >= 0 && given <= limits::pictureSide))
            fail(love.sandbox.lua(),
                 QObject::tr("A side of a window or a canvas can have from 1 to 4,096 pixels."));
        return given < 1 ? whole : static_cast<int>(given);
    };
    love.device.window = {side(width, desktop.width()), side(height, desktop.height())};
}

void addSystem(Love& love)
{
    using L = lua_State;
    addFunctions(love, "",
                 {{"getVersion", [](L* lua) { return give(lua, 11, 4, 0, "Mysterious Mysteries"); }}});
    addFunctions(love, "graphics",
                 {{"getWidth", [](L* lua) { return give(lua, deviceOf(lua).window.width()); }},
                  {"getHeight", [](L* lua) { return give(lua, deviceOf(lua).window.height()); }},
                  {"getDimensions", &windowSize},
                  {"getDPIScale", &giveOne},
                  {"isActive", &giveTrue}});
    addFunctions(love, "window",
                 {{"setMode", &setMode},
                  {"updateMode", &setMode},
                  {"getMode", &getMode},
                  {"getDPIScale", &giveOne},
                  {"hasFocus", &giveTrue},
                  {"setTitle", &doNothing},
                  {"setVSync", &doNothing},
                  {"setPosition", &doNothing},
                  {"getFullscreen", [](L* lua) { return give(lua, false, "desktop"); }},
                  {"getDesktopDimensions", [](L* lua) { return giveSize(lua, desktop); }}});
    addFunctions(love, "timer",
                 {{"getTime", [](L* lua) { return give(lua, Love::of(lua).host.seconds()); }},
                  {"getDelta", &giveStep},
                  {"getAverageDelta", &giveStep},
                  {"getFPS", &giveRate},
                  {"sleep", &doNothing}});
    addFunctions(love, "event", {{"quit", &quit}, {"push", [](L* lua) {
                                                       wordAt(lua, 1, {"quit"});
                                                       return quit(lua);
                                                   }}});
    addFunctions(love, "system", {{"getOS", [](L* lua) { return give(lua, "Linux"); }}});
}

} // namespace framewise::love
