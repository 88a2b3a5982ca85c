// love.graphics: shapes and lines.

#include "core/run/love/api.h"
#include "core/screen/polygon.h"

#include <numbers>

namespace framewise::love {
namespace {

constexpr int mostPoints = 100'000;
constexpr double wholeTurn = 2 * std::numbers::pi;

/// For a function whose first argument is "fill" or "line".
DrawnBase filledOrNot(lua_State* lua, DrawnBase::Kind kind)
{
    DrawnBase shape = Love::of(lua).styled(kind);
    shape.filled = wordAt(lua, 1, {"fill", "line"}) == 0;
    return shape;
}

int addPoints(lua_State* lua, DrawnBase shape, const std::vector<QPointF>& points, QPointF position,
              std::span<const std::byte> detail = {})
{
    if (points.empty())
        return 0;
    shape.box = boxRound(points);
    Love::of(lua).add(shape, position, detail.empty() ? std::as_bytes(std::span(points)) : detail);
    return 0;
}

/// The ends of so many equal pieces of an ellipse's arc, the last end included.
std::vector<QPointF> arcPoints(QPointF centre, QSizeF radii, double from, double sweep, int pieces)
{
    constexpr int mostPieces = 10'000;
    pieces = std::clamp(pieces, 1, mostPieces);
    std::vector<QPointF> points;
    for (int end = 0; end <= pieces; ++end) {
        const double angle = from + sweep * end / pieces;
        points.push_back(centre + QPointF(radii.width() * std::cos(angle), radii.height() * std::sin(angle)));
    }
    return points;
}

int rectangle(lua_State* lua)
{
    DrawnBase shape = filledOrNot(lua, DrawnBase::Kind::Rectangle);
    shape.box = rectangleAt(lua, 2);
    const double rounding = luaL_optnumber(lua, 6, 0);
    shape.extent = {rounding, luaL_optnumber(lua, 7, rounding)};
    Love::of(lua).add(shape, shape.box.topLeft());
    return 0;
}

/// A circle has one radius, and an ellipse two.
template <int Radii>
int oval(lua_State* lua)
{
    DrawnBase shape = filledOrNot(lua, DrawnBase::Kind::Ellipse);
    const QPointF centre = pointAt(lua, 2);
    const double across = luaL_checknumber(lua, 4);
    const QSizeF radii(across, Radii == 1 ? across : luaL_optnumber(lua, 5, across));
    if (!lua_isnoneornil(lua, 4 + Radii)) {
        shape.kind = DrawnBase::Kind::Polygon;
        std::vector<QPointF> corners = arcPoints(centre, radii, 0, wholeTurn, wholeAt(lua, 4 + Radii));
        corners.pop_back();
        return addPoints(lua, shape, corners, centre);
    }
    shape.box = {centre - QPointF(radii.width(), radii.height()), radii * 2};
    Love::of(lua).add(shape, centre);
    return 0;
}

int arc(lua_State* lua)
{
    enum Form : std::uint8_t { Pie, Open, Closed };
    DrawnBase shape = filledOrNot(lua, DrawnBase::Kind::Polygon);
    const bool hasForm = lua_type(lua, 2) == LUA_TSTRING;
    const int form = hasForm ? wordAt(lua, 2, {"pie", "open", "closed"}) : Pie;
    const int first = hasForm ? 3 : 2;
    const QPointF centre = pointAt(lua, first);
    const double radius = luaL_checknumber(lua, first + 2);
    const double from = luaL_checknumber(lua, first + 3);
    const double sweep = std::clamp(luaL_checknumber(lua, first + 4) - from, -wholeTurn, wholeTurn);
    constexpr int usualPieces = 48;
    std::vector<QPointF> points =
        arcPoints(centre, {radius, radius}, from, sweep, wholeAt(lua, first + 5, usualPieces));
    if (form == Pie && std::abs(sweep) < wholeTurn)
        points.push_back(centre);
    if (form == Open && !shape.filled)
        shape.kind = DrawnBase::Kind::Line;
    return sweep == 0 ? 0 : addPoints(lua, shape, points, centre);
}

int polygon(lua_State* lua)
{
    const DrawnBase shape = filledOrNot(lua, DrawnBase::Kind::Polygon);
    const std::vector<QPointF> corners = pointsAt(lua, 2, 3);
    return addPoints(lua, shape, corners, corners.front());
}

int line(lua_State* lua)
{
    DrawnBase shape = Love::of(lua).styled(DrawnBase::Kind::Line);
    shape.filled = false;
    const std::vector<QPointF> points = pointsAt(lua, 1, 2);
    // Its far end is the one that usually moves, as a clock's hand does.
    return addPoints(lua, shape, points, points.back());
}

int points(lua_State* lua)
{
    const std::vector<QPointF> all = pointsAt(lua, 1, 0);
    std::vector<Vertex> dots;
    for (const QPointF place : all) {
        Vertex& dot = dots.emplace_back(Vertex{place});
        // In a table of pairs, a colour may follow each x and y.
        if (lua_istable(lua, 1) && lua_rawgeti(lua, 1, std::ssize(dots)) == LUA_TTABLE) {
            for (int part = 0; part < std::ssize(dot.colour); ++part, lua_pop(lua, 1)) {
                lua_rawgeti(lua, -1, 3 + part);
                dot.colour[part] = static_cast<float>(luaL_optnumber(lua, -1, 1));
            }
        }
        lua_settop(lua, 1);
    }
    return addPoints(lua, Love::of(lua).styled(DrawnBase::Kind::Points), all,
                     all.empty() ? QPointF() : all.front(), std::as_bytes(std::span(dots)));
}

int clear(lua_State* lua)
{
    Love& love = Love::of(lua);
    DrawnBase shape = love.styled(DrawnBase::Kind::Clear);
    if (lua_isboolean(lua, 1) && lua_toboolean(lua, 1) == 0)
        return 0;
    shape.colour = lua_isnoneornil(lua, 1) || lua_isboolean(lua, 1) ? Rgba{} : colourAt(lua, 1);
    love.add(shape, {});
    return 0;
}

} // namespace

std::vector<QPointF> pointsAt(lua_State* lua, int first, std::size_t fewest)
{
    const bool isTable = lua_istable(lua, first);
    const auto count =
        isTable ? static_cast<lua_Integer>(lua_rawlen(lua, first)) : lua_gettop(lua) - first + 1;
    if (count > lua_Integer{2} * mostPoints)
        fail(lua, QObject::tr("One shape can have 100,000 points."));
    Sandbox::of(lua).charge(4 * count);
    std::vector<double> numbers;
    const int top = lua_gettop(lua);
    for (int i = 0; i < count; ++i) {
        if (isTable && lua_rawgeti(lua, first, i + 1) == LUA_TTABLE) {
            lua_rawgeti(lua, top + 1, 2);
            lua_rawgeti(lua, top + 1, 1);
            numbers.push_back(lua_tonumber(lua, -1));
            lua_pop(lua, 1);
        }
        if (isTable && lua_isnumber(lua, -1) == 0)
            luaL_argerror(lua, first, "its entries must be numbers");
        numbers.push_back(luaL_checknumber(lua, isTable ? -1 : first + i));
        lua_settop(lua, top);
    }
    if (numbers.size() % 2 != 0 || numbers.size() < 2 * fewest)
        fail(lua, QObject::tr("This needs an x and a y for each point, and at least %1 points.").arg(fewest));
    std::vector<QPointF> points;
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        points.emplace_back(numbers[i], numbers[i + 1]);
    return points;
}

void addShapes(Love& love)
{
    addFunctions(love, "graphics",
                 {{"rectangle", &rectangle},
                  {"circle", &oval<1>},
                  {"ellipse", &oval<2>},
                  {"arc", &arc},
                  {"polygon", &polygon},
                  {"line", &line},
                  {"points", &points},
                  {"clear", &clear}});
}

} // namespace framewise::love
