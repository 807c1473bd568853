-- Reads play JSON. Clips, frames and skins keep the file's keys.

local here = (...):match("(.-)[^./]*$")
local readJson = require(here .. "json")
local shapes = require(here .. "shapes")

local Atlas = {}
Atlas.__index = Atlas

local headings = { "right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right" }
local measures = { box = { "width", "height" }, circle = { "radius" }, point = { "angle" }, polygon = {} }

local function demand(isRight, key)
  if not isRight then error(('The play JSON is damaged at "%s".'):format(key), 0) end
end

local function typed(name, owner, ...)
  for _, key in ipairs({ ... }) do
    demand(type(owner) == "table" and type(owner[key]) == name, key)
  end
  return owner[(...)]
end

local function list(name, owner, key, least)
  local items = typed("table", owner, key)
  for i = 1, math.max(#items, least or 0) do
    demand(type(items[i]) == name, key)
  end
  return items
end

local function whole(owner, key, least, most)
  local value = typed("number", owner, key)
  demand(value % 1 == 0 and value >= least and value <= (most or 2 ^ 53), key)
  return value
end

local function checkFacing(owner)
  demand(typed("string", owner, "facing") == "right" or owner.facing == "left", "facing")
end

local function readShape(shape)
  typed("string", shape, "kind", "type")
  typed("table", shape, "properties")
  demand(measures[shape.type], "type")
  for _, key in ipairs(measures[shape.type]) do
    typed("number", shape, key, "x", "y")
  end
  local flat = {}
  for i in ipairs(shape.type == "polygon" and list("table", shape, "points", 3) or {}) do
    local point = list("number", shape.points, i, 2)
    flat[2 * i - 1], flat[2 * i] = point[1], point[2]
  end
  shape.points = flat
  shapes.new(shape)
end

local function readFrame(frame, start, pages)
  frame.start, frame.finish = start, start + whole(frame, "ticks", 1)
  typed("number", frame, "index", "axis")
  list("number", frame, "move", 2)
  for _, quad in ipairs(list("table", frame, "quads")) do
    whole(quad, "page", 0, pages - 1)
    list("number", quad, "source", 4)
    typed("number", quad, "x", "y", "scaleX", "scaleY", "angle")
  end
  for _, event in ipairs(list("table", frame, "events")) do
    typed("string", event, "name")
  end
  for _, cancel in ipairs(list("table", frame, "cancels")) do
    typed("string", cancel, "to")
  end
  frame.hasHit = false
  for _, shape in ipairs(list("table", frame, "shapes")) do
    readShape(shape)
    frame.hasHit = frame.hasHit or shape.kind == "hit"
  end
end

local function readClip(clip, pages)
  local start = 0
  for _, frame in ipairs(list("table", clip, "frames", 1)) do
    readFrame(frame, start, pages)
    start = frame.finish
  end
  typed("boolean", clip, "loop")
  whole(clip, "loopStart", 0, #clip.frames - 1)
  whole(clip, "buffer", 0)
  clip.ticks = whole(list("number", clip, "flicksPerTick", 2), 2, 1)
  clip.flicks = whole(clip.flicksPerTick, 1, clip.ticks)
  checkFacing(clip)
end

local function readAction(action, clips)
  checkFacing(action)
  for _, side in ipairs({ "right", "left" }) do
    for _, heading in ipairs(headings) do
      local offer = typed("table", typed("table", action, side), heading)
      demand(clips[offer.clip] and type(offer.mirrored) == "boolean", heading)
      offer.clip = clips[offer.clip]
    end
  end
end

--- Takes the file's text.
function Atlas.new(text)
  local atlas = setmetatable({ revision = 0 }, Atlas)
  atlas:reload(text)
  return atlas
end

--- Takes a newly saved file, with which its players carry on. If it fails, nothing changes.
function Atlas:reload(text)
  local root = readJson(text)
  if type(root) ~= "table" or root.format ~= "spritepeg-play" then
    error("This is not play JSON. Export the atlas with --to play.", 0)
  end
  if whole(root, "version", 1) > 1 then
    error(("The play JSON has version %d. Update the runtime."):format(root.version), 0)
  end
  local pages = list("string", root, "pages", 1)
  for _, skin in ipairs(list("table", root, "skins")) do
    typed("string", skin, "name", "layer")
    typed("number", skin, "z")
    list("string", skin, "pages", #pages)
  end
  for name, clip in pairs(typed("table", root, "clips")) do
    readClip(clip, #pages)
    clip.name = name
  end
  for _, action in pairs(typed("table", root, "actions")) do
    readAction(action, root.clips)
  end
  self.base = { name = "", layer = "", z = 0, pages = pages }
  self.clips, self.actions, self.skins, self.properties = root.clips, root.actions, root.skins, root.properties
  self.revision = self.revision + 1
end

return Atlas
