-- The corners of the language that probes could disturb. Every frame must explain whole.
local K <const> = 3
local count = 0
a, b, c, d, text = 1, -2.5, 0, 0, "é"
balls = { { x = 1 }, { x = -2 } }
leader = balls[1]

local function counter()
  local n = 0
  return function() n = n + 1; return n end
end
local tick = counter()

local function two() return 4, -7 end
local function nothing() end
local function down(n) if n == 0 then return 0 end return down(n - 1) end
local function sum(...) local total = 0 for _, v in ipairs({ ... }) do total = total + v end return total end

local Vector = {}
Vector.__index = Vector
Vector.__add = function(p, q) return setmetatable({ x = p.x + q.x }, Vector) end
function Vector:twice() return self.x * 2 end
position = setmetatable({ x = 0.5 }, Vector)
store = {}
local proxy = setmetatable({}, { __newindex = store })
local cos = math.cos

function update()
  count = count + 1; a = a - b
  b = -b *
      0.75 -- across lines
      - -a / 8
  if a > 3 then c = c + 1 else c = c - 1 end
  do local a = a * 2; do local a = a + 1; d = a end end
  local late = 1
  local function bump() late = late + 10 return 2 end
  sum_late = late + bump()
  local slots, at = { 0, 0 }, 1
  local function move_on() at = 2 return 9 end
  slots[at] = move_on()
  stored = slots[2]
  short = a > 1e9 and missing.field or nil == false or -b
  power = b ^ 2 + (-2) ^ 2 - 2 ^ -1
  whole = (count + 0.0) // 2 + count % 3 + (count << 2 | 1)
  joined = count..text .. (count + 0.0) .. [[
line]] .. "a\z
    b"
  most = math.max(two())
  none = nothing()
  first, second = two()
  first, second = second, first
  total = sum(two()) + down(3) + tick() * K + select("#", nothing())
  wave = cos(a) * math.pi + math.random(-3, 3) + math.random()
  position = position + position
  twice = position:twice()
  proxy.seen = count
  for i = #balls, 1, -1 do balls[i].x = balls[i].x - i end
  table.insert(balls, { x = count })
  table.sort(balls, function(p, q) return p.x < q.x end)
  if #balls > 4 then table.remove(balls, 1) end
  local n = 0
  while true do n = n + 1 if n >= 2 then break end end
  repeat local m = n; n = n - 1 until m <= 1
  for i = 1, 3 do
    if i == 2 then goto continue end
    n = n + i
    ::continue::
  end
  loops = n
  ok, why = pcall(function() return missing.field end)
  do local closer <close> = setmetatable({}, { __close = function() closed = count end }) end
  huge = count > 2 and 1 / 0 or 0
  odd = huge - huge
  zero = 1 / -(count * 0.0)
end
