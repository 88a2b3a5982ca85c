local g = love.graphics
love.window.setMode(320, 240)
local turn = 0

function love.update(dt) turn = turn + dt end

function love.draw()
  g.clear(0.1, 0.1, 0.3)
  g.setColor(1, 0.5, 0)
  g.rectangle("fill", 10, 10, 60, 40)
  g.rectangle("fill", 80, 10, 60, 40, 12)
  g.setColor(0, 1, 0.5, 0.5)
  g.circle("fill", 70, 50, 30)
  g.ellipse("fill", 190, 40, 40, 20)
  g.arc("fill", 270, 40, 35, 0, 2)
  g.setColor(1, 1, 1)
  g.setLineWidth(4)
  g.rectangle("line", 10, 100, 60, 40)
  g.line(90, 100, 130, 140, 170, 100)
  g.polygon("fill", { 190, 140, 220, 90, 250, 140 })
  g.push()
  g.translate(60, 195)
  g.rotate(turn)
  g.scale(2, 1)
  g.rectangle("fill", -20, -10, 40, 20)
  g.pop()
  g.setScissor(150, 170, 50, 40)
  g.circle("fill", 160, 190, 35)
  g.setScissor()
end
