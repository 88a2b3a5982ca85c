-- Prints what a program can tell about its Lua and its library. Real LÖVE must print the same.
local function say(...)
  local words = {}
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    words[i] = type(value) == "number" and string.format("%.17g", value) or tostring(value)
  end
  print(table.concat(words, " "))
end

local ball = { x = 30, y = 20, vx = 170, vy = -45 }

function love.load()
  love.window.setMode(320, 240)
  say(love.graphics.getDimensions())
  say("" .. 10 / 2, 7 / 2 .. "", 2 ^ 10 .. "", 1e15 .. "", 0.1 + 0.2 .. "", tostring(6 / 3), 1 / 3 .. "")
  say(string.format("%d %5.2f %s %x", 7.9, 1 / 3, 4 / 2, 255.5), ("ab"):rep(5 / 2), ("abcdef"):sub(2.7, 4.2))
  say(-5 % 3, 5.5 % -2, 5 % 0 ~= 5 % 0, unpack({ 1, 2, 3 }, 2))
  say(table.concat({ 1, 4 / 2, 2.5 }, ","), math.atan2(1, -1), math.pow(2, 0.5), math.floor(-2.5))
  say(("score: 12, lives: 3"):match("(%d+).-(%d+)"), ("a b  c"):gsub("%s+", "_"))
  local low, high = math.huge, -math.huge
  for _ = 1, 300 do
    local draw = love.math.random(3, 6)
    low, high = math.min(low, draw), math.max(high, draw)
  end
  say(low, high)
  love.graphics.setColor(0.1, 0.2, 0.3)
  say(love.graphics.getColor())
  for _, font in ipairs({ love.graphics.getFont(), love.graphics.newFont(31) }) do
    say(font:getHeight(), font:getWidth("Game over: AVATAR 1,234"), #select(2, font:getWrap("one two three", 50)))
  end
  say(love.graphics.newQuad(1, 2, 3, 4, 16, 16):getViewport())
  say(love.graphics.newCanvas(40, 30):getDimensions())
end

function love.update(dt)
  ball.vy = ball.vy + 900 * dt
  ball.x, ball.y = (ball.x + ball.vx * dt) % 320, ball.y + ball.vy * dt
  if ball.y > 200 then ball.vy = -math.abs(ball.vy) * 0.8 end
  say(dt, ball.x, ball.y, math.sqrt(ball.vx ^ 2 + ball.vy ^ 2))
end
