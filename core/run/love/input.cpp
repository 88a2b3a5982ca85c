// love.keyboard and love.mouse, and their callbacks.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// From 1; 0 for a key that is no button.
int buttonOf(const QString& key)
{
    return key.startsWith(u"mouse") ? key.mid(5).toInt() : 0;
}

QPoint pointerOf(const Love& love)
{
    return love.host.inputs().pointerAt(love.host.frame());
}

/// Empty for a key that types nothing.
QString typedBy(const QString& key, bool shifted)
{
    if (key == u"space")
        return QStringLiteral(" ");
    const QString character = key.startsWith(u"kp") ? key.mid(2) : key;
    return character.size() != 1 ? QString() : shifted ? character.toUpper() : character;
}

void press(Love& love, const QString& key, bool isRepeat)
{
    const QPoint pointer = pointerOf(love);
    if (key.startsWith(u"wheel")) {
        callBack(love, "wheelmoved", 0, key == u"wheelup" ? 1 : -1);
    } else if (const int button = buttonOf(key); button == 0) {
        callBack(love, "keypressed", key, key, isRepeat);
        const Inputs& inputs = love.host.inputs();
        const int frame = love.host.frame();
        if (const QString text =
                typedBy(key, inputs.isDown(u"lshift", frame) || inputs.isDown(u"rshift", frame));
            !text.isEmpty())
            callBack(love, "textinput", text);
    } else if (!isRepeat) {
        callBack(love, "mousepressed", pointer.x(), pointer.y(), button, false, 1);
    }
}

void release(Love& love, const QString& key)
{
    const QPoint pointer = pointerOf(love);
    if (const int button = buttonOf(key))
        callBack(love, "mousereleased", pointer.x(), pointer.y(), button, false, 1);
    else if (!key.startsWith(u"wheel"))
        callBack(love, "keyreleased", key, key);
}

/// As a usual keyboard does: after half a second, then thirty times a second.
bool repeatsAfter(int frames, double secondsPerFrame)
{
    const auto repeats = [=](int held) { return std::floor((held * secondsPerFrame - 0.5) * 30 + 1e-9); };
    return repeats(frames) >= 0 && repeats(frames) != repeats(frames - 1);
}

int isKeyDown(lua_State* lua)
{
    if (lua_istable(lua, 1)) {
        lua_settop(lua, 1);
        for (int i = 1; i < LUA_MINSTACK / 2 && lua_rawgeti(lua, 1, i) != LUA_TNIL; ++i) {
        }
        lua_pop(lua, lua_isnil(lua, -1) ? 1 : 0);
        lua_remove(lua, 1);
    }
    bool isDown = false;
    for (int argument = 1; argument <= lua_gettop(lua); ++argument)
        isDown = Love::of(lua).host.isDown(argument) || isDown;
    return give(lua, isDown);
}

int isButtonDown(lua_State* lua)
{
    const Host& host = Love::of(lua).host;
    bool isDown = false;
    for (int argument = 1; argument <= std::max(lua_gettop(lua), 1); ++argument)
        isDown =
            host.inputs().isDown(QString("mouse" + QString::number(wholeAt(lua, argument))), host.frame()) ||
            isDown;
    return give(lua, isDown);
}

int giveEmptyList(lua_State* lua)
{
    lua_newtable(lua);
    return 1;
}

} // namespace

void sendInput(Love& love)
{
    const Inputs& inputs = love.host.inputs();
    const int frame = love.host.frame();
    const QPoint pointer = pointerOf(love);
    if (const QPoint step = pointer - inputs.pointerAt(frame - 1); !step.isNull())
        callBack(love, "mousemoved", pointer.x(), pointer.y(), step.x(), step.y(), false);
    // By name, so that the order in which holds are listed does not matter. Each has its first frame.
    QMap<QString, int> now;
    QMap<QString, int> before;
    for (const Hold& hold : inputs.holds) {
        if (hold.first <= frame && frame <= hold.last)
            now[hold.key] = hold.first;
        // Set-up has no callbacks, so a key that is down from then on is pressed in frame 1.
        if (frame > 1 && hold.first < frame && frame - 1 <= hold.last)
            before[hold.key] = hold.first;
    }
    for (auto key = before.cbegin(); key != before.cend(); ++key) {
        if (!now.contains(key.key()))
            release(love, key.key());
    }
    for (auto key = now.cbegin(); key != now.cend(); ++key) {
        if (!before.contains(key.key()) || key.key().startsWith(u"wheel"))
            press(love, key.key(), false);
        else if (love.device.keysRepeat && repeatsAfter(frame - *key, love.host.secondsPerFrame()))
            press(love, key.key(), true);
    }
}

void addInput(Love& love)
{
    using L = lua_State;
    addFunctions(love, "keyboard",
                 {{"isDown", &isKeyDown},
                  {"isScancodeDown", &isKeyDown},
                  {"setTextInput", &doNothing},
                  {"hasKeyRepeat", [](L* lua) { return give(lua, deviceOf(lua).keysRepeat); }},
                  {"setKeyRepeat", [](L* lua) {
                       deviceOf(lua).keysRepeat = lua_toboolean(lua, 1) != 0;
                       return 0;
                   }}});
    addFunctions(
        love, "mouse",
        {{"isDown", &isButtonDown},
         {"getX", [](L* lua) { return give(lua, pointerOf(Love::of(lua)).x()); }},
         {"getY", [](L* lua) { return give(lua, pointerOf(Love::of(lua)).y()); }},
         {"getPosition",
          [](L* lua) { return give(lua, pointerOf(Love::of(lua)).x(), pointerOf(Love::of(lua)).y()); }},
         {"isVisible", [](L* lua) { return give(lua, true); }}});
    addFunctions(love, "joystick", {{"getJoysticks", &giveEmptyList}, {"getJoystickCount", [](L* lua) {
                                                                           return give(lua, 0);
                                                                       }}});
    addFunctions(love, "touch", {{"getTouches", &giveEmptyList}});
}

} // namespace framewise::love
