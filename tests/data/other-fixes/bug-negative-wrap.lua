-- Uses no remainder: it tests each edge, and adds or takes away the width.
x = 10
v = -4
width = 100

function update()
  x = x + v
  if x < 0 then
    x = x + width
  elseif x >= width then
    x = x - width
  end
end
