// `_screen`: drawing, on the window or on a picture.
#include "core/python/library/screen.h"
#include "core/screen/gamefont.h"
#include "core/screen/polygon.h"

namespace framewise::python {
namespace {

double optionalLength(lua_State* lua, int index, double usual = 0)
{
    return isGiven(lua, index) ? checkLength(lua, index) : usual;
}

QRectF checkBox(lua_State* lua, int first)
{
    const double x = checkLength(lua, first);
    const double y = checkLength(lua, first + 1);
    const double width = checkLength(lua, first + 2);
    return {x, y, width, checkLength(lua, first + 3)};
}

/// A shape in the colour of the second argument. A line of width 0 fills it.
DrawnBase colouredShape(lua_State* lua, DrawnBase::Kind kind, double line = 0)
{
    DrawnBase shape = displayOf(lua).styled(kind);
    shape.colour = checkColour(lua, 2);
    shape.filled = line <= 0;
    shape.width = line;
    shape.isEvenOdd = true;
    return shape;
}

/// Draws on the first argument. The other parameters are as for `Display::add`.
int drawOnTarget(lua_State* lua, DrawnBase shape, QPointF position, std::span<const std::byte> detail = {},
                 int source = 0)
{
    display::Display& screen = displayOf(lua);
    if (isNone(lua, 1)) {
        // The window is opaque, so there replacing is covering.
        if (shape.blend == DrawnBase::Blend::Replace || shape.kind == DrawnBase::Kind::Clear) {
            shape.blend = DrawnBase::Blend::Alpha;
            shape.colour[3] = 1;
        }
        shape.premultiplied = shape.blend >= DrawnBase::Blend::Multiply;
        screen.add(shape, position, detail, source);
    } else {
        const Drawn drawn = display::Unpacker(screen.media).shapeOf(shape, detail, nullptr);
        const Raster raster = rasterOfPicture(lua, 1);
        charge(lua, rasterise(raster, drawn, source == 0 ? PixelView() : viewOfPicture(lua, source)));
    }
    screen.device.owner = 0;
    screen.device.ownersPlace.reset();
    return pushNone(lua);
}

int fillTarget(lua_State* lua)
{
    return drawOnTarget(lua, colouredShape(lua, DrawnBase::Kind::Clear), {});
}

template <DrawnBase::Kind Form>
int drawInBox(lua_State* lua)
{
    DrawnBase shape = colouredShape(lua, Form, optionalLength(lua, 7));
    shape.box = checkBox(lua, 3);
    const bool isRound = Form == DrawnBase::Kind::Ellipse;
    const double radius = isRound ? 0 : optionalLength(lua, 8);
    shape.extent = {radius, radius};
    return drawOnTarget(lua, shape, isRound ? shape.box.center() : shape.box.topLeft());
}

template <DrawnBase::Kind Form>
int drawThroughPoints(lua_State* lua)
{
    constexpr std::size_t mostPoints = 100'000;
    const bool isLine = Form == DrawnBase::Kind::Line;
    DrawnBase shape = colouredShape(lua, Form, optionalLength(lua, 4, isLine ? 1 : 0));
    shape.filled = shape.filled && !isLine;
    std::vector<QPointF> points;
    forEachItem(lua, 3, [&] {
        if (points.size() == mostPoints)
            raiseError(lua, "ValueError", "a shape can have 100000 points");
        const std::array<double, 4> point = checkLengths(lua, lua_gettop(lua), 2);
        points.emplace_back(point[0], point[1]);
    });
    shape.box = boxRound(points);
    return points.empty() ? pushNone(lua)
                          : drawOnTarget(lua, shape, isLine ? points.back() : points.front(),
                                         std::as_bytes(std::span(points)));
}

int blitSource(lua_State* lua)
{
    display::Display& screen = displayOf(lua);
    const QRect whole({0, 0}, isNone(lua, 2) ? screen.device.window : checkPicture(lua, 2).size);
    if (isNone(lua, 2) || lua_rawequal(lua, 1, 2) != 0) {
        pushCopyOfSource(lua, 2, whole);
        lua_replace(lua, 2);
    }
    DrawnBase shape = screen.styled(DrawnBase::Kind::Picture);
    const QPointF corner(checkLength(lua, 3), checkLength(lua, 4));
    shape.colour = {1, 1, 1, static_cast<float>(std::clamp(optionalLength(lua, 5, 255) / 255, 0.0, 1.0))};
    shape.transform = Affine::moving(corner);
    if (isGiven(lua, 7)) {
        const auto [a, b, c, d] = checkLengths(lua, 7, 4);
        shape.transform = {{a, b}, {c, d}, corner};
    }
    shape.part = whole;
    if (isGiven(lua, 6)) {
        const auto [x, y, width, height] = checkLengths(lua, 6, 4);
        shape.part &= QRectF(x, y, std::max(width, 0.0), std::max(height, 0.0));
        shape.transform = shape.transform * Affine::moving(shape.part.topLeft() - QPointF(x, y));
    }
    if (shape.part.isEmpty())
        return pushNone(lua);
    shape.box.setSize(shape.part.size());
    shape.extent = whole.size();
    shape.medium = checkPicture(lua, 2).texture;
    shape.isOpaque = isOpaquePicture(lua, 2);
    if (auto* pixels = static_cast<display::Pixels*>(display::contentAt(lua, 2)); pixels && isNone(lua, 1)) {
        charge(lua, pixels->isShared ? 0 : pixels->bytes().size() / 32);
        pixels->share();
    }
    return drawOnTarget(lua, shape, corner, {}, 2);
}

int checkFont(lua_State* lua, int index)
{
    const Integer number = checkInt(lua, index);
    if (number < 0 || number >= displayOf(lua).media.fontCount())
        raiseError(lua, "ValueError", "no such font");
    return static_cast<int>(number);
}

const GameFont& fontAt(lua_State* lua, int index)
{
    return *displayOf(lua).media.font(checkFont(lua, index));
}

int openFont(lua_State* lua)
{
    constexpr double largest = 500;
    const QString path = isNone(lua, 1) ? QString() : checkPath(lua, 1);
    const auto size = static_cast<int>(std::lround(std::clamp(checkLength(lua, 2), 1.0, largest)));
    return pushInt(lua, loadMedium(lua, path, [&](Media& media) { return media.loadFont(path, size); }));
}

std::string_view checkLine(lua_State* lua, int index)
{
    constexpr int letterCost = 30;
    const std::string_view text = checkStr(lua, index);
    charge(lua, letterCost * std::ssize(text));
    return text;
}

int drawLineOfText(lua_State* lua)
{
    DrawnBase shape = colouredShape(lua, DrawnBase::Kind::Text);
    shape.medium = checkFont(lua, 3);
    constexpr double neverWrapped = 1e9;
    shape.extent = {neverWrapped, 1};
    const QPointF corner(checkLength(lua, 5), checkLength(lua, 6));
    shape.transform = Affine::moving(corner);
    return drawOnTarget(lua, shape, corner, std::as_bytes(std::span(checkLine(lua, 4))));
}

int setMode(lua_State* lua)
{
    using display::blendModes;
    display::Device& device = displayOf(lua).device;
    const auto* blend = isGiven(lua, 1) ? std::find(blendModes.begin(), blendModes.end(), checkStr(lua, 1))
                                        : blendModes.begin();
    if (blend == blendModes.end())
        raiseError(lua, "ValueError", "no such blending");
    device.style.blend = static_cast<DrawnBase::Blend>(blend - blendModes.begin());
    device.style.clipped = isGiven(lua, 2);
    if (device.style.clipped) {
        const auto [x, y, width, height] = checkLengths(lua, 2, 4);
        device.style.scissor = QRectF(x, y, std::max(width, 0.0), std::max(height, 0.0)).toRect();
    }
    device.style.smoothLines = isGiven(lua, 3) && isTrue(lua, 3);
    device.style.join = device.style.smoothLines ? DrawnBase::Join::Round : DrawnBase::Join::Miter;
    device.keepsShapes = !isGiven(lua, 4) || isTrue(lua, 4);
    return pushNone(lua);
}

int markOwner(lua_State* lua)
{
    display::Device& device = displayOf(lua).device;
    const bool isObject = kindOf(lua, 1) == Kind::Object;
    device.owner = isObject ? identityOf(lua, 1) : 0;
    device.ownersPlace.reset();
    if (isGiven(lua, 3))
        device.ownersPlace = QPointF(checkFloat(lua, 2), checkFloat(lua, 3));
    // A library that draws an object by itself shows the line at which it first named it.
    if (isObject && numberIn(lua, 1, placeKey) == 0) {
        const SourceLine place = Sandbox::of(lua).caller();
        setNumber(lua, 1, placeKey, place.file.isEmpty() ? std::max(place.line, 1) : 1);
    }
    device.ownersLine = isObject ? static_cast<int>(numberIn(lua, 1, placeKey)) : 0;
    return pushNone(lua);
}

int openWindow(lua_State* lua)
{
    display::Display& screen = displayOf(lua);
    const auto sideAt = [lua](int index) {
        return static_cast<int>(std::clamp<double>(checkLength(lua, index), 1, limits::pictureSide));
    };
    screen.device.window = {sideAt(1), sideAt(2)};
    if (screen.chunks.project()->framework().keeping == Framework::Keeping::AsPicture)
        screen.add({.colour = screen.device.style.background}, {});
    return pushNone(lua);
}

} // namespace

void defineScreenShapes(lua_State* lua)
{
    using Form = DrawnBase::Kind;
    using State = lua_State*;
    static const Builtins functions{
        {"open(width, height)", &openWindow},
        // This holds for later drawing. A shape that is not kept is shown in this frame only.
        {"mode(blend=, clip=, smooth=, kept=)", &setMode},
        // The next shape belongs to this object, which says that it is at x and y.
        {"mark(owner, x=, y=)", &markOwner},
        {"fill(target, colour)", &fillTarget},
        {"rectangle(target, colour, x, y, width, height, line=, radius=)", &drawInBox<Form::Rectangle>},
        {"ellipse(target, colour, x, y, width, height, line=)", &drawInBox<Form::Ellipse>},
        {"polygon(target, colour, points, line=)", &drawThroughPoints<Form::Polygon>},
        {"line(target, colour, points, width=)", &drawThroughPoints<Form::Line>},
        // The matrix (a, b, c, d) puts the part's point (u, v) at (x + a*u + c*v, y + b*u + d*v).
        {"blit(target, source, x, y, alpha=, part=, matrix=)", &blitSource},
        {"font(path, pixels)", &openFont},
        {"metrics(font)",
         [](State state) {
             const GameFont& font = fontAt(state, 1);
             for (const int length : {font.height(), font.ascent(), font.descent()})
                 pushInt(state, length);
             return packTuple(state, 3);
         }},
        {"width(font, text)",
         [](State state) { return pushInt(state, fontAt(state, 1).width(asText(checkLine(state, 2)))); }},
        {"text(target, colour, font, text, x, y)", &drawLineOfText},
        {"erase(owner)",
         [](State state) {
             if (kindOf(state, 1) == Kind::Object)
                 displayOf(state).erase(identityOf(state, 1));
             return pushNone(state);
         }},
        {"background(colour)", [](State state) {
             displayOf(state).device.style.background = checkColour(state, 1);
             return pushNone(state);
         }}};
    define(lua, functions);
}

} // namespace framewise::python
