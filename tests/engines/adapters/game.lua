-- Plays the manual's game with a fake clock, and keys in LÖVE's own queue.
love.filesystem.load("game.lua")()

function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

local keys, tick = { [1] = "j", [14] = "k" }, 0
local pump = love.event.pump

function love.timer.step() return 1 / 60 end

function love.event.pump()
  pump()
  tick = tick + 1
  print("tick " .. tick)
  if keys[tick] then love.event.push("keypressed", keys[tick]) end
  if tick > 60 then love.event.quit() end
end
