// love.graphics: sprite batches.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// Its content is its `Sprite`s, whose parts are shares of the texture, so that it can be given another.
struct BatchObject : ScriptObject {
    static constexpr const char* name = "SpriteBatch";
    int count = 0;
    int announced = 0;
    Rgba colour{1, 1, 1, 1};
};

int newSpriteBatch(lua_State* lua)
{
    constexpr int usualSize = 1000;
    textureAt(lua, 1);
    make<BatchObject>(lua, {{}, 0, wholeAt(lua, 2, usualSize)});
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, -2, OwnMaterial);
    return 1;
}

/// Reads a sprite from an optional quad and a placement.
Sprite spriteAt(lua_State* lua, int first)
{
    Sandbox::of(lua).charge(10);
    const auto* quad = maybe<QuadObject>(lua, first);
    Sprite sprite{placementAt(lua, quad ? first + 1 : first).first,
                  {},
                  {0, 0, 1, 1},
                  object<BatchObject>(lua, 1).colour};
    lua_getiuservalue(lua, 1, OwnMaterial);
    sprite.size = quad ? quad->part.size() : textureAt(lua, -1).drawnSize();
    lua_pop(lua, 1);
    if (quad)
        sprite.part =
            Affine::scaling(1 / quad->whole.width(), 1 / quad->whole.height()).mapCorners(quad->part);
    return sprite;
}

int addSprite(lua_State* lua)
{
    auto& batch = object<BatchObject>(lua, 1);
    const Sprite sprite = spriteAt(lua, 2);
    const auto place = static_cast<std::size_t>(batch.count);
    itemsOf<Sprite>(lua, 1, place + 1)[place] = sprite;
    return give(lua, ++batch.count);
}

int setSprite(lua_State* lua)
{
    const auto& batch = object<BatchObject>(lua, 1);
    const int number = wholeAt(lua, 2);
    luaL_argcheck(lua, number >= 1 && number <= std::max(batch.count, batch.announced), 2, "no such sprite");
    const Sprite sprite = spriteAt(lua, 3);
    const auto count = static_cast<std::size_t>(number);
    itemsOf<Sprite>(lua, 1, count)[count - 1] = sprite;
    return 0;
}

/// False only if the sprite is certainly outside the target.
bool mayBeSeen(const Sprite& sprite, const Affine& batch, QSize target)
{
    const Affine placed = batch * sprite.transform;
    const double reach = placed.across.manhattanLength() * std::abs(sprite.size.width()) +
                         placed.down.manhattanLength() * std::abs(sprite.size.height());
    return placed.origin.x() > -reach && placed.origin.x() < target.width() + reach &&
           placed.origin.y() > -reach && placed.origin.y() < target.height() + reach;
}

} // namespace

bool drawBatch(lua_State* lua)
{
    const auto* batch = maybe<BatchObject>(lua, 1);
    if (!batch)
        return false;
    Love& love = Love::of(lua);
    const auto [placement, position] = placementAt(lua, 2);
    lua_getiuservalue(lua, 1, OwnMaterial);
    const int texture = lua_gettop(lua);
    DrawnBase shape = shapeOfTexture(lua, texture, nullptr);
    shape.transform = shape.transform * placement;
    shape.box = {};

    // A batch often holds a whole level, and a canvas would keep all of it for every frame.
    love.sandbox.charge(std::int64_t{batch->count} * 4);
    const QSize target = love.device.style.canvas ? love.device.style.canvas->size : love.device.window;
    const Affine toPixels = Affine::scaling(shape.extent.width(), shape.extent.height());
    std::vector<Sprite> seen;
    for (Sprite sprite : itemsOf<Sprite>(lua, 1).first(static_cast<std::size_t>(batch->count))) {
        if (!mayBeSeen(sprite, shape.transform, target))
            continue;
        sprite.part = toPixels.mapCorners(sprite.part);
        shape.box |= QRectF(sprite.transform.origin,
                            sprite.transform.map({sprite.size.width(), sprite.size.height()}));
        seen.push_back(sprite);
    }
    if (!seen.empty())
        love.add(shape, position, std::as_bytes(std::span(seen)), texture);
    return true;
}

void addBatches(Love& love)
{
    using Batch = BatchObject;
    addFunctions(love, "graphics", {{"newSpriteBatch", &newSpriteBatch}});
    addMethods(love, Batch::name,
               {{"add", &addSprite},
                {"set", &setSprite},
                {"setTexture", &setMaterial<Batch, &textureAt>},
                {"flush", &doNothing},
                {"getCount", [](L* lua) { return give(lua, object<Batch>(lua, 1).count); }},
                {"getBufferSize",
                 [](L* lua) {
                     return give(lua, std::max(object<Batch>(lua, 1).count, object<Batch>(lua, 1).announced));
                 }},
                {"getTexture", &giveMaterial<Batch>},
                {"clear", [](L* lua) { object<Batch>(lua, 1).count = 0; }},
                {"getColor", [](L* lua) { return giveColour(lua, object<Batch>(lua, 1).colour); }},
                {"setColor", [](L* lua) {
                     object<Batch>(lua, 1).colour =
                         lua_isnoneornil(lua, 2) ? Batch().colour : colourAt(lua, 2);
                 }}});
}

} // namespace framewise::love
