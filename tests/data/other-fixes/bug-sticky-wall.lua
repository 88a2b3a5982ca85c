-- Leaves x alone, and only bounces while the ball is moving into the wall.
x = 97
v = 8
wall = 100

function update()
  x = x + v
  if x > wall and v > 0 then
    v = -0.5 * v
  end
end
