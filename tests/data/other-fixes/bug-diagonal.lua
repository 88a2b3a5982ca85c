-- Scales every step by its own length, instead of treating diagonals specially.
x = 0
y = 0
vx = 0
vy = 0
speed = 4

function update()
  vx, vy = 0, 0
  if key("right") then
    vx = speed
  elseif key("left") then
    vx = -speed
  end
  if key("down") then
    vy = speed
  elseif key("up") then
    vy = -speed
  end
  length = math.sqrt(vx^2 + vy^2)
  if length > 0 then
    vx = vx * speed / length
    vy = vy * speed / length
  end
  x = x + vx
  y = y + vy
end
