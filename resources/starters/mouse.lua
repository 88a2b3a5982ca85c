-- The ball chases the mouse.
-- Click to kick it away.
x, y = 400, 300
vx, vy = 0, 0
pull = 20 -- Try 5, or 80.
drag = 4 -- What happens at 0?
kick = 1500
radius = 28

function love.load()
  love.graphics.setBackgroundColor(
    0.08, 0.27, 0.33)
end

function love.update(dt)
  local mx, my = love.mouse.getPosition()
  local ax = (mx - x) * pull - vx * drag
  local ay = (my - y) * pull - vy * drag
  vx = vx + ax * dt
  vy = vy + ay * dt
  x = x + vx * dt
  y = y + vy * dt
end

function love.mousepressed()
  -- Could a click change the radius too?
  local turn = love.math.random()
  local angle = turn * 2 * math.pi
  vx = kick * math.cos(angle)
  vy = kick * math.sin(angle)
end

function love.draw()
  local mx, my = love.mouse.getPosition()
  love.graphics.setColor(0.6, 0.85, 0.85)
  love.graphics.setLineWidth(2)
  love.graphics.line(x, y, mx, my)
  love.graphics.circle("line", mx, my, 8)
  love.graphics.setColor(1, 0.55, 0.4)
  love.graphics.circle("fill", x, y, radius)
end
