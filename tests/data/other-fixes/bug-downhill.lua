-- Remembers nothing, and pulls the feet down whenever the ground is within one step.
x = 0
y = 0
vx = 4
vy = 0
gravity = 0.5
airborne = 0

function update()
  vy = vy + gravity
  x = x + vx
  y = y + vy
  reach = math.abs(vx)
  if y + reach >= ground(x) then
    y = ground(x)
    vy = 0
  else
    airborne = airborne + 1
  end
end

function ground(x)
  return x / 2
end

hill = {
  {x = -400, y = -200},
  {x = 400, y = 200},
}
