-- Where LuaJIT and Lua 5.4 part. Real LÖVE must print the same.
local function list(t) return table.concat(t, " ") end

local cache = setmetatable({}, { __mode = "k", __gc = function() end })
cache[cache] = "kept"
print(cache[cache])

local row = { 10, 20, 30 }
table.remove(row, 7)
table.remove(row, 0)
table.insert(row, #row / 2, 5)
table.insert(row, 9, 90)
print(list({ unpack(row, 1, 9 / 2) }), row[9], table.maxn(row), select(5 / 2, "a", "b"))
print(table.concat({ 1, 2, 3 }, 8 / 2, 1, 5 / 2))
table.foreachi({ "p", "q" }, print)

local queue, seen = { 1, 2 }, {}
for _, n in pairs(queue) do
  seen[#seen + 1] = n
  if n < 3 then queue[#queue + 1] = n + 2 end
end
print(list(seen))
local count = 0
for _ in ipairs(setmetatable({ 1 }, { __index = function() return 0 end })) do count = count + 1 end
print(count)

größe = 5
local Tür = { höhe = 2 }
function Tür:öffne(weite) return self.höhe * weite end
print(({ goto = 4 }).goto, _G["größe"], Tür["höhe"], Tür:öffne(größe))

print(("%.0f %.0f %.0f %.1f %.2f %.1f"):format(0.5, 2.5, -2.5, 0.25, 0.375, 0.35))
print(("%02s|%#d|%u|%d|%q|%f"):format(7, 7, 7, "7.9", 6 / 2, 0 / 0))
print(math.atan(1, -1), tonumber(110, 2), tonumber("0x1f", 16), tonumber("2.5", 10))
for field in ("x,,yz"):gmatch("[^,]*") do io.write("<", field, ">") end
print(("one two"):gsub("%a*", "w"), ("a b"):gsub(" ", "%+"))
print(bit.band(-1, 0xF0), bit.bxor(5, 3, 1), bit.lshift(1, 31), bit.rshift(-1, 28), bit.tohex(255, 4))

local walk = coroutine.wrap(function(step)
  for _ = 1, 2 do step = select(2, pcall(coroutine.yield, step * 2)) end
  return "end"
end)
print(walk(1), walk(5), walk(0))
local broken = coroutine.create(function() error("no", 0) end)
print(coroutine.resume(broken))
print(coroutine.status(broken), coroutine.running(), coroutine.resume(broken))

local settings = {}
setfenv(loadstring("lives = 'x' .. 6 / 2"), settings)()
print(settings.lives, lives, getfenv(1) == _G)
package.preload.made = function(name) return { name } end
local first = require("made")
package.loaded.made = nil
print(first[1], first == require("made"))
loadstring("module('tools', package.seeall) size = tostring(2)")()
print(tools.size, size, require("tools") == tools)
print(math.max("10", 9), math.min("10", "9"))
event = event or "mine"
print(event)

function love.draw() end
