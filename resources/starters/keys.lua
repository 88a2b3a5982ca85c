-- Steer to the coin with the arrow keys.
x, y = 200, 300
speed = 260 -- Try 600.
size = 40 -- Is a bigger square easier?
coinX, coinY = 560, 300
score = 0

function love.load()
  love.graphics.setBackgroundColor(
    0.13, 0.18, 0.32)
  love.graphics.setNewFont(28)
end

function love.update(dt)
  local held = love.keyboard.isDown
  local step = speed * dt
  if held("left") then x = x - step end
  if held("right") then x = x + step end
  if held("up") then y = y - step end
  if held("down") then y = y + step end
  x = math.max(0, math.min(x, 800))
  y = math.max(0, math.min(y, 600))

  local reach = size / 2 + 14
  if math.abs(x - coinX) < reach
    and math.abs(y - coinY) < reach then
    -- Could each coin make you faster?
    score = score + 1
    coinX = love.math.random(40, 760)
    coinY = love.math.random(80, 560)
  end
end

function love.draw()
  love.graphics.setColor(1, 0.8, 0.25)
  love.graphics.circle("fill",
    coinX, coinY, 14)
  love.graphics.setColor(0.35, 0.85, 0.75)
  love.graphics.rectangle("fill",
    x - size / 2, y - size / 2, size, size)
  love.graphics.setColor(1, 1, 1)
  love.graphics.print("Score: " .. score,
    20, 16)
end
