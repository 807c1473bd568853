-- Loads atlases and draws players in LÖVE 11.

local spritepeg = require((...):match("(.-)[^./]*$") .. "init")

local function load(path)
  local text = assert(love.filesystem.read(path))
  local atlas, folder = spritepeg.newAtlas(text), path:match("(.-)[^/]*$")
  atlas.path, atlas.images, atlas.quads = path, {}, {}
  for i = 0, #atlas.skins do
    for _, name in ipairs((atlas.skins[i] or atlas.base).pages) do
      atlas.images[name] = love.graphics.newImage(folder .. name)
    end
  end
  return atlas, text
end

--- Reads play JSON and its pictures.
function spritepeg.load(path)
  return (load(path))
end

--- Takes the newly saved files, with which the atlas's players carry on. If it fails, nothing changes.
function spritepeg.reload(atlas)
  local fresh, text = load(atlas.path)
  atlas:reload(text)
  atlas.images, atlas.quads = fresh.images, {}
end

function spritepeg.draw(player)
  local atlas, frame, scale = player.atlas, player.frame, player.scale
  local sign = player.mirrored and -1 or 1
  local x = player.x + (player.mirrored and 2 * frame.axis * scale or 0)
  for _, skin in ipairs(player.planes) do
    for _, quad in ipairs(frame.quads) do
      local image, area = atlas.images[skin.pages[quad.page + 1]], quad.source
      if image then
        atlas.quads[quad] = atlas.quads[quad] or love.graphics.newQuad(area[1], area[2], area[3], area[4], image)
        love.graphics.draw(image, atlas.quads[quad], x + sign * scale * quad.x, player.y + scale * quad.y,
          sign * math.rad(quad.angle), sign * scale * quad.scaleX, scale * quad.scaleY)
      end
    end
  end
end

return spritepeg
