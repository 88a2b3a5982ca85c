local g = love.graphics
love.window.setMode(320, 240)
g.setBackgroundColor(0.1, 0.1, 0.3)
local glass, copy = g.newCanvas(70, 70), g.newCanvas(70, 70)
glass:renderTo(function() g.clear(0, 0.9, 0.5, 0.5) end)
copy:renderTo(function() g.draw(glass) end)

function love.draw()
  g.setColor(1, 1, 1)
  g.draw(glass, 0, 0)
  g.draw(copy, 80, 0)
  g.polygon("fill", 160, 70, 195, 0, 230, 70, 195, 40)
  g.setPointSize(30)
  g.points({ { 260, 20, 1, 0, 0 }, { 300, 50, 0, 1, 0 } })
  g.setColor(0.8, 0.6, 0.9)
  g.rectangle("fill", 0, 90, 320, 60)
  for i, mode in ipairs({ "alpha", "add", "subtract", "multiply", "replace", "screen", "lighten", "darken" }) do
    g.setBlendMode(mode, "premultiplied")
    g.setColor(0.9, 0.3, 0.1, 0.3)
    g.rectangle("fill", 40 * i - 40, 80, 36, 90)
  end
  g.setBlendMode("alpha", "premultiplied")
  g.setColor(1, 1, 1)
  g.draw(glass, 0, 175)
  g.setBlendMode("alpha")
  g.draw(g.newMesh({ { 0, 0, 0, 0, 1, 0, 0 }, { 200, 0, 0, 0, 0, 1, 0 }, { 200, 60, 0, 0, 0, 0, 1 }, { 0, 60 } }), 100, 175)
end
