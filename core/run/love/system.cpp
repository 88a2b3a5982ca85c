// love.window, love.timer and love.system. The window is the stage, and time is the frame's.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// The desktop has this size in pixels on every computer, so that a run is the same on all of them.
constexpr QSize desktop(1280, 720);

int windowSize(lua_State* lua)
{
    return giveSize(lua, deviceOf(lua).window);
}

int windowWidth(lua_State* lua)
{
    return give(lua, deviceOf(lua).window.width());
}

int windowHeight(lua_State* lua)
{
    return give(lua, deviceOf(lua).window.height());
}

int setMode(lua_State* lua)
{
    if (!lua_istable(lua, 1))
        resizeWindow(Love::of(lua), luaL_checknumber(lua, 1), luaL_checknumber(lua, 2));
    remember(lua, "mode", false);
    return give(lua, true);
}

int getMode(lua_State* lua)
{
    const bool hasFlags = recall(lua, "mode", false) > 0 && lua_istable(lua, -1);
    const int flags = lua_gettop(lua);
    windowSize(lua);
    lua_newtable(lua);
    const auto setFlag = [&](const char* name, const auto& usual) {
        if (!hasFlags || lua_getfield(lua, flags, name) == LUA_TNIL) {
            lua_pop(lua, hasFlags ? 1 : 0);
            give(lua, usual);
        }
        lua_setfield(lua, -2, name);
    };
    for (const char* name : {"fullscreen", "resizable", "borderless", "highdpi"})
        setFlag(name, false);
    for (const char* name : {"vsync", "display", "minwidth", "minheight"})
        setFlag(name, 1);
    for (const char* name : {"msaa", "x", "y"})
        setFlag(name, 0);
    setFlag("centered", true);
    setFlag("fullscreentype", "desktop");
    setFlag("refreshrate", 60);
    return 3;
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

int giveArguments(lua_State* lua)
{
    return lua_gettop(lua);
}

int showMessageBox(lua_State* lua)
{
    Love::of(lua).host.noteSkipped(
        QObject::tr("A message box is not shown. It says: %1").arg(textAt(lua, 2).left(200)));
    return lua_istable(lua, 3) ? give(lua, 1) : give(lua, true);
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
    lua_State* state = love.sandbox.lua();
    lua_getglobal(state, "love");
    setField(state, "_os", "Linux");
    setField(state, "_version", "11.4");
    setField(state, "_version_major", 11);
    setField(state, "_version_minor", 4);
    setField(state, "_version_revision", 0);
    lua_pop(state, 1);
    const auto isCompatible = [](L* lua) { return give(lua, textAt(lua, 1).section(u'.', 0, 0) == u"11"); };
    addFunctions(love, "", {{"isVersionCompatible", isCompatible}});
    addSettings(love, "",
                {{"getVersion", "11, 4, 0, 'Mysterious Mysteries'"},
                 {"hasDeprecationOutput", "true", "setDeprecationOutput"}});

    addFunctions(love, "graphics",
                 {{"getWidth", &windowWidth},
                  {"getHeight", &windowHeight},
                  {"getDimensions", &windowSize},
                  {"getPixelWidth", &windowWidth},
                  {"getPixelHeight", &windowHeight},
                  {"getPixelDimensions", &windowSize}});
    addSettings(love, "graphics",
                {{"getDPIScale", "1"},
                 {"isActive", "true"},
                 {"isCreated", "true"},
                 {"isGammaCorrect", "false"},
                 {"getRendererInfo", "'Framewise', '1', 'Framewise', 'Framewise'"},
                 {"getSupported", "{clampzero = true, lighten = true, fullnpot = true}"},
                 {"getCanvasFormats", "{normal = true, rgba8 = true}"},
                 {"getImageFormats", "{rgba8 = true}"},
                 {"getSystemLimits",
                  "{texturesize = 4096, pointsize = 64, multicanvas = 1, canvasmsaa = 0, anisotropy = 1}"},
                 {"getStats", "{drawcalls = 0, drawcallsbatched = 0, canvasswitches = 0, shaderswitches = 0, "
                              "texturememory = 0, images = 0, canvases = 0, fonts = 0}"}});
    addIgnored(love, "graphics", {"present", "flushBatch", "discard", "setDepthMode", "setMeshCullMode"});

    addFunctions(love, "window",
                 {{"setMode", &setMode},
                  {"updateMode", &setMode},
                  {"getMode", &getMode},
                  {"toPixels", &giveArguments},
                  {"fromPixels", &giveArguments},
                  {"showMessageBox", &showMessageBox},
                  {"getSafeArea",
                   [](L* lua) {
                       give(lua, 0, 0);
                       return 2 + windowSize(lua);
                   }},
                  {"getDesktopDimensions", [](L* lua) { return giveSize(lua, desktop); }}});
    addSettings(love, "window",
                {{"getTitle", "'Untitled'", "setTitle"},
                 {"getVSync", "1", "setVSync"},
                 {"getPosition", "0, 0, 1", "setPosition"},
                 {"getIcon", "nil", "setIcon"},
                 {"isDisplaySleepEnabled", "false", "setDisplaySleepEnabled"},
                 {"getFullscreen", "false, 'desktop'"},
                 {"getFullscreenModes", "{{width = 1280, height = 720}}"},
                 {"getDisplayCount", "1"},
                 {"getDisplayName", "'Framewise'"},
                 {"getDisplayOrientation", "'landscape'"},
                 {"getDPIScale", "1"},
                 {"hasFocus", "true"},
                 {"hasMouseFocus", "true"},
                 {"isOpen", "true"},
                 {"isVisible", "true"},
                 {"isMaximized", "false"},
                 {"isMinimized", "false"}});
    addIgnored(love, "window", {"restore", "requestAttention"});

    addFunctions(love, "timer",
                 {{"getTime", [](L* lua) { return give(lua, Love::of(lua).host.seconds()); }},
                  {"getDelta", &giveStep},
                  {"getAverageDelta", &giveStep},
                  {"step", &giveStep},
                  {"getFPS", &giveRate},
                  {"sleep", &doNothing}});
    // The clipboard is the run's own.
    addSettings(love, "system",
                {{"getOS", "'Linux'"},
                 {"getProcessorCount", "1"},
                 {"getPowerInfo", "'nobattery'"},
                 {"getClipboardText", "''", "setClipboardText"},
                 {"openURL", "false"},
                 {"hasBackgroundMusic", "false"}});
    addIgnored(love, "system", {"vibrate"});
    addSettings(love, "keyboard", {{"hasScreenKeyboard", "false"}});
    addSettings(love, "joystick", {{"setGamepadMapping", "true"}, {"saveGamepadMappings", "''"}});
    addIgnored(love, "joystick", {"loadGamepadMappings"});
}

} // namespace framewise::love
