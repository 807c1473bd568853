-- Usage: lua playjson.lua SEED_FILE SECONDS. Gives the Lua runtime damaged copies of some play JSON.
-- Each must be refused with a message of ours, or else play.
package.path = "resources/runtimes/?.lua;resources/runtimes/?/init.lua"
local spritepeg = require("lua")

local seed = assert(io.open(arg[1], "rb")):read("*a")
local values = { "null", "true", "0", "-1", "0.5", "1e300", "9e10", '""', '"\\u', "[]", "{}", "[[]]", "[null,1]" }
local targets = { "%-?%d[%d.]*", '"[^"]*"', "%b[]", "%b{}", "true", "false", "." }

local function damaged(text)
  local first, last = text:find(targets[math.random(#targets)], math.random(#text))
  if not first then return text end
  local other = math.random() < 0.2 and text:match(targets[math.random(4)], math.random(#text))
  return text:sub(1, first - 1) .. (other or values[math.random(#values)]) .. text:sub(last + 1)
end

local function play(atlas)
  for _, names in ipairs({ atlas.clips, atlas.actions }) do
    for name in pairs(names) do
      local player, other = spritepeg.newPlayer(atlas, name), spritepeg.newPlayer(atlas, name)
      for _, heading in ipairs({ "left", "up", "down-right" }) do
        player:turn(heading)
        player:update(0.07)
        player:hit(other)
        player:restore(player:save())
      end
    end
  end
end

math.randomseed(1)
local runs, played = 0, 0
while os.clock() < tonumber(arg[2]) do
  local text = seed
  for _ = 1, math.random(3) do text = damaged(text) end
  local isRead, result = pcall(spritepeg.newAtlas, text)
  local isFine = not isRead and not result:find("^[^ ]*%.lua:%d+:")
  if isRead then
    isFine, result = pcall(play, result)
    played = played + 1
  end
  if not isFine then error(result .. "\n" .. text, 0) end
  runs = runs + 1
end
print(("Done %d runs, of which %d played"):format(runs, played))
