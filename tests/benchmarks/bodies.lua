bodies = {}
for i = 1, 200 do
  bodies[i] = {x = 2 * i, y = i, vx = i % 7 - 3, vy = 0}
end

function update()
  for _, b in ipairs(bodies) do
    b.vy = b.vy + 0.5
    b.x = b.x + b.vx
    b.y = b.y + b.vy
    if b.x < 0 or b.x > 550 then
      b.vx = -b.vx
    end
    if b.y > 400 then
      b.y = 400
      b.vy = -b.vy * 0.9
    end
  end
end
