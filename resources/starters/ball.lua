x = 60
y = 200
vx = 4
vy = 0

function update()
  x = x + vx
  y = y + vy
  if x > 540 or x < 10 then
    vx = -vx
  end
end
