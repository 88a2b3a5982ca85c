local g = love.graphics
love.window.setMode(320, 240)
g.setDefaultFilter("nearest", "nearest")
local tiles, mirrored = g.newImage("tiles.png"), g.newImage("tiles.png")
mirrored:setWrap("mirroredrepeat", "repeat")
local wide = g.newQuad(0, 0, 64, 64, 16, 16)

local pixels = love.image.newImageData("tiles.png")
local before = g.newImage(pixels)
pixels:mapPixel(function(x, y, red, green, blue) return blue, y / 15, red, x < 12 and 1 or 0 end)
local after = g.newImage(pixels)

local batch = g.newSpriteBatch(tiles, 2)
for i = 0, 9 do
  batch:setColor(1, 1, 1, 1 - i / 12)
  batch:add(g.newQuad(4, 0, 8, 8, 16, 16), i * 16, i * 2, 0, 2, 5)
end
local label = g.newText(g.newFont(30), { { 1, 1, 0 }, "Hi ", { 0, 1, 1 }, "there" })

local canvas = g.newCanvas(60, 60)
canvas:renderTo(function() g.clear(0, 1, 0, 0.7) end)
local photo = g.newImage(canvas:newImageData())
canvas:renderTo(function() g.clear(1, 0, 1) end)

function love.draw()
  g.draw(photo, 250, 175)
  g.draw(tiles, wide, 0, 0)
  g.draw(mirrored, wide, 70, 0)
  g.draw(tiles, g.newQuad(16, 0, -16, 16, 16, 16), 204, 0, 0, 4, 4)
  g.draw(g.newImage("tiles@2x.png"), 220, 0, 0, 8, 8)
  g.draw(before, 0, 80, 0, 4, 4)
  g.draw(after, love.math.newTransform(70, 80, 0, 4))
  g.draw(batch, 150, 80)
  g.draw(label, 10, 180)
end
