// love.graphics: the colours, the transform and the rest of what later shapes are drawn with.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// In the order of `DrawnBase::Join`.
constexpr std::initializer_list<const char*> lineJoins{"miter", "bevel", "none"};

Style& styleOf(lua_State* lua)
{
    return deviceOf(lua).style;
}

/// A function that sets one member of the style from its arguments.
template <auto Member, auto Read>
int set(lua_State* lua)
{
    styleOf(lua).*Member = Read(lua, 1);
    return 0;
}

float widthAt(lua_State* lua, int index)
{
    return static_cast<float>(luaL_checknumber(lua, index));
}

Rgba clampedColourAt(lua_State* lua, int first)
{
    Rgba colour = colourAt(lua, first);
    for (float& part : colour)
        part = std::fmin(std::fmax(part, 0.0F), 1.0F);
    return colour;
}

int setBlendMode(lua_State* lua)
{
    styleOf(lua).blend = static_cast<DrawnBase::Blend>(wordAt(lua, 1, blendModes));
    styleOf(lua).premultiplied = wordAt(lua, 2, {"alphamultiply", "premultiplied"}, true) == 1;
    return 0;
}

DrawnBase::Join joinAt(lua_State* lua, int index)
{
    return static_cast<DrawnBase::Join>(wordAt(lua, index, lineJoins));
}

bool smoothLinesAt(lua_State* lua, int index)
{
    return wordAt(lua, index, {"smooth", "rough"}) == 0;
}

int apply(lua_State* lua, const Affine& change)
{
    Affine& transform = deviceOf(lua).transform;
    transform = transform * change;
    return 0;
}

/// Keeps one style's font and canvas alive for another. Each is named by its depth, or `none` if it is
/// current.
void copyHeld(const Love& love, int from, int to)
{
    for (const Love::Held what : {Love::Held::Font, Love::Held::Canvas}) {
        love.pushHeld(what, from);
        love.hold(what, to);
    }
}

int push(lua_State* lua)
{
    Love& love = Love::of(lua);
    Device& device = love.device;
    const bool all = wordAt(lua, 1, {"transform", "all"}, true) == 1;
    if (device.depth == Device::deepestPush)
        fail(lua, QObject::tr("There have been too many calls of love.graphics.push. "
                              "Each needs a love.graphics.pop."));
    device.stack[device.depth] = {device.transform, all ? std::optional(device.style) : std::nullopt};
    if (all)
        copyHeld(love, none, device.depth);
    ++device.depth;
    return 0;
}

int pop(lua_State* lua)
{
    Love& love = Love::of(lua);
    Device& device = love.device;
    if (device.depth == 0)
        fail(lua, QObject::tr("This love.graphics.pop has no love.graphics.push before it."));
    const Device::Pushed& pushed = device.stack[--device.depth];
    device.transform = pushed.transform;
    device.style = pushed.style.value_or(device.style);
    if (pushed.style)
        copyHeld(love, device.depth, none);
    return 0;
}

int setScissor(lua_State* lua)
{
    Style& style = styleOf(lua);
    if (!lua_isnoneornil(lua, 1))
        style.scissor = {wholeAt(lua, 1), wholeAt(lua, 2), std::max(wholeAt(lua, 3), 0),
                         std::max(wholeAt(lua, 4), 0)};
    style.clipped = !lua_isnoneornil(lua, 1);
    return 0;
}

int intersectScissor(lua_State* lua)
{
    const Style before = styleOf(lua);
    setScissor(lua);
    if (before.clipped)
        styleOf(lua).scissor &= before.scissor;
    return 0;
}

int getScissor(lua_State* lua)
{
    const QRect& scissor = styleOf(lua).scissor;
    return styleOf(lua).clipped ? give(lua, scissor.x(), scissor.y(), scissor.width(), scissor.height()) : 0;
}

int givePoint(lua_State* lua, QPointF point)
{
    return give(lua, static_cast<float>(point.x()), static_cast<float>(point.y()));
}

} // namespace

void addStyle(Love& love)
{
    addFunctions(
        love, "graphics",
        {{"setColor", &set<&Style::colour, &clampedColourAt>},
         {"setBackgroundColor", &set<&Style::background, &colourAt>},
         {"setLineWidth", &set<&Style::lineWidth, &widthAt>},
         {"setPointSize", &set<&Style::pointSize, &widthAt>},
         {"setLineStyle", &set<&Style::smoothLines, &smoothLinesAt>},
         {"setBlendMode", &setBlendMode},
         {"setLineJoin", &set<&Style::join, &joinAt>},
         {"setDefaultFilter", &set<&Style::filter, &filterAt>},
         {"getDefaultFilter", [](L* lua) { return giveFilter(lua, styleOf(lua).filter); }},
         {"getLineJoin",
          [](L* lua) { return give(lua, lineJoins.begin()[static_cast<int>(styleOf(lua).join)]); }},
         {"getLineStyle", [](L* lua) { return give(lua, styleOf(lua).smoothLines ? "smooth" : "rough"); }},
         {"getStackDepth", [](L* lua) { return give(lua, deviceOf(lua).depth); }},
         {"intersectScissor", &intersectScissor},
         {"setScissor", &setScissor},
         {"getScissor", &getScissor},
         {"getColor", [](L* lua) { return giveColour(lua, styleOf(lua).colour); }},
         {"getBackgroundColor", [](L* lua) { return giveColour(lua, styleOf(lua).background); }},
         {"getLineWidth", [](L* lua) { return give(lua, styleOf(lua).lineWidth); }},
         {"getPointSize", [](L* lua) { return give(lua, styleOf(lua).pointSize); }},
         {"getBlendMode",
          [](L* lua) {
              return give(lua, blendModes.begin()[static_cast<int>(styleOf(lua).blend)],
                          styleOf(lua).premultiplied ? "premultiplied" : "alphamultiply");
          }},
         {"push", &push},
         {"pop", &pop},
         {"origin", [](L* lua) { deviceOf(lua).transform = {}; }},
         {"reset",
          [](L* lua) {
              deviceOf(lua).transform = {};
              styleOf(lua) = {};
          }},
         {"applyTransform", [](L* lua) { return apply(lua, object<TransformObject>(lua, 1).transform); }},
         {"replaceTransform",
          [](L* lua) { deviceOf(lua).transform = Affine() * object<TransformObject>(lua, 1).transform; }},
         {"translate", [](L* lua) { return apply(lua, Affine::moving(pointAt(lua, 1))); }},
         {"rotate", [](L* lua) { return apply(lua, Affine::turning(luaL_checknumber(lua, 1))); }},
         {"shear",
          [](L* lua) {
              return apply(lua, Affine::shearing(luaL_checknumber(lua, 1), luaL_checknumber(lua, 2)));
          }},
         {"scale",
          [](L* lua) {
              const double across = luaL_optnumber(lua, 1, 1);
              return apply(lua, Affine::scaling(across, luaL_optnumber(lua, 2, across)));
          }},
         {"transformPoint",
          [](L* lua) { return givePoint(lua, deviceOf(lua).transform.map(pointAt(lua, 1))); }},
         {"inverseTransformPoint",
          [](L* lua) { return givePoint(lua, deviceOf(lua).transform.unmap(pointAt(lua, 1))); }}});
}

} // namespace framewise::love
