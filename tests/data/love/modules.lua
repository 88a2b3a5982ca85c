-- Files, sounds, objects and events. Real LÖVE must print the same.
local files, g = love.filesystem, love.graphics

print(files.write("slots/1.txt", "x") ~= true, files.createDirectory("slots/old"), files.write("/slots/1.txt", "abcdef", 4))
files.append("slots/1.txt", "\nz")
print(files.getInfo("slots/1.txt").size, files.getInfo("slots", "file"), files.getInfo("slots", "directory").type)
print(files.getInfo("tiles.png", "file").size > 50, files.read("slots/1.txt", 2))
print(table.concat(files.getDirectoryItems("slots"), " "), files.remove("slots"), files.remove("none"))
for line in files.lines("slots/1.txt") do print(line) end
files.write("best.lua", "return 'best ' .. 14 / 2")
print(files.load("best.lua")(), (require("best")))
local log = files.newFile("log.txt", "w")
log:write("12")
log:write("34")
log:close()
print(files.read("log.txt"))

local tone = love.sound.newSoundData(16000, 8000, 16, 1)
tone:setSample(3, 1)
local one, two = love.audio.newSource(tone), love.audio.newSource(tone)
print(tone:getSample(3), one:getDuration(), one:getDuration("samples"))
one:seek(8000, "samples")
love.audio.play(one, two)
local paused = love.audio.pause()
print(#paused, one:isPlaying(), one:tell() >= 1, love.audio.play(paused), two:isPlaying())
love.audio.stop()
print(one:tell(), two:isPlaying())

local sparks = g.newParticleSystem(g.newImage("tiles.png")):clone()
sparks:setPosition(3, 4)
sparks:stop()
print(sparks:isActive(), sparks:isStopped(), sparks:isPaused(), sparks:getCount(), sparks:getPosition())
print(sparks:getTexture():getWidth(), love.mouse.isDown({ 1, 2 }))
g.stencil(function() print("stencil") end)
love.mouse.setVisible(false)
love.window.setTitle("Mine")
print(love.mouse.isVisible(), love.window.getTitle())

print(g.newImage("tiles@2x.png"):getDimensions())
local pixels = love.image.newImageData("tiles.png")
print(pixels:getPixel(8, 0))
local label = g.newText(g.getFont(), "two\nlines")
print(label:getDimensions())
print(love.math.newTransform(10, 20, 0, 2):translate(1, 1):transformPoint(3, 4))
print(#love.math.triangulate(0, 0, 9, 0, 9, 9, 5, 2, 0, 9), love.math.isConvex(0, 0, 9, 0, 9, 9, 5, 2, 0, 9))
print(love.math.newBezierCurve(0, 0, 4, 8, 8, 0):evaluate(0.25))

-- Noise passes its middle about 1.45 times in a unit, whatever its seed.
for _, rest in ipairs({ {}, { 3.3 } }) do
  local crossings, last = 0, 0.5
  for i = 1, 20000 do
    local height = love.math.noise(i * 0.0137, unpack(rest))
    if (height > 0.5) ~= (last > 0.5) then crossings = crossings + 1 end
    last = height
  end
  print(crossings > 330 and crossings < 470)
end

function love.keypressed(name) print("pressed", name) end
love.handlers.keypressed("k")
function love.draw() end
