-- Takes a full step, then puts the ball on the target if that step passed it.
x = 0
v = 0
target = 23
speed = 5

function update()
  if x < target then
    v = speed
  elseif x > target then
    v = -speed
  else
    v = 0
  end
  x = x + v
  if (x - target) * v > 0 then
    x = target
    v = 0
  end
end
