-- Uses what the conformance suite does not reach. Each language's program prints the same.
package.path = "./?.lua;./?/init.lua"
local spritepeg, names = require("spritepeg"), require("spritepeg.HeroNames")

local function read(name) return assert(io.open(name, "rb")):read("*a") end
local function say(format, ...) print(format:format(...)) end
local atlas = spritepeg.newAtlas(read("hero.json"))
local function actor(name, x)
  local player = spritepeg.newPlayer(atlas, name)
  player.x, player.y = x, 50
  return player
end

local hero, near, far = actor(names.Clips.Jab, 100), actor("idle", 72), actor("idle", 71)
hero.scale = 2
hero:turn("left")
hero.onEvent = function(event) say("%s %g %g", event.name, hero:shape("hand").x, hero:shape("hand").angle) end
hero:update(0.15)
say("%g %s %g %s", hero.movedX, hero:hit(far) or "miss", hero:hit(near).x, hero:hit(near) or "once")
near.x = 90
say("%s %s", tostring(hero:overlaps("body", near)), tostring(hero:overlaps("body", far)))

hero.onEvent = nil
local function fight()
  for update = 1, 500 do
    hero:request(update % 20 < 10 and "jab" or "idle")
    hero:update(update % 7 / 60)
    hero:hit(near)
  end
end
-- The compiler's own memory is not the runtime's garbage.
if jit then jit.off() end
collectgarbage("stop")
fight()
local before = collectgarbage("count")
fight()
assert(collectgarbage("count") == before, "It made garbage.")

hero:restart("jab")
hero.onEvent = function() hero:play("idle") end
hero:update(0.16)
say("%s %d", hero:playing(), hero.frame.index)

near:play("jab")
atlas:reload(read("edited.json"))
hero:update(0)
near:update(0.2)
say("%d %s %s", hero.frame.index, near:playing(), tostring(near.finished))
print(select(2, pcall(hero.restart, hero, "jab")))
for _, name in pairs(names.Clips) do
  print((name:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end)))
end
