-- 30,000 tiles, drawn once.
local g = love.graphics
love.window.setMode(400, 300)
local ground = g.newCanvas()
ground:renderTo(function()
  for tile = 0, 29999 do
    g.setColor(tile / 30000, 1, tile % 2)
    g.rectangle("fill", tile % 200 * 2, math.floor(tile / 200) * 2, 2, 2)
  end
end)

function love.draw()
  g.setColor(1, 1, 1)
  g.draw(ground)
end
