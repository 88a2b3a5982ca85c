// `_screen`: pictures and their pixels.
#include "core/python/library/screen.h"

namespace framewise::python {
namespace {

using display::Pixels;
constexpr qsizetype bytesInPixel = 4;

PictureHandle& pushHandle(lua_State* lua, QSize size, int texture = none)
{
    auto& picture = pushNew<PictureHandle>(lua, "picture", Kind::Picture, display::OwnContent);
    picture.size = size;
    picture.texture = texture;
    return picture;
}

QSize checkSides(lua_State* lua, int first)
{
    const QSize size(static_cast<int>(checkLength(lua, first)),
                     static_cast<int>(checkLength(lua, first + 1)));
    constexpr int longestStrip = 16 * limits::pictureSide;
    if (!size.isValid() || std::max(size.width(), size.height()) > longestStrip ||
        std::min(size.width(), size.height()) > limits::pictureSide ||
        size.width() * size.height() > limits::pictureSide * limits::pictureSide)
        raiseError(lua, "ValueError", "a picture can have up to 4096 by 4096 pixels");
    charge(lua, size.width() * size.height() / 32);
    return size;
}

QSize sizeOfSource(lua_State* lua)
{
    return isNone(lua, 1) ? displayOf(lua).device.window : checkPicture(lua, 1).size;
}

int newPicture(lua_State* lua)
{
    const Drawn wipe{{.colour = checkColour(lua, 3)}};
    display::pushPixels(lua, pushHandle(lua, checkSides(lua, 1)).size);
    lua_setiuservalue(lua, 4, display::OwnContent);
    rasterise(rasterOfPicture(lua, 4), wipe, {});
    return 1;
}

int loadPicture(lua_State* lua)
{
    const QString path = checkPath(lua, 1);
    const int texture = loadMedium(lua, path, [&path](Media& media) { return media.loadTexture(path); });
    pushHandle(lua, displayOf(lua).media.texture(texture)->size, texture);
    return 1;
}

QPoint checkPixel(lua_State* lua)
{
    return {static_cast<int>(checkLength(lua, 2)), static_cast<int>(checkLength(lua, 3))};
}

int copyPicture(lua_State* lua)
{
    pushCopyOfSource(lua, 1,
                     {isGiven(lua, 2) ? checkPixel(lua) : QPoint(),
                      isGiven(lua, 4) ? checkSides(lua, 4) : sizeOfSource(lua)});
    return 1;
}

int keyPicture(lua_State* lua)
{
    const QSize size = checkPicture(lua, 1).size;
    const bool makesOpaque = isNone(lua, 2);
    const std::array<double, 4> key = makesOpaque ? std::array<double, 4>() : checkLengths(lua, 2, 3);
    pushCopyOfSource(lua, 1, {{0, 0}, size});
    if (makesOpaque && isOpaquePicture(lua, 1))
        return 1;
    auto* pixel = reinterpret_cast<std::uint8_t*>(rasterOfPicture(lua, 3).bytes);
    charge(lua, size.width() * size.height() / 4);
    for (int left = size.width() * size.height(); left > 0; --left, pixel += bytesInPixel)
        pixel[3] = makesOpaque ? 255 : std::equal(pixel, pixel + 3, key.begin()) ? 0 : pixel[3];
    return 1;
}

int readPixel(lua_State* lua)
{
    const QPoint place = checkPixel(lua);
    if (!QRect({0, 0}, sizeOfSource(lua)).contains(place))
        raiseError(lua, "IndexError", "pixel index out of range");
    const QByteArrayView pixel =
        isNone(lua, 1) ? displayOf(lua).pushPixelsOfWindow({place, place}).bytes()
                       : viewOfPicture(lua, 1).bytes.sliced(
                             (qsizetype{place.y()} * sizeOfSource(lua).width() + place.x()) * bytesInPixel,
                             bytesInPixel);
    for (const char part : pixel)
        pushInt(lua, static_cast<std::uint8_t>(part));
    return packTuple(lua, bytesInPixel);
}

int readRows(lua_State* lua)
{
    const auto [size, bytes] = viewOfPicture(lua, 1);
    const Integer threshold = checkInt(lua, 2);
    charge(lua, bytes.size() / bytesInPixel);
    packList(lua);
    for (qsizetype y = 0; y < size.height(); ++y) {
        std::string bits = "0";
        for (qsizetype x = size.width(); x-- > 0;)
            bits += static_cast<std::uint8_t>(bytes[(y * size.width() + x) * bytesInPixel + 3]) > threshold
                        ? '1'
                        : '0';
        pushDigits(lua, bits, 2);
        Sequence(lua, 3).append();
    }
    return 1;
}

} // namespace

PictureHandle& checkPicture(lua_State* lua, int index)
{
    if (kindOfData(lua, index) != Kind::Picture)
        raiseError(lua, "TypeError", "a picture is required, not " + quotedType(lua, index));
    return dataAt<PictureHandle>(lua, index);
}

PixelView viewOfPicture(lua_State* lua, int index)
{
    const PictureHandle& picture = checkPicture(lua, index);
    return {picture.size, picture.texture == none
                              ? static_cast<const Pixels*>(display::contentAt(lua, index))->bytes()
                              : QByteArrayView(displayOf(lua).media.texture(picture.texture)->pixels)};
}

Raster rasterOfPicture(lua_State* lua, int index)
{
    PictureHandle& picture = checkPicture(lua, index);
    auto* pixels = static_cast<Pixels*>(display::contentAt(lua, index));
    if (!pixels || pixels->isShared) {
        pixels = &display::pushPixels(lua, picture.size);
        charge(lua, pixels->bytes().size() / 64);
        std::ranges::copy(viewOfPicture(lua, index).bytes, pixels->data());
        lua_setiuservalue(lua, index, display::OwnContent);
        picture.texture = none;
    }
    picture.isOpaque.reset();
    return {{{0, 0}, picture.size}, pixels->data()};
}

bool isOpaquePicture(lua_State* lua, int index)
{
    std::optional<bool>& known = checkPicture(lua, index).isOpaque;
    if (known)
        return *known;
    const QByteArrayView bytes = viewOfPicture(lua, index).bytes;
    qsizetype alpha = 3;
    while (alpha < bytes.size() && bytes[alpha] == '\xFF')
        alpha += bytesInPixel;
    charge(lua, alpha / 32);
    return known.emplace(alpha >= bytes.size());
}

PictureHandle& pushCopyOfSource(lua_State* lua, int source, const QRect& part)
{
    PictureHandle& copy = pushHandle(lua, part.size());
    if (isNone(lua, source)) {
        displayOf(lua).pushPixelsOfWindow(part);
    } else if (const PictureHandle& picture = checkPicture(lua, source);
               part == QRect({0, 0}, picture.size)) {
        copy.texture = picture.texture;
        copy.isOpaque = picture.isOpaque;
        if (lua_getiuservalue(lua, source, display::OwnContent) != LUA_TNIL) {
            auto& pixels = dataAt<Pixels>(lua, -1);
            charge(lua, pixels.isShared ? 0 : pixels.bytes().size() / 32);
            pixels.share();
        }
    } else {
        const QRectF whole({0, 0}, picture.size);
        const Drawn shape{{.kind = DrawnBase::Kind::Picture,
                           .blend = DrawnBase::Blend::Replace,
                           .box = whole,
                           .part = whole}};
        charge(lua, rasterise({part, display::pushPixels(lua, part.size()).data()}, shape,
                              viewOfPicture(lua, source)));
    }
    lua_setiuservalue(lua, -2, display::OwnContent);
    return copy;
}

void defineScreenPictures(lua_State* lua)
{
    static const Builtins functions{
        {"size(source)",
         [](lua_State* state) {
             const QSize size = sizeOfSource(state);
             pushInt(state, size.width());
             pushInt(state, size.height());
             return packTuple(state, 2);
         }},
        {"picture(width, height, colour)", &newPicture},
        {"load(path)", &loadPicture},
        {"copy(source, x=, y=, width=, height=)", &copyPicture},
        // A copy in which a colour is clear. With None for the colour, it is a copy in which nothing is.
        {"keyed(picture, colour)", &keyPicture},
        {"is_opaque(picture)", [](lua_State* state) { return pushBool(state, isOpaquePicture(state, 1)); }},
        {"pixel(source, x, y)", &readPixel},
        // An int for each row, in which bit x is set where the alpha is above the threshold.
        {"rows(picture, threshold)", &readRows}};
    define(lua, functions);
    pushNewType(lua, "picture", Kind::Picture);
    lua_pop(lua, 1);
}

} // namespace framewise::python
