// love.graphics: fonts and text.

#include "core/run/love/api.h"
#include "core/screen/gamefont.h"

#include <cstring>

namespace framewise::love {
namespace {

constexpr int usualFontSize = 12;

int makeFont(lua_State* lua, const QString& path, int size)
{
    constexpr int largest = 500;
    if (size < 1 || size > largest)
        fail(lua, QObject::tr("A font's size can be from 1 to 500."));
    const int font = loaded(lua, [&](Media& media) { return media.loadFont(path, size); });
    return giveNew<FontObject>(lua, {{}, font, 1, deviceOf(lua).style.filter});
}

int newFont(lua_State* lua)
{
    const bool hasPath = lua_type(lua, 1) == LUA_TSTRING;
    const int sizeIndex = hasPath ? 2 : 1;
    return makeFont(lua, hasPath ? textAt(lua, 1) : QString(), wholeAt(lua, sizeIndex, usualFontSize));
}

int newImageFont(lua_State* lua)
{
    const QString letters = textAt(lua, 2).left(limits::pictureSide);
    const int spacing = std::clamp(wholeAt(lua, 3, 0), -1000, 1000);
    const Filter filter = makeImage(lua, 1).filter;
    const std::shared_ptr<const Texture> picture = textureOfImage(lua, lua_gettop(lua));
    Sandbox::of(lua).charge(picture->pixels.size() / 4);
    const int font =
        loaded(lua, [&](Media& media) { return media.loadPictureFont(*picture, letters, spacing); });
    return giveNew<FontObject>(lua, {{}, font, 1, filter});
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

/// Text with colours of its own, if any.
struct Words {
    std::vector<Tint> tints;
    QByteArray text;

    /// The tints and then the text, as the bytes of a shape's detail.
    QByteArray packed() const
    {
        return QByteArray(reinterpret_cast<const char*>(tints.data()),
                          static_cast<qsizetype>(tints.size() * sizeof(Tint))) +
               text;
    }
};

/// From a string, a number, or a table of colours and those.
Words wordsAt(lua_State* lua, int index)
{
    constexpr qsizetype longest = 20'000;
    Words words;
    int letters = 0;
    const auto append = [&](int piece) {
        luaL_argexpected(lua, lua_isstring(lua, piece) != 0, index, "string");
        const QByteArrayView text(
            pushText(lua, piece).substr(0, static_cast<std::size_t>(longest - words.text.size())));
        Sandbox::of(lua).charge(10 + 20 * text.size());
        letters += static_cast<int>(std::ranges::count_if(
            text, [](char byte) { return (static_cast<uchar>(byte) & 0xC0U) != 0x80U; }));
        words.text += text;
        lua_pop(lua, 1);
    };
    if (!lua_istable(lua, index)) {
        append(index);
        return words;
    }
    for (int i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; ++i, lua_pop(lua, 1)) {
        Sandbox::of(lua).charge(10);
        if (lua_istable(lua, -1))
            words.tints.push_back({letters, colourAt(lua, lua_gettop(lua))});
        else
            append(lua_gettop(lua));
    }
    lua_pop(lua, 1);
    return words;
}

/// How words are set, apart from their font.
struct Typesetting {
    Affine placement;
    double limit = std::numeric_limits<double>::infinity();
    DrawnBase::Align align = DrawnBase::Align::Left;
    int tintCount = 0;
};

/// Takes the width to wrap at, and the alignment after it.
void readWrapping(lua_State* lua, int first, Typesetting& setting)
{
    setting.limit = luaL_checknumber(lua, first);
    setting.align =
        static_cast<DrawnBase::Align>(wordAt(lua, first + 1, {"left", "center", "right", "justify"}, true));
}

DrawnBase shapeOfText(lua_State* lua, const FontObject& font, const Typesetting& setting)
{
    DrawnBase shape = Love::of(lua).styled(DrawnBase::Kind::Text);
    shape.medium = font.font;
    shape.smooth = font.filter.isSmooth;
    shape.extent = {setting.limit, font.lineHeight};
    shape.align = setting.align;
    shape.tintCount = setting.tintCount;
    shape.transform = shape.transform * setting.placement;
    return shape;
}

/// `print`, or with a width and an alignment, `printf`.
template <bool Wraps>
int print(lua_State* lua)
{
    Love& love = Love::of(lua);
    const Words words = wordsAt(lua, 1);
    const FontObject* font = maybe<FontObject>(lua, 2);
    const int first = font ? 3 : 2;
    if (!font && !love.device.style.font)
        lua_pop(lua, getFont(lua));
    const auto [placement, position] = placementAt(lua, first, Wraps ? 2 : 0);
    Typesetting setting{.placement = placement, .tintCount = static_cast<int>(words.tints.size())};
    if (Wraps)
        readWrapping(lua, first + (maybe<TransformObject>(lua, first) ? 1 : 2), setting);
    const QByteArray detail = words.packed();
    love.add(shapeOfText(lua, font ? *font : *love.device.style.font, setting), position,
             std::as_bytes(std::span(detail)));
    return 0;
}

/// Its content is a list of strings, each a `Typesetting`'s bytes and then a shape's detail.
struct TextObject : ScriptObject {
    static constexpr const char* name = "Text";
};

const FontObject& fontOfText(lua_State* lua)
{
    giveMaterial<TextObject>(lua);
    const FontObject& font = object<FontObject>(lua, -1);
    lua_pop(lua, 1);
    return font;
}

/// Pushes the first argument's piece of this number, and gives its shape and its detail; nothing if it has
/// none.
std::optional<std::pair<DrawnBase, std::span<const std::byte>>> pushPiece(lua_State* lua, int number,
                                                                          const Affine& outer = {})
{
    const FontObject& font = fontOfText(lua);
    lua_getiuservalue(lua, 1, OwnContent);
    if (lua_rawgeti(lua, -1, number) == LUA_TNIL)
        return std::nullopt;
    const std::string_view piece = checkText(lua, -1);
    Sandbox::of(lua).charge(20 * std::ssize(piece.substr(sizeof(Typesetting))));
    Typesetting setting;
    std::memcpy(static_cast<void*>(&setting), piece.data(), sizeof(setting));
    setting.placement = outer * setting.placement;
    return std::pair(shapeOfText(lua, font, setting),
                     std::as_bytes(std::span(piece)).subspan(sizeof(setting)));
}

int clearText(lua_State* lua)
{
    object<TextObject>(lua, 1);
    lua_newtable(lua);
    lua_setiuservalue(lua, 1, OwnContent);
    return 0;
}

/// `add`, `addf`, `set` and `setf`.
template <bool Replaces, bool Wraps>
int addPiece(lua_State* lua)
{
    object<TextObject>(lua, 1);
    if (Replaces)
        clearText(lua);
    if (Replaces && lua_isnoneornil(lua, 2))
        return 0;
    const Words words = wordsAt(lua, 2);
    Typesetting setting{.placement = Replaces ? Affine() : placementAt(lua, Wraps ? 5 : 3).first,
                        .tintCount = static_cast<int>(words.tints.size())};
    if (Wraps)
        readWrapping(lua, 3, setting);
    const QByteArray piece =
        QByteArray(reinterpret_cast<const char*>(&setting), sizeof(setting)) + words.packed();
    lua_getiuservalue(lua, 1, OwnContent);
    const auto number = static_cast<lua_Integer>(lua_rawlen(lua, -1)) + 1;
    lua_pushlstring(lua, piece.constData(), static_cast<std::size_t>(piece.size()));
    lua_rawseti(lua, -2, number);
    return Replaces ? 0 : give(lua, number);
}

int newText(lua_State* lua)
{
    object<FontObject>(lua, 1);
    make<TextObject>(lua);
    lua_insert(lua, 1);
    setMaterial<TextObject, &object<FontObject>>(lua);
    lua_remove(lua, 2);
    addPiece<true, false>(lua);
    lua_settop(lua, 1);
    return 1;
}

/// The size in pixels of the piece that the second argument names, or else of the last piece.
QSize sizeOfText(lua_State* lua)
{
    const double lineHeight = fontOfText(lua).lineHeight;
    const int given = wholeAt(lua, 2, 0);
    lua_getiuservalue(lua, 1, OwnContent);
    const auto piece = pushPiece(lua, given > 0 ? given : static_cast<int>(lua_rawlen(lua, -1)));
    if (!piece)
        return {0, 0};
    const Drawn shape = Unpacker(Love::of(lua).media).shapeOf(piece->first, piece->second, nullptr);
    const auto whole = [](double length) { return static_cast<int>(std::fmin(std::fmax(length, 0), 1e9)); };
    return {whole(shape.box.width()),
            whole(shape.lines.back().corner.y() + shape.font->height() * lineHeight + 0.5)};
}

const GameFont& fontOf(lua_State* lua)
{
    return *Love::of(lua).media.font(object<FontObject>(lua, 1).font);
}

QString measuredText(lua_State* lua)
{
    return QString::fromUtf8(wordsAt(lua, 2).text);
}

int getWrap(lua_State* lua)
{
    auto lines = fontOf(lua).wrap(measuredText(lua), luaL_checknumber(lua, 3));
    int widest = 0;
    lua_newtable(lua);
    for (auto& [firstLetter, line] : lines) {
        addToList(lua, line);
        while (line.endsWith(u' '))
            line.chop(1);
        widest = std::max(widest, fontOf(lua).width(line));
    }
    give(lua, widest);
    lua_insert(lua, -2);
    return 2;
}

} // namespace

bool drawText(lua_State* lua)
{
    if (!maybe<TextObject>(lua, 1))
        return false;
    const auto [placement, position] = placementAt(lua, 2);
    for (int number = 1; const auto piece = pushPiece(lua, number, placement); ++number, lua_settop(lua, 1))
        Love::of(lua).add(piece->first, position, piece->second);
    return true;
}

void addText(Love& love)
{
    addFunctions(love, "graphics",
                 {{"print", &print<false>},
                  {"printf", &print<true>},
                  {"newFont", &newFont},
                  {"newImageFont", &newImageFont},
                  {"newText", &newText},
                  {"getFont", &getFont},
                  {"setFont",
                   [](L* lua) {
                       lua_settop(lua, 1);
                       useFont(lua);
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
                 }},
                {"getFilter", [](L* lua) { return giveFilter(lua, object<FontObject>(lua, 1).filter); }},
                {"setFilter", [](L* lua) { object<FontObject>(lua, 1).filter = filterAt(lua, 2); }}});
    addSettings(love, FontObject::name, {{"getDPIScale", "1"}, {"hasGlyphs", "true"}});
    addIgnored(love, FontObject::name, {"setFallbacks"});
    addMethods(love, TextObject::name,
               {{"add", &addPiece<false, false>},
                {"addf", &addPiece<false, true>},
                {"set", &addPiece<true, false>},
                {"setf", &addPiece<true, true>},
                {"clear", &clearText},
                {"setFont", &setMaterial<TextObject, &object<FontObject>>},
                {"getFont", &giveMaterial<TextObject>},
                {"getWidth", [](L* lua) { return give(lua, sizeOfText(lua).width()); }},
                {"getHeight", [](L* lua) { return give(lua, sizeOfText(lua).height()); }},
                {"getDimensions", [](L* lua) { return giveSize(lua, sizeOfText(lua)); }}});
}

} // namespace framewise::love
