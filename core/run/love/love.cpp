#include "core/run/love/love.h"

#include "core/run/love/api.h"
#include "core/run/love/names.h"

namespace framewise::love {
namespace {

void listNames(lua_State* lua, const QString& prefix, QStringList& names)
{
    names << prefix;
    for (lua_pushnil(lua); lua_istable(lua, -2) && lua_next(lua, -2) != 0; lua_pop(lua, 1))
        listNames(lua, prefix + u'.' + QString::fromLatin1(lua_tostring(lua, -2)), names);
    lua_pop(lua, lua_isnil(lua, -1) ? 1 : 0);
}

} // namespace

Love::Love(Sandbox& ownSandbox, Host& ownHost, Chunks& ownChunks, Recorder& recorder)
    : Display(ownSandbox, ownHost, ownChunks, recorder)
{
    lua_State* lua = sandbox.lua();
    if (chunks.project()->dialect().isLuaJit)
        imitateLuaJit(*this);
    addToLibrary(*this, "love", {});
    lua_getglobal(lua, "love");
    m_table = luaL_ref(lua, LUA_REGISTRYINDEX);
    for (const auto addModule : {&addStyle, &addShapes, &addTextures, &addPixels, &addBatches, &addMeshes,
                                 &addGeometry, &addText, &addInput, &addAudio, &addSoundData, &addMath,
                                 &addFiles, &addFileObjects, &addSystem, &addEvents, &addDecorations})
        addModule(*this);
}

const QStringList& allNames()
{
    static const QStringList all = [] {
        Sandbox box;
        const Inputs none;
        Host host(box, none, 0);
        Chunks chunks(box, std::make_shared<Project>(QString()));
        Recorder recorder(box, chunks);
        const Love love(box, host, chunks, recorder);
        QStringList names;
        lua_getglobal(box.lua(), "love");
        listNames(box.lua(), QStringLiteral("love"), names);
        for (const char* callback : {"load", "update", "draw", "keypressed", "keyreleased", "textinput",
                                     "mousepressed", "mousereleased", "mousemoved", "wheelmoved"})
            names << "love." + QString::fromLatin1(callback);
        names.removeIf([](const QString& name) {
            return name.startsWith(u"love.handlers.") || name == u"love.physics";
        });
        names.sort();
        return names;
    }();
    return all;
}

bool Love::pushCallback(const char* name) const
{
    lua_State* lua = sandbox.lua();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_table);
    const bool exists = lua_getfield(lua, -1, name) != LUA_TNIL;
    lua_remove(lua, -2);
    lua_pop(lua, exists ? 0 : 1);
    return exists;
}

std::optional<Problem> Love::run(Framework::Phase phase)
{
    lua_State* lua = sandbox.lua();
    lua_pushcfunction(lua, &runPhase);
    lua_pushlightuserdata(lua, this);
    lua_pushinteger(lua, static_cast<int>(phase));
    return sandbox.call(2, 0);
}

int Love::runPhase(lua_State* lua)
{
    Love& self = *static_cast<Love*>(lua_touserdata(lua, 1));
    using Phase = Framework::Phase;
    switch (static_cast<Phase>(lua_tointeger(lua, 2))) {
    case Phase::Configure: self.configure(); break;
    case Phase::Load:
        if (self.pushCallback("load")) {
            lua_newtable(lua);
            lua_call(lua, 1, 0);
        }
        if (self.pushCallback("run"))
            self.host.noteSkipped(
                QObject::tr("love.run is not used: Framewise calls love.update and love.draw itself."));
        break;
    case Phase::Events:
        sendEvents(self);
        sendInput(self);
        break;
    case Phase::Update: callBack(self, "update", self.host.secondsPerFrame()); break;
    default: self.draw();
    }
    return 0;
}

void Love::configure()
{
    if (sandbox.isLuaJit)
        sandbox.extendBudget(limits::largeSetUpShare);
    const QString file = QStringLiteral("conf.lua");
    if (!chunks.project()->hasModule(file))
        return;
    lua_State* lua = sandbox.lua();
    chunks.pushFile(file);
    lua_call(lua, 0, 0);
    lua_newtable(lua);
    const int settings = lua_gettop(lua);
    for (const char* part : {"audio", "modules", "window"}) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, settings, part);
    }
    const int window = lua_gettop(lua);
    setField(lua, "width", device.window.width());
    setField(lua, "height", device.window.height());
    if (pushCallback("conf")) {
        lua_pushvalue(lua, settings);
        lua_call(lua, 1, 0);
    }
    lua_settop(lua, window);
    if (lua_getfield(lua, settings, "window") != LUA_TTABLE)
        return;
    lua_getfield(lua, window + 1, "width");
    lua_getfield(lua, window + 1, "height");
    resizeWindow(*this, lua_tonumber(lua, -2), lua_tonumber(lua, -1));
}

void Love::draw()
{
    if (ProbeListener* listener = chunks.listener())
        listener->drawingStarts();
    device.transform = {};
    DrawnBase wipe = styled(DrawnBase::Kind::Clear);
    wipe.colour = device.style.background;
    add(wipe, {});
    callBack(*this, "draw");
    if (device.style.canvas)
        fail(sandbox.lua(), QObject::tr("The frame ends while drawing goes to a canvas. "
                                        "Call love.graphics.setCanvas() first."));
}

} // namespace framewise::love
