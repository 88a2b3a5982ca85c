-- Splits each move into small steps and tests every one, instead of testing for a crossing.
x = 50
v = 30
left = 95
right = 105

function update()
  local steps = math.ceil(math.abs(v))
  for i = 1, steps do
    x = x + v / steps
    if v > 0 and x >= left
      and x <= right then
      x = 2 * left - x
      v = -v
      event("bounce")
    end
  end
  if x < 0 then
    x = -x
    v = -v
    event("wall")
  end
end
