-- Metres and seconds.
x = 1
vx = 2
dt = 1 / 30

function update()
  x = x + vx * dt
end
