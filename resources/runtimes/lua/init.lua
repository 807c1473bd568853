-- The whole runtime, for any engine.

local here = (...):gsub("[./]init$", "") .. "."
local shapes = require(here .. "shapes")

return {
  newAtlas = require(here .. "atlas").new,
  newPlayer = require(here .. "player").new,
  newShape = shapes.new,
  overlaps = shapes.overlaps,
}
