-- The conformance driver of the Lua runtime, which lies beside it in spritepeg/.
package.path = arg[0]:gsub("driver.lua$", "?.lua;") .. arg[0]:gsub("driver.lua$", "?/init.lua")
local spritepeg = require("spritepeg")
io.stdout:setvbuf("full")
local function say(...) io.write(table.concat({ ... }, "\t"), "\n") end

local measures = {
  box = { "x", "y", "width", "height" }, circle = { "x", "y", "radius" }, point = { "x", "y", "angle" },
}
local text, atlas, player, target, saved
local movedX, movedY = 0, 0
local commands = {}

function commands.load(path)
  text = assert(io.open(path, "rb")):read("*a")
  atlas = spritepeg.newAtlas(text)
end

function commands.new(name)
  player, target = spritepeg.newPlayer(atlas, name), nil
  player.onEvent = function(event) say("event", event.name) end
end

function commands.update(seconds)
  player:update(tonumber(seconds))
  movedX, movedY = movedX + player.movedX, movedY + player.movedY
  for hit in function() return target and player:hit(target) end do
    say("hit", hit.properties.damage)
  end
end

function commands.target(words)
  target = spritepeg.newShape({ type = words:match("%a+") })
  for number in words:gmatch("%-?%d+") do
    table.insert(target.points, tonumber(number))
  end
  for i, key in ipairs(measures[target.type] or {}) do
    target[key] = target.points[i] or 0
  end
end

function commands.report()
  for _, skin in ipairs(player.planes) do
    say("plane", skin.name)
  end
  for _, stated in ipairs(player.frame.shapes) do
    local shape = player:place(stated)
    for i, key in ipairs(measures[shape.type] or {}) do
      shape.points[i] = shape[key]
    end
    say("shape", shape.kind, shape.type, table.concat(shape.points, "\t"))
  end
  say("step", player.clip.name, player.heading, player.frame.index, player.mirrored and 1 or 0,
    player.finished and 1 or 0, movedX, movedY)
  movedX, movedY = 0, 0
end

function commands.save() saved = player:save() end
function commands.restore() player:restore(saved) end
function commands.reload() atlas:reload(text) end
function commands.play(name) player:play(name) end
function commands.restart(name) player:restart(name) end
function commands.request(name) player:request(name) end
function commands.heading(heading) player:turn(heading) end
function commands.wear(skin) player:wear(skin) end
function commands.takeoff(skin) player:takeOff(skin) end
function commands.hit() player:noteHit() end
function commands.seek(milliseconds) player:seek(tonumber(milliseconds) / 1000) end

for line in io.lines() do
  local verb, argument = line:match("(%a+) ?(.*)")
  commands[verb](argument)
end
