-- Always divides, but never lets the length fall below 1.
x = 10
y = 32
vx = 0
vy = 0
speed = 3

function update()
  dx = held("right") - held("left")
  dy = held("down") - held("up")
  length = math.sqrt(dx^2 + dy^2)
  length = math.max(length, 1)
  vx = speed * dx / length
  vy = speed * dy / length
  x = x + vx
  y = y + vy
end

function held(name)
  if key(name) then
    return 1
  end
  return 0
end
