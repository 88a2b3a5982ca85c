// love.graphics: fonts and text.

#include "core/run/love/api.h"
#include "core/screen/gamefont.h"

namespace framewise::love {
namespace {

constexpr int usualFontSize = 12;

int makeFont(lua_State* lua, const QString& path, int size)
{
    constexpr int largest = 500;
    if (size < 1 || size > largest)
        fail(lua, QObject::tr("A font's size can be from 1 to 500."));
    const int font = loaded(lua, [&](Media& media) { return media.loadFont(path, size); });
    make<FontObject>(lua, {{}, font, 1, deviceOf(lua).style.smoothTextures});
    return 1;
}

int newFont(lua_State* lua)
{
    const bool hasPath = lua_type(lua, 1) == LUA_TSTRING;
    const int sizeIndex = hasPath ? 2 : 1;
    return makeFont(lua, hasPath ? textAt(lua, 1) : QString(),
                    lua_isnoneornil(lua, sizeIndex) ? usualFontSize : wholeAt(lua, sizeIndex));
}

/// Sets the font on top of the stack, and leaves it there.
int useFont(lua_State* lua)
{
    Love& love = Love::of(lua);
    const FontObject* font = &object<FontObject>(lua, lua_gettop(lua));
    lua_pushvalue(lua, -1);
    love.hold(Love::Held::Font);
    love.device.style.font = font;
    return 1;
}

int getFont(lua_State* lua)
{
    const Love& love = Love::of(lua);
    if (love.device.style.font)
        love.pushHeld(Love::Held::Font);
    else
        makeFont(lua, {}, usualFontSize);
    return useFont(lua);
}

/// Makes the argument a string, if it is a number or a table of colours and strings.
std::string_view wordsAt(lua_State* lua, int index)
{
    constexpr std::size_t longest = 20'000;
    if (lua_istable(lua, index)) {
        const int top = lua_gettop(lua);
        lua_pushliteral(lua, "");
        for (int i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; ++i, lua_settop(lua, top + 1)) {
            Sandbox::of(lua).charge(10);
            if (lua_istable(lua, -1))
                continue;
            pushText(lua, -1);
            lua_remove(lua, -2);
            lua_concat(lua, 2);
        }
        lua_copy(lua, top + 1, index);
        lua_settop(lua, top);
        Love::of(lua).host.noteSkipped(QObject::tr("Text of several colours is drawn in one."));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        pushText(lua, index);
        lua_replace(lua, index);
    }
    const std::string_view words = checkText(lua, index).substr(0, longest);
    Sandbox::of(lua).charge(20 * std::ssize(words));
    return words;
}

/// `print`, or with a width and an alignment, `printf`.
template <bool Wraps>
int print(lua_State* lua)
{
    Love& love = Love::of(lua);
    const std::string_view words = wordsAt(lua, 1);
    const FontObject* font = maybe<FontObject>(lua, 2);
    const int first = font ? 3 : 2;
    if (!font && !love.device.style.font)
        lua_pop(lua, getFont(lua));
    font = font ? font : love.device.style.font;
    Mark mark = love.recorder.markFor(Mark::Kind::Text);
    mark.medium = font->font;
    mark.smooth = font->smooth;
    mark.extent = {Wraps ? luaL_checknumber(lua, first + 2) : std::numeric_limits<double>::infinity(),
                   font->lineHeight};
    if (Wraps)
        mark.align = static_cast<Mark::Align>(
            wordAt(lua, first + 3, {"left", "center", "right", "justify"}, true) % 3);
    const auto [transform, position] = placementAt(lua, first, Wraps ? 2 : 0);
    mark.transform = transform;
    love.recorder.add(mark, position, std::as_bytes(std::span(words)));
    return 0;
}

const GameFont& fontOf(lua_State* lua)
{
    return *Love::of(lua).media.font(object<FontObject>(lua, 1).font);
}

QString measuredText(lua_State* lua)
{
    return QString::fromUtf8(QByteArrayView(wordsAt(lua, 2)));
}

int getWrap(lua_State* lua)
{
    const QStringList lines = fontOf(lua).wrap(measuredText(lua), luaL_checknumber(lua, 3));
    int widest = 0;
    lua_newtable(lua);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QString inked = lines[i];
        while (inked.endsWith(u' '))
            inked.chop(1);
        widest = std::max(widest, fontOf(lua).width(inked));
        give(lua, lines[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    give(lua, widest);
    lua_insert(lua, -2);
    return 2;
}

} // namespace

void addText(Love& love)
{
    using L = lua_State;
    addFunctions(love, "graphics",
                 {{"print", &print<false>},
                  {"printf", &print<true>},
                  {"newFont", &newFont},
                  {"getFont", &getFont},
                  {"setFont",
                   [](L* lua) {
                       lua_settop(lua, 1);
                       return useFont(lua) - 1;
                   }},
                  {"setNewFont", [](L* lua) {
                       newFont(lua);
                       return useFont(lua);
                   }}});
    addMethods(love, FontObject::name,
               {{"getWidth", [](L* lua) { return give(lua, fontOf(lua).width(measuredText(lua))); }},
                {"getHeight", [](L* lua) { return give(lua, fontOf(lua).height()); }},
                {"getAscent", [](L* lua) { return give(lua, fontOf(lua).ascent()); }},
                {"getBaseline", [](L* lua) { return give(lua, fontOf(lua).ascent()); }},
                {"getDescent", [](L* lua) { return give(lua, fontOf(lua).descent()); }},
                {"getWrap", &getWrap},
                {"getLineHeight", [](L* lua) { return give(lua, object<FontObject>(lua, 1).lineHeight); }},
                {"setLineHeight",
                 [](L* lua) {
                     object<FontObject>(lua, 1).lineHeight = static_cast<float>(luaL_checknumber(lua, 2));
                     return 0;
                 }},
                {"setFilter", [](L* lua) {
                     object<FontObject>(lua, 1).smooth = wordAt(lua, 2, {"linear", "nearest"}) == 0;
                     return 0;
                 }}});
}

} // namespace framewise::love
