// love.math: transforms, polygons and curves.

#include "core/run/love/api.h"
#include "core/screen/polygon.h"

namespace framewise::love {
namespace {

/// Its content is its control points.
struct CurveObject : ScriptObject {
    static constexpr const char* name = "BezierCurve";
};

/// Sets the first argument, and gives it back so that calls can be chained.
int become(lua_State* lua, const Affine& transform)
{
    object<TransformObject>(lua, 1).transform = transform;
    lua_settop(lua, 1);
    return 1;
}

const Affine& ownTransform(lua_State* lua)
{
    return object<TransformObject>(lua, 1).transform;
}

int compose(lua_State* lua, const Affine& inner)
{
    return become(lua, ownTransform(lua) * inner);
}

int giveTransform(lua_State* lua, const Affine& transform)
{
    return giveNew<TransformObject>(lua, {{}, transform});
}

int givePlace(lua_State* lua, QPointF place)
{
    return give(lua, place.x(), place.y());
}

int invert(lua_State* lua)
{
    const Affine& transform = ownTransform(lua);
    const QPointF origin = transform.unmap({0, 0});
    return giveTransform(lua, {transform.unmap({1, 0}) - origin, transform.unmap({0, 1}) - origin, origin});
}

int getMatrix(lua_State* lua)
{
    const auto [across, down, origin] = ownTransform(lua);
    return give(lua, across.x(), down.x(), 0, origin.x(), across.y(), down.y(), 0, origin.y(), 0, 0, 1, 0, 0,
                0, 0, 1);
}

void pushCoordinates(lua_State* lua, std::span<const QPointF> points)
{
    lua_newtable(lua);
    for (const QPointF point : points) {
        addToList(lua, point.x());
        addToList(lua, point.y());
    }
}

/// Cuts off one corner after another that has no other corner inside it.
int triangulate(lua_State* lua)
{
    std::vector<QPointF> corners = pointsAt(lua, 1, 3);
    double area = 0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        area += turnOf(corners[0], corners[i - 1], corners[i]);
    const auto isInward = [area](QPointF a, QPointF b, QPointF c) { return turnOf(a, b, c) * area >= 0; };
    lua_newtable(lua);
    lua_Integer count = 0;
    for (std::size_t at = 1, tried = 0; corners.size() >= 3; at %= corners.size()) {
        Sandbox::of(lua).charge(4 * std::ssize(corners));
        const std::size_t size = corners.size();
        const std::array ear{corners[(at + size - 1) % size], corners[at], corners[(at + 1) % size]};
        const auto isInside = [&](QPointF point) {
            return std::ranges::find(ear, point) == ear.end() && isInward(ear[0], ear[1], point) &&
                   isInward(ear[1], ear[2], point) && isInward(ear[2], ear[0], point);
        };
        if (size == 3 || (isInward(ear[0], ear[1], ear[2]) && std::ranges::none_of(corners, isInside))) {
            pushCoordinates(lua, ear);
            lua_rawseti(lua, -2, ++count);
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(at));
            tried = 0;
        } else if (++at; ++tried > size) {
            fail(lua, QObject::tr("This polygon crosses itself, so it cannot be cut into triangles."));
        }
    }
    return 1;
}

std::span<QPointF> controlPoints(lua_State* lua)
{
    object<CurveObject>(lua, 1);
    const std::span<QPointF> points = itemsOf<QPointF>(lua, 1);
    Sandbox::of(lua).charge(std::int64_t{std::ssize(points)} * std::ssize(points));
    return points;
}

int giveCurve(lua_State* lua, const std::vector<QPointF>& points)
{
    make<CurveObject>(lua);
    std::ranges::copy(points, itemsOf<QPointF>(lua, -1, points.size()).begin());
    return 1;
}

QPointF pointOnCurve(lua_State* lua, double share)
{
    const std::span<const QPointF> controls = controlPoints(lua);
    std::vector<QPointF> points(controls.begin(), controls.end());
    for (; points.size() > 1; points.pop_back()) {
        for (std::size_t i = 1; i < points.size(); ++i)
            points[i - 1] = points[i - 1] * (1 - share) + points[i] * share;
    }
    return points.front();
}

int renderCurve(lua_State* lua, double from, double to, int depthIndex)
{
    constexpr int usualDepth = 5;
    const int depth = std::clamp(wholeAt(lua, depthIndex, usualDepth), 0, 12);
    const std::int64_t pieces = std::max<std::int64_t>(std::ssize(controlPoints(lua)) - 1, 1) << depth;
    std::vector<QPointF> points;
    for (std::int64_t end = 0; end <= pieces; ++end)
        points.push_back(
            pointOnCurve(lua, std::lerp(from, to, static_cast<double>(end) / static_cast<double>(pieces))));
    pushCoordinates(lua, points);
    return 1;
}

int getDerivative(lua_State* lua)
{
    const std::span<const QPointF> controls = controlPoints(lua);
    luaL_argcheck(lua, controls.size() > 1, 1, "it has too few points");
    std::vector<QPointF> slopes;
    for (std::size_t i = 1; i < controls.size(); ++i)
        slopes.push_back((controls[i] - controls[i - 1]) * static_cast<double>(controls.size() - 1));
    return giveCurve(lua, slopes);
}

/// The second argument counts from 1, or from the end if it is negative, and goes round.
QPointF& controlPointAt(lua_State* lua)
{
    const std::span<QPointF> controls = controlPoints(lua);
    const int number = wholeAt(lua, 2);
    const auto size = static_cast<int>(controls.size());
    return controls[static_cast<std::size_t>(((number > 0 ? number - 1 : number) % size + size) % size)];
}

} // namespace

void addGeometry(Love& love)
{
    addFunctions(love, "math",
                 {{"newTransform", [](L* lua) { return giveTransform(lua, placementAt(lua, 1).first); }},
                  {"newBezierCurve", [](L* lua) { return giveCurve(lua, pointsAt(lua, 1, 1)); }},
                  {"isConvex", [](L* lua) { return give(lua, isConvex(pointsAt(lua, 1, 0))); }},
                  {"triangulate", &triangulate}});
    addMethods(
        love, TransformObject::name,
        {{"translate", [](L* lua) { return compose(lua, Affine::moving(pointAt(lua, 2))); }},
         {"rotate", [](L* lua) { return compose(lua, Affine::turning(luaL_checknumber(lua, 2))); }},
         {"scale",
          [](L* lua) {
              const double across = luaL_checknumber(lua, 2);
              return compose(lua, Affine::scaling(across, luaL_optnumber(lua, 3, across)));
          }},
         {"shear",
          [](L* lua) {
              return compose(lua, Affine::shearing(luaL_checknumber(lua, 2), luaL_checknumber(lua, 3)));
          }},
         {"apply", [](L* lua) { return compose(lua, object<TransformObject>(lua, 2).transform); }},
         {"reset", [](L* lua) { return become(lua, {}); }},
         {"setTransformation", [](L* lua) { return become(lua, placementAt(lua, 2).first); }},
         {"clone", [](L* lua) { return giveTransform(lua, ownTransform(lua)); }},
         {"inverse", &invert},
         {"getMatrix", &getMatrix},
         {"transformPoint", [](L* lua) { return givePlace(lua, ownTransform(lua).map(pointAt(lua, 2))); }},
         {"inverseTransformPoint",
          [](L* lua) { return givePlace(lua, ownTransform(lua).unmap(pointAt(lua, 2))); }}});
    lua_State* state = love.sandbox.lua();
    luaL_getmetatable(state, TransformObject::name);
    lua_pushcfunction(state, [](L* lua) {
        return giveTransform(lua, ownTransform(lua) * object<TransformObject>(lua, 2).transform);
    });
    lua_setfield(state, -2, "__mul");
    lua_pop(state, 1);
    addMethods(
        love, CurveObject::name,
        {{"evaluate", [](L* lua) { return givePlace(lua, pointOnCurve(lua, luaL_checknumber(lua, 2))); }},
         {"render", [](L* lua) { return renderCurve(lua, 0, 1, 2); }},
         {"renderSegment",
          [](L* lua) { return renderCurve(lua, luaL_checknumber(lua, 2), luaL_checknumber(lua, 3), 4); }},
         {"getDerivative", &getDerivative},
         {"getDegree", [](L* lua) { return give(lua, std::ssize(controlPoints(lua)) - 1); }},
         {"getControlPointCount", [](L* lua) { return give(lua, std::ssize(controlPoints(lua))); }},
         {"getControlPoint", [](L* lua) { return givePlace(lua, controlPointAt(lua)); }},
         {"setControlPoint", [](L* lua) { controlPointAt(lua) = pointAt(lua, 3); }},
         {"translate", [](L* lua) {
              for (QPointF& point : controlPoints(lua))
                  point += pointAt(lua, 2);
          }}});
}

} // namespace framewise::love
