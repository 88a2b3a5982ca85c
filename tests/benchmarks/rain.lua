-- Drops join the end of a list and leave from its front, so every frame moves each of them to another slot.
count = 3000
drops = {}

local function newDrop()
  return { x = math.random(800), y = 0, speed = math.random(2, 9) }
end

for i = 1, count do drops[i] = newDrop() end

function love.update()
  for _ = 1, 10 do
    table.remove(drops, 1)
    table.insert(drops, newDrop())
  end
  for _, drop in ipairs(drops) do
    drop.y = (drop.y + drop.speed) % 600
  end
end

function love.draw()
  for _, drop in ipairs(drops) do
    love.graphics.circle("fill", drop.x, drop.y, 2)
  end
end
