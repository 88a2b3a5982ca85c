-- 500 shapes that bounce round a full-HD window.
love.window.setMode(1920, 1080)
things = {}
for i = 1, 500 do
  things[i] = { x = math.random(1900), y = math.random(1060),
                vx = math.random(-200, 200), vy = math.random(-200, 200), tint = math.random() }
end

function love.update(dt)
  for _, thing in ipairs(things) do
    thing.x = thing.x + thing.vx * dt
    thing.y = thing.y + thing.vy * dt
    if thing.x < 0 or thing.x > 1920 then thing.vx = -thing.vx end
    if thing.y < 0 or thing.y > 1080 then thing.vy = -thing.vy end
  end
end

function love.draw()
  for i, thing in ipairs(things) do
    love.graphics.setColor(thing.tint, 0.6, 1 - thing.tint)
    if i % 2 == 0 then
      love.graphics.circle("fill", thing.x, thing.y, 12)
    else
      love.graphics.rectangle("fill", thing.x, thing.y, 24, 24)
    end
  end
  love.graphics.print("Time " .. math.floor(love.timer.getTime()), 10, 10)
end
