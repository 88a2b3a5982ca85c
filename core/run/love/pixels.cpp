// love.image. A picture from a file stays in `Media` until the program changes it.

#include "core/run/love/api.h"

#include <QRegularExpression>

#include <cstring>

namespace framewise::love {
namespace {

/// One that is read from a canvas has no pixels, and a copy of that canvas as its material.
struct ImageDataObject : ScriptObject {
    static constexpr const char* name = "ImageData";
    QSize size;
    /// Its number in `Media`; none if it has `Pixels` of its own.
    int texture = none;
};

constexpr qsizetype pixelBytes = 4;

/// The pixels of the object at a stack index, or null if it has none of its own.
Pixels* ownPixels(lua_State* lua, int index)
{
    return static_cast<Pixels*>(contentAt(lua, index));
}

/// A canvas is painted only when it is shown, so the run cannot know its pixels.
void refuseCanvasData(lua_State* lua, int index)
{
    if (object<ImageDataObject>(lua, index).texture == none && !ownPixels(lua, index))
        fail(lua, QObject::tr("Framewise keeps a canvas as shapes, so its pixels "
                              "cannot be read. Draw the canvas itself."));
}

/// The pixels of the ImageData at a stack index, four bytes each.
QByteArrayView bytesOfPicture(lua_State* lua, int index)
{
    refuseCanvasData(lua, index);
    const int texture = object<ImageDataObject>(lua, index).texture;
    return texture == none ? ownPixels(lua, index)->bytes()
                           : QByteArrayView(Love::of(lua).media.texture(texture)->pixels);
}

/// Gives the ImageData at a stack index a copy of these bytes, or clear pixels if there are none.
Pixels& givePixels(lua_State* lua, int index, QByteArrayView bytes)
{
    auto& picture = object<ImageDataObject>(lua, index);
    Pixels* pixels = &pushPixels(lua, picture.size);
    std::ranges::copy(bytes, pixels->data());
    lua_setiuservalue(lua, index, OwnContent);
    picture.texture = none;
    return *pixels;
}

/// The bytes of the first argument, which no image shares.
char* changeableBytes(lua_State* lua)
{
    Pixels* pixels = ownPixels(lua, 1);
    return (pixels && !pixels->isShared ? *pixels : givePixels(lua, 1, bytesOfPicture(lua, 1))).data();
}

/// Gives one object the pixels that another has, if any.
void sharePixels(lua_State* lua, int from, int to)
{
    if (Pixels* pixels = ownPixels(lua, from); pixels && !pixels->isShared) {
        Sandbox::of(lua).charge(pixels->bytes().size() / 16);
        pixels->share();
    }
    lua_getiuservalue(lua, from, OwnContent);
    lua_setiuservalue(lua, to, OwnContent);
}

int textureOfFile(lua_State* lua, int index)
{
    const QString path = textAt(lua, index);
    return loaded(lua, [&path](Media& media) { return media.loadTexture(path); });
}

int newImageData(lua_State* lua)
{
    if (lua_type(lua, 1) != LUA_TNUMBER) {
        const int texture = textureOfFile(lua, 1);
        return giveNew<ImageDataObject>(lua, {{}, Love::of(lua).media.texture(texture)->size, texture});
    }
    const QSize size(wholeAt(lua, 1), wholeAt(lua, 2));
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::pictureSide)
        fail(lua, QObject::tr("A side of a picture can have from 1 to 4,096 pixels."));
    const bool hasBytes = lua_type(lua, 4) == LUA_TSTRING;
    const QByteArrayView bytes = hasBytes ? QByteArrayView(checkText(lua, 4)) : QByteArrayView();
    luaL_argcheck(lua, !hasBytes || bytes.size() == pixelBytes * size.width() * size.height(), 4,
                  "wrong size");
    make<ImageDataObject>(lua, {{}, size});
    givePixels(lua, lua_gettop(lua), bytes);
    return 1;
}

/// Where a pixel of the first argument starts among its bytes.
qsizetype offsetOfPixel(lua_State* lua, int x, int y)
{
    const QSize size = object<ImageDataObject>(lua, 1).size;
    if (x < 0 || y < 0 || x >= size.width() || y >= size.height())
        fail(lua, phrase(QObject::tr("The picture has no pixel at %1, %2. It is %3 × %4, and counts from 0."),
                         x, y, size.width(), size.height()));
    return (qsizetype{y} * size.width() + x) * pixelBytes;
}

int givePixel(lua_State* lua, qsizetype offset)
{
    for (const char part : bytesOfPicture(lua, 1).sliced(offset, pixelBytes))
        give(lua, static_cast<float>(static_cast<uchar>(part)) / 255);
    return pixelBytes;
}

void storePixel(lua_State* lua, qsizetype offset, const Rgba& colour)
{
    std::ranges::transform(colour, changeableBytes(lua) + offset, [](float part) {
        return static_cast<char>(std::lround(std::fmin(std::fmax(part, 0.0F), 1.0F) * 255));
    });
}

int mapPixel(lua_State* lua)
{
    const QSize size = object<ImageDataObject>(lua, 1).size;
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    const QRect area(wholeAt(lua, 3, 0), wholeAt(lua, 4, 0), wholeAt(lua, 5, size.width()),
                     wholeAt(lua, 6, size.height()));
    for (int y = area.top(); y <= area.bottom() && !area.isEmpty(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            Sandbox::of(lua).charge(10);
            const qsizetype offset = offsetOfPixel(lua, x, y);
            lua_settop(lua, 2);
            lua_pushvalue(lua, 2);
            give(lua, static_cast<double>(x), static_cast<double>(y));
            lua_call(lua, 2 + givePixel(lua, offset), pixelBytes);
            storePixel(lua, offset, colourAt(lua, 3));
        }
    }
    return 0;
}

int paste(lua_State* lua)
{
    const QSize size = object<ImageDataObject>(lua, 1).size;
    const QSize sourceSize = object<ImageDataObject>(lua, 2).size;
    const auto optional = [lua](int index, int usual) {
        return lua_isnoneornil(lua, index) ? usual : std::clamp(wholeAt(lua, index), -1'000'000, 1'000'000);
    };
    const QRect wanted(optional(5, 0), optional(6, 0), optional(7, sourceSize.width()),
                       optional(8, sourceSize.height()));
    const QPoint shift = QPoint(optional(3, 0), optional(4, 0)) - wanted.topLeft();
    const QRect part = wanted & QRect({0, 0}, sourceSize) & QRect(-shift, size);
    Sandbox::of(lua).charge(qsizetype{part.height()} * (1 + part.width() / 16));
    char* to = changeableBytes(lua);
    const QByteArrayView from = bytesOfPicture(lua, 2);
    for (int y = part.top(); y <= part.bottom() && !part.isEmpty(); ++y)
        std::memmove(to + offsetOfPixel(lua, part.x() + shift.x(), y + shift.y()),
                     from.data() + (qsizetype{y} * sourceSize.width() + part.x()) * pixelBytes,
                     static_cast<std::size_t>(part.width() * pixelBytes));
    return 0;
}

int replacePixels(lua_State* lua)
{
    auto& image = object<ImageObject>(lua, 1);
    const auto& picture = object<ImageDataObject>(lua, 2);
    refuseCanvasData(lua, 2);
    luaL_argcheck(lua, picture.size == image.size, 2, "it must be as large as the image");
    image.texture = picture.texture;
    sharePixels(lua, 2, 1);
    return 0;
}

/// Pushes a canvas that holds what the one at a stack index does now.
void copyCanvas(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    make(lua, object<CanvasObject>(lua, index)).filter = deviceOf(lua).style.filter;
    lua_getiuservalue(lua, index, OwnContent);
    lua_setiuservalue(lua, -2, OwnContent);
}

int newImage(lua_State* lua)
{
    lua_settop(lua, 2);
    if (maybe<ImageDataObject>(lua, 1) && lua_getiuservalue(lua, 1, OwnMaterial) == LUA_TUSERDATA) {
        copyCanvas(lua, -1);
        return 1;
    }
    const bool hasDensity = lua_istable(lua, 2) && lua_getfield(lua, 2, "dpiscale") == LUA_TNUMBER;
    const double density = std::fmin(std::fmax(lua_tonumber(lua, -1), 0.01), 100);
    ImageObject& image = makeImage(lua, 1);
    image.density = hasDensity ? density : image.density;
    return 1;
}

int readCanvas(lua_State* lua)
{
    make<ImageDataObject>(lua, {{}, object<CanvasObject>(lua, 1).size});
    copyCanvas(lua, 1);
    lua_setiuservalue(lua, -2, OwnMaterial);
    if (lua_type(lua, 3) == LUA_TNUMBER)
        fail(lua, QObject::tr("Framewise can copy only a whole canvas. Draw a part of it with a quad."));
    return 1;
}

int encode(lua_State* lua)
{
    Love::of(lua).host.noteSkipped(QObject::tr("A picture cannot be saved here, so this is skipped."));
    return 0;
}

} // namespace

ImageObject& makeImage(lua_State* lua, int index)
{
    const Love& love = Love::of(lua);
    if (const auto* picture = maybe<ImageDataObject>(lua, index)) {
        refuseCanvasData(lua, index);
        auto& image = make<ImageObject>(lua, {{{}, picture->size, love.device.style.filter}});
        image.texture = picture->texture;
        sharePixels(lua, index, lua_gettop(lua));
        return image;
    }
    const int texture = textureOfFile(lua, index);
    auto& image = make<ImageObject>(lua, {{{}, love.media.texture(texture)->size, love.device.style.filter}});
    image.texture = texture;
    static const QRegularExpression dense(QStringLiteral(R"(@([1-9])x\.\w+$)"));
    image.density = std::max(dense.match(textAt(lua, index)).captured(1).toInt(), 1);
    return image;
}

std::shared_ptr<const Texture> textureOfImage(lua_State* lua, int index)
{
    const Media& media = Love::of(lua).media;
    const int texture = object<ImageObject>(lua, index).texture;
    const Pixels* pixels = ownPixels(lua, index);
    return pixels ? media.textureOf(pixels->size, pixels->bytes(), pixels->hash) : media.texture(texture);
}

void addPixels(Love& love)
{
    using Data = ImageDataObject;
    addFunctions(love, "graphics", {{"newImage", &newImage}});
    addFunctions(love, "image", {{"newImageData", &newImageData}});
    addMethods(love, ImageObject::name, {{"replacePixels", &replacePixels}});
    addMethods(love, CanvasObject::name, {{"newImageData", &readCanvas}});
    addMethods(love, Data::name,
               {{"getWidth", [](L* lua) { return give(lua, object<Data>(lua, 1).size.width()); }},
                {"getHeight", [](L* lua) { return give(lua, object<Data>(lua, 1).size.height()); }},
                {"getDimensions", [](L* lua) { return giveSize(lua, object<Data>(lua, 1).size); }},
                {"getPixel",
                 [](L* lua) { return givePixel(lua, offsetOfPixel(lua, wholeAt(lua, 2), wholeAt(lua, 3))); }},
                {"setPixel",
                 [](L* lua) {
                     const qsizetype offset = offsetOfPixel(lua, wholeAt(lua, 2), wholeAt(lua, 3));
                     storePixel(lua, offset, colourAt(lua, 4));
                 }},
                {"mapPixel", &mapPixel},
                {"paste", &paste},
                {"encode", &encode},
                {"clone", [](L* lua) {
                     refuseCanvasData(lua, 1);
                     make(lua, object<Data>(lua, 1));
                     sharePixels(lua, 1, lua_gettop(lua));
                     return 1;
                 }}});
    addSettings(love, Data::name, {{"getFormat", "'rgba8'"}});
}

} // namespace framewise::love
