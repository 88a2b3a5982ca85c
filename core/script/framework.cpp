#include "core/script/framework.h"

namespace framewise {

const Framework& Framework::script()
{
    using enum Phase;
    static const Framework framework{.setUp = {TopLevel, Statements}, .frame = {Statements, PlainUpdate}};
    return framework;
}

const Framework& Framework::ownLoop()
{
    using enum Phase;
    static const Framework framework{
        .setUp = {Resume, Statements}, .frame = {Statements, Resume}, .ownsLoop = true};
    return framework;
}

const Framework& Framework::scriptWithLove()
{
    using enum Phase;
    static const Framework framework{
        .setUp = {Configure, TopLevel, Load, Statements},
        .frame = {Statements, Events, PlainUpdate, Draw},
        .library = QStringLiteral("love"),
        .hasScreen = true,
        .hasEvents = true,
        .keyCallbacks = {"keypressed", "keyreleased", "textinput"},
        .keyboard = {"keyboard", "love.keyboard"},
        .mouse = {"mouse", "love.mouse", "mousepressed", "mousereleased", "mousemoved", "wheelmoved"}};
    return framework;
}

const Framework& Framework::love()
{
    static const Framework framework = [] {
        Framework game = scriptWithLove();
        game.frame = {Phase::Statements, Phase::Events, Phase::Update, Phase::Draw};
        game.update = "love.update";
        game.fps = 60;
        game.window = {800, 600};
        game.givesTimeStep = game.isLuaJit = true;
        return game;
    }();
    return framework;
}

} // namespace framewise
