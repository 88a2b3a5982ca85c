-- Brakes as before, but clamps v at 0 on each side.
x = 0
v = 5
brake = 0.75

function update()
  if v > 0 then
    v = math.max(v - brake, 0)
  elseif v < 0 then
    v = math.min(v + brake, 0)
  end
  x = x + v
end
