-- A fountain of sparks, kept in a list.
gravity = 500 -- Try 100, or -200.
power = 600
spread = 140 -- Try 400.
lifetime = 2.2
sparks = {}

function love.load()
  love.graphics.setBackgroundColor(
    0.17, 0.12, 0.3)
end

function love.update(dt)
  -- Could they start at the mouse?
  table.insert(sparks, {
    x = 400, y = 540, age = 0,
    vx = love.math.random(-spread, spread),
    vy = love.math.random(0, 150) - power,
  })

  -- Go backwards, so that removing
  -- a spark does not skip the next.
  for i = #sparks, 1, -1 do
    local spark = sparks[i]
    spark.vy = spark.vy + gravity * dt
    spark.x = spark.x + spark.vx * dt
    spark.y = spark.y + spark.vy * dt
    spark.age = spark.age + dt
    if spark.age > lifetime then
      table.remove(sparks, i)
    end
  end
end

function love.draw()
  for i, spark in ipairs(sparks) do
    local heat = 1 - spark.age / lifetime
    love.graphics.setColor(1, heat, 0.3)
    love.graphics.circle("fill",
      spark.x, spark.y, 2 + 7 * heat)
  end
end
