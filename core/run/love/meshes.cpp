// love.graphics: meshes of triangles, with the usual attributes at each corner.

#include "core/run/love/api.h"

#include <QtEndian>

namespace framewise::love {
namespace {

/// Its content is its `Vertex`es.
struct MeshObject : ScriptObject {
    static constexpr const char* name = "Mesh";
    enum Mode : std::uint8_t { Fan, Strip, Triangles, Dots };
    int mode = Fan;
    int count = 0;
};

int meshModeAt(lua_State* lua, int index)
{
    return wordAt(lua, index, {"fan", "strip", "triangles", "points"}, true);
}

/// From x, y, u, v and a colour, as arguments or in a table.
Vertex vertexAt(lua_State* lua, int first)
{
    Sandbox::of(lua).charge(20);
    const bool isTable = lua_istable(lua, first);
    const auto part = [&](int offset, double usual) {
        if (isTable)
            lua_rawgeti(lua, first, offset + 1);
        const double number = luaL_optnumber(lua, isTable ? -1 : first + offset, usual);
        lua_pop(lua, isTable ? 1 : 0);
        return number;
    };
    Vertex vertex{{part(0, 0), part(1, 0)}, {part(2, 0), part(3, 0)}};
    for (int i = 0; i < std::ssize(vertex.colour); ++i)
        vertex.colour[i] = static_cast<float>(std::fmin(std::fmax(part(4 + i, 1), 0), 1));
    return vertex;
}

Vertex& vertexOfMesh(lua_State* lua, int mesh, lua_Integer number)
{
    luaL_argcheck(lua, number >= 1 && number <= object<MeshObject>(lua, mesh).count, 2, "no such vertex");
    return itemsOf<Vertex>(lua, mesh)[static_cast<std::size_t>(number - 1)];
}

void copyVertices(lua_State* lua, int mesh, int list, int firstNumber)
{
    luaL_checktype(lua, list, LUA_TTABLE);
    for (lua_Integer i = 0; lua_rawgeti(lua, list, i + 1) == LUA_TTABLE; ++i, lua_pop(lua, 1))
        vertexOfMesh(lua, mesh, firstNumber + i) = vertexAt(lua, lua_gettop(lua));
    lua_pop(lua, 1);
}

int newMesh(lua_State* lua)
{
    if (lua_istable(lua, 2) || lua_type(lua, 2) == LUA_TNUMBER)
        fail(lua, QObject::tr("Framewise has no meshes with a format of their own, "
                              "since only a shader can read them."));
    const bool isList = lua_istable(lua, 1);
    const int count = isList ? static_cast<int>(lua_rawlen(lua, 1)) : wholeAt(lua, 1);
    luaL_argcheck(lua, count > 0, 1, "it needs vertices");
    make<MeshObject>(lua, {{}, meshModeAt(lua, 2), count});
    itemsOf<Vertex>(lua, -1, static_cast<std::size_t>(count));
    if (isList)
        copyVertices(lua, lua_gettop(lua), 1, 1);
    return 1;
}

/// The map is kept as a string of numbers' bytes, where the script cannot change it.
int setVertexMap(lua_State* lua)
{
    const int vertices = object<MeshObject>(lua, 1).count;
    const bool isList = lua_istable(lua, 2);
    const int count = isList ? static_cast<int>(lua_rawlen(lua, 2)) : lua_gettop(lua) - 1;
    std::vector<int> map;
    for (int i = 1; i <= count; ++i, lua_pop(lua, 1)) {
        Sandbox::of(lua).charge(4);
        if (isList)
            lua_rawgeti(lua, 2, i);
        else
            lua_pushvalue(lua, i + 1);
        map.push_back(wholeAt(lua, -1) - 1);
        luaL_argcheck(lua, map.back() >= 0 && map.back() < vertices, 2, "no such vertex");
    }
    lua_settop(lua, 1);
    lua_pushlstring(lua, reinterpret_cast<const char*>(map.data()), map.size() * sizeof(int));
    remember(lua, "map", true);
    return 0;
}

/// The first argument's vertices, in the order of its map if it has one.
std::vector<Vertex> orderedVertices(lua_State* lua)
{
    const std::span<const Vertex> all = itemsOf<Vertex>(lua, 1);
    const std::string_view map = recall(lua, "map", true) == none ? "" : checkText(lua, -1);
    if (map.empty())
        return {all.begin(), all.end()};
    std::vector<Vertex> ordered;
    for (std::size_t at = 0; at < map.size(); at += sizeof(int))
        ordered.push_back(all[static_cast<std::size_t>(qFromUnaligned<int>(map.data() + at))]);
    return ordered;
}

} // namespace

bool drawMesh(lua_State* lua)
{
    const auto* mesh = maybe<MeshObject>(lua, 1);
    if (!mesh)
        return false;
    Love& love = Love::of(lua);
    const auto [placement, position] = placementAt(lua, 2);
    const std::vector<Vertex> ordered = orderedVertices(lua);
    love.sandbox.charge(std::ssize(ordered));
    const bool isDots = mesh->mode == MeshObject::Dots;
    std::vector<Vertex> corners = isDots ? ordered : std::vector<Vertex>();
    for (std::size_t last = 2; !isDots && last < ordered.size();
         last += mesh->mode == MeshObject::Triangles ? 3 : 1)
        corners.insert(corners.end(), {ordered[mesh->mode == MeshObject::Fan ? 0 : last - 2],
                                       ordered[last - 1], ordered[last]});
    if (corners.empty())
        return true;
    lua_getiuservalue(lua, 1, OwnMaterial);
    const int image = !isDots && maybe<ImageObject>(lua, -1) ? lua_gettop(lua) : 0;
    if (maybe<CanvasObject>(lua, -1))
        love.host.noteSkipped(QObject::tr("A mesh is drawn without its canvas."));
    DrawnBase shape = image == 0 ? love.styled(DrawnBase::Kind::Points) : shapeOfTexture(lua, image, nullptr);
    shape.kind = isDots ? DrawnBase::Kind::Points : DrawnBase::Kind::Mesh;
    shape.transform = shape.transform * placement;
    const auto [left, right] =
        std::ranges::minmax(corners, {}, [](const Vertex& one) { return one.place.x(); });
    const auto [top, bottom] =
        std::ranges::minmax(corners, {}, [](const Vertex& one) { return one.place.y(); });
    shape.box = {QPointF(left.place.x(), top.place.y()), QPointF(right.place.x(), bottom.place.y())};
    love.add(shape, position, std::as_bytes(std::span(corners)), image);
    return true;
}

void addMeshes(Love& love)
{
    addFunctions(love, "graphics", {{"newMesh", &newMesh}});
    addMethods(love, MeshObject::name,
               {{"setVertexMap", &setVertexMap},
                {"flush", &doNothing},
                {"getVertexCount", [](L* lua) { return give(lua, object<MeshObject>(lua, 1).count); }},
                {"getVertex",
                 [](L* lua) {
                     const auto [place, source, colour] = vertexOfMesh(lua, 1, wholeAt(lua, 2));
                     return give(lua, place.x(), place.y(), source.x(), source.y(), colour[0], colour[1],
                                 colour[2], colour[3]);
                 }},
                {"setVertex", [](L* lua) { vertexOfMesh(lua, 1, wholeAt(lua, 2)) = vertexAt(lua, 3); }},
                {"setVertices", [](L* lua) { copyVertices(lua, 1, 2, wholeAt(lua, 3, 1)); }},
                {"setDrawMode", [](L* lua) { object<MeshObject>(lua, 1).mode = meshModeAt(lua, 2); }},
                {"setTexture", [](L* lua) {
                     object<MeshObject>(lua, 1);
                     lua_settop(lua, 2);
                     if (!lua_isnil(lua, 2))
                         textureAt(lua, 2);
                     lua_setiuservalue(lua, 1, OwnMaterial);
                 }}});
}

} // namespace framewise::love
