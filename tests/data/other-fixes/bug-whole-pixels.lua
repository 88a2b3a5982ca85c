-- Does not round at all, so x itself keeps the fractions.
x = 0
v = 1.5

function update()
  x = x + v
end
