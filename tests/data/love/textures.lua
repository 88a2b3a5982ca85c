local g = love.graphics
love.window.setMode(320, 240)
g.setBackgroundColor(0.9, 0.9, 0.8)
g.setDefaultFilter("nearest", "nearest")
local tiles = g.newImage("tiles.png")
local corner = g.newQuad(8, 0, 8, 8, tiles:getDimensions())
local canvas = g.newCanvas(80, 60)
local large = g.newFont(28)
local x = 0

-- A canvas keeps what earlier frames drew on it.
function love.update()
  x = x + 1
  g.setCanvas(canvas)
  g.setColor(x / 60, 0, 1)
  g.rectangle("fill", x, x / 2, 10, 10)
  g.setCanvas()
end

function love.draw()
  g.setColor(1, 1, 1)
  g.draw(tiles, 10, 10, 0, 4, 4)
  g.draw(tiles, corner, 130, 40, 0.5, -5, 5, 4, 4)
  g.draw(canvas, 170, 0, 0, 2, 2)
  g.setColor(0, 0, 0)
  g.setFont(large)
  g.print("Score " .. x / 2, 10, 110)
  g.printf("Press space to serve", 40, 160, 240, "center")
end
