-- Draws the sprites that shots.txt lists, from an atlas that has been loaded twice.
local spritepeg = require("spritepeg.love")

function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

function love.load()
  love.graphics.setDefaultFilter("nearest")
  local atlas, canvas = spritepeg.load("hero.json"), love.graphics.newCanvas(1024, 768)
  love.graphics.setCanvas(canvas)
  love.graphics.clear(0, 0, 0, 1)
  for line in love.filesystem.lines("shots.txt") do
    local x, y, milliseconds, heading, name, skins = line:match("(%d+)\t(%d+)\t(%d+)\t(.-)\t([^\t]+)(.*)")
    local player = spritepeg.newPlayer(atlas, name)
    spritepeg.reload(atlas)
    player.x, player.y, player.scale = tonumber(x), tonumber(y), 2
    player:turn(heading)
    for skin in skins:gmatch("%w+") do player:wear(skin) end
    player:update(milliseconds / 1000)
    spritepeg.draw(player)
  end
  love.graphics.setCanvas()
  local file = assert(io.open("shots.png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
  love.event.quit()
end
