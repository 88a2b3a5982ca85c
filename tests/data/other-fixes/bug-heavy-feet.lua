-- Never resets vy: gravity only acts while the figure is above the floor.
y = 80
vy = 0
gravity = 0.5
floor = 80
pit = 310
wait = 120
timer = 0

function update()
  timer = timer + 1
  if timer == wait + 1 then
    floor = pit
    event("open")
  end
  if y < floor then
    vy = vy + gravity
  end
  y = y + vy
  if y > floor then
    y = floor
  end
end
