-- Plays a sprite as the editor does.
--
-- Set:  x, y, scale (shapes, hits and root motion follow these), id (what attackers know it by),
--       and onEvent(event), which update calls while the player is on the event's frame.
-- Read: clip, frame, mirrored, finished, heading, side, planes (the art to draw, from the back),
--       and movedX and movedY, the last update's root motion.

local shapes = require((...):match("(.-)[^./]*$") .. "shapes")
local ceil, floor, max, min = math.ceil, math.floor, math.max, math.min

local Player = {}
Player.__index = Player

local flicksPerSecond = 705600000
-- It only matters for frames that last less than a microsecond.
local mostSteps = 100000
local sideOf = {
  right = "right", ["down-right"] = "right", ["up-right"] = "right", up = false,
  left = "left", ["down-left"] = "left", ["up-left"] = "left", down = false,
}
local saved = { "isAction", "heading", "side", "time", "entered", "furthest", "wanted", "patience", "hasLanded" }
local own, other = shapes.new(), shapes.new()
local lastId = 0

local function flicksOf(seconds)
  return seconds > 0 and floor(seconds * flicksPerSecond + 0.5) or 0
end

--- When a tick starts. It is split so that no product outgrows a double.
local function timeOf(clip, tick)
  return floor(tick / clip.ticks) * clip.flicks + ceil(tick % clip.ticks * clip.flicks / clip.ticks)
end

--- `entry` is how many frames came before this one, over all laps.
local function show(self, entry)
  local clip, frames = self.clip, self.clip.frames
  local lap = #frames - clip.loopStart
  local laps = entry < #frames and 0 or floor((entry - clip.loopStart) / lap)
  local before = laps * (frames[#frames].finish - frames[clip.loopStart + 1].start)
  self.entry, self.frame = entry, frames[entry - laps * lap + 1]
  self.start, self.finish = timeOf(clip, before + self.frame.start), timeOf(clip, before + self.frame.finish)
end

--- Shows the frame of the current time.
local function locate(self)
  local clip, frames = self.clip, self.clip.frames
  local length = frames[#frames].finish
  local lap = length - frames[clip.loopStart + 1].start
  local tick = floor(self.time / clip.flicks) * clip.ticks + floor(self.time % clip.flicks * clip.ticks / clip.flicks)
  local laps = clip.loop and tick >= length and floor((tick - length) / lap) + 1 or 0
  local index = 1
  while index < #frames and frames[index].finish <= tick - laps * lap do
    index = index + 1
  end
  self.finished = not clip.loop and tick >= length
  show(self, index - 1 + laps * (#frames - clip.loopStart))
end

local function offerFor(self, name)
  local clip, action = self.atlas.clips[name], self.atlas.actions[name]
  if clip then return clip, not clip.heading and clip.facing ~= self.side end
  local offer = action and action[self.side][self.heading]
  return offer and offer.clip, offer and offer.mirrored
end

local function choose(self, name)
  local clip, mirrored = offerFor(self, name)
  if clip then self.clip, self.mirrored, self.isAction = clip, mirrored, clip.name ~= name end
  return clip ~= nil
end

local function begin(self, name)
  if not choose(self, name) then return false end
  self.wanted, self.hasLanded, self.isUnseen, self.entered, self.finished = false, false, false, false, false
  -- The run grows whenever a run of hit frames is broken.
  self.run = self.run + 1
  self.firstRun, self.furthest, self.time = self.run, -1, 0
  show(self, 0)
  return true
end

local function allows(self, name)
  if self.finished or self.clip.loop then return true end
  local clip = offerFor(self, name)
  for _, cancel in ipairs(self.frame.cancels) do
    local matches = cancel.to == "*" or clip and (cancel.to == clip.name or cancel.to == clip.action)
    if matches and (self.hasLanded or not cancel.ifHit) then return true end
  end
  return false
end

local function beginWhatWaits(self)
  return self.wanted and allows(self, self.wanted) and begin(self, self.wanted)
    or self.finished and self.clip.next and begin(self, self.clip.next)
end

local function enter(self)
  local frame, firstRun = self.frame, self.firstRun
  self.entered, self.isUnseen = true, frame.hasHit
  if self.entry <= self.furthest then return end
  if not frame.hasHit then self.run = self.run + 1 end
  for _, event in ipairs(frame.events) do
    -- A handler may start another clip, which ends this one's events.
    if self.onEvent and firstRun == self.firstRun then self.onEvent(event) end
  end
end

local function leave(self)
  if self.isUnseen then
    self.passedCount, self.isUnseen = self.passedCount + 1, false
    local past = self.passed[self.passedCount] or {}
    past.frame, past.mirrored, past.run = self.frame, self.mirrored, self.run
    self.passed[self.passedCount] = past
  end
  self.finished = not self.clip.loop and self.entry == #self.clip.frames - 1
  self.entered = self.finished
  if not self.finished then show(self, self.entry + 1) end
end

--- Goes at most to the end of the frame, and returns how far.
local function advance(self, left)
  local span = self.finished and left or min(left, self.finish - self.time)
  self.time, self.patience = self.time + span, self.patience - span
  if self.patience < 0 then self.wanted = false end
  if self.finished then return span end
  local part = span / (self.finish - self.start) * self.scale
  self.movedX = self.movedX + self.frame.move[1] * (self.mirrored and -part or part)
  self.movedY = self.movedY + self.frame.move[2] * part
  if self.time >= self.finish then leave(self) end
  return span
end

local function dress(self)
  local planes = { self.atlas.base }
  local function depth(skin) return skin.layer == "" and 0 or skin.z end
  for _, skin in ipairs(self.atlas.skins) do
    if self.worn[skin.layer] == skin.name and skin.layer == "" then planes[1] = skin end
  end
  for _, skin in ipairs(self.atlas.skins) do
    if self.worn[skin.layer] == skin.name and skin.layer ~= "" then
      local place = #planes + 1
      while place > 1 and depth(planes[place - 1]) > skin.z do
        place = place - 1
      end
      table.insert(planes, place, skin)
    end
  end
  self.planes = planes
end

local function place(self, from, out, frame, mirrored)
  local scale = self.scale
  local across, x = mirrored and -scale or scale, self.x + (mirrored and 2 * frame.axis * scale or 0)
  out.kind, out.type, out.properties = from.kind, from.type, from.properties
  out.x, out.y = x + across * (mirrored and from.x + from.width or from.x), self.y + scale * from.y
  out.width, out.height, out.radius = from.width * scale, from.height * scale, from.radius * scale
  out.angle = mirrored and (from.angle < 0 and -180 or 180) - from.angle or from.angle
  for i = #out.points, #from.points + 1, -1 do
    out.points[i] = nil
  end
  for i = 1, #from.points, 2 do
    out.points[i] = x + across * from.points[i]
    out.points[i + 1] = self.y + scale * from.points[i + 1]
  end
  return out
end

local function touches(target, kind, placed)
  if not target.frame then return shapes.overlaps(placed, target) end
  for _, shape in ipairs(target.frame.shapes) do
    if shape.kind == kind and shapes.overlaps(target:place(shape, other), placed) then return true end
  end
  return false
end

--- `shown` has a frame, and says whether it is mirrored.
local function find(self, kind, target, itsKind, shown, out)
  for _, shape in ipairs(shown.frame.shapes) do
    if shape.kind == kind and touches(target, itsKind, place(self, shape, out, shown.frame, shown.mirrored)) then
      return out
    end
  end
end

function Player.new(atlas, name)
  local side = (atlas.clips[name] or atlas.actions[name] or {}).facing or "right"
  lastId = lastId + 1
  local self = setmetatable({
    atlas = atlas, revision = atlas.revision, id = lastId, x = 0, y = 0, scale = 1, movedX = 0, movedY = 0,
    heading = side, side = side, patience = 0, run = 0, passed = {}, passedCount = 0, struck = {}, worn = {},
    landed = shapes.new(),
  }, Player)
  self:restart(name)
  dress(self)
  return self
end

--- The clip or action that it was started by.
function Player:playing()
  return self.isAction and self.clip.action or self.clip.name
end

--- Starts a clip or action, unless it is the one that plays.
function Player:play(name)
  self.wanted = false
  if name ~= self:playing() then self:restart(name) end
end

function Player:restart(name)
  if not begin(self, name) then error(('The atlas has no clip or action named "%s".'):format(tostring(name)), 2) end
end

--- Starts it as soon as the current clip allows, if that is within the character's buffer.
function Player:request(name)
  if self.clip.loop or not offerFor(self, name) then return self:play(name) end
  self.wanted, self.patience = name, self.clip.buffer
  if allows(self, name) then begin(self, name) end
end

--- Keeps the time since the action began.
function Player:turn(heading)
  if sideOf[heading] == nil then error(('"%s" is not a heading.'):format(tostring(heading)), 2) end
  self.heading, self.side = heading, sideOf[heading] or self.side
  local clip, furthest = self.clip, self.entered and max(self.furthest, self.entry) or -1
  if not choose(self, self:playing()) or self.clip == clip then return end
  locate(self)
  -- Where the sides differ in timing, frames may come again. Only a loop's should count again.
  self.furthest = self.clip.loop and -1 or furthest
  if self.entry > furthest and not self.frame.hasHit then self.run = self.run + 1 end
end

--- Jumps to a time in the clip, firing no event.
function Player:seek(seconds)
  self.time, self.passedCount, self.isUnseen, self.entered, self.furthest = flicksOf(seconds), 0, false, true, -1
  locate(self)
end

function Player:update(seconds)
  local left = flicksOf(seconds)
  self.movedX, self.movedY, self.passedCount = 0, 0, 0
  if self.revision ~= self.atlas.revision then self:restore(self:save()) end
  for id, run in next, self.struck do
    if run ~= self.run then self.struck[id] = nil end
  end
  for _ = 1, mostSteps do
    if not self.entered then
      enter(self)
    elseif not beginWhatWaits(self) then
      if left == 0 then break end
      left = left - advance(self, left)
    end
  end
  self.isUnseen = false
end

--- Puts on a skin, in place of any of its layer.
function Player:wear(name)
  for _, skin in ipairs(self.atlas.skins) do
    if skin.name == name then
      self.worn[skin.layer] = name
      return dress(self)
    end
  end
  error(('The atlas has no skin named "%s".'):format(tostring(name)), 2)
end

function Player:takeOff(name)
  for layer, worn in pairs(self.worn) do
    if worn == name then self.worn[layer] = nil end
  end
  dress(self)
end

--- One of frame.shapes in the world. Pass `out` to make no garbage.
function Player:place(shape, out)
  return place(self, shape, out or shapes.new(), self.frame, self.mirrored)
end

--- The first shape of a kind, such as a point to hold a weapon at, in the world.
function Player:shape(kind, out)
  for _, shape in ipairs(self.frame.shapes) do
    if shape.kind == kind then return self:place(shape, out) end
  end
  return nil
end

--- Whether a shape of one kind overlaps a shape in the world, or another player's of `itsKind`.
function Player:overlaps(kind, target, itsKind)
  return find(self, kind, target, itsKind or kind, self, own) ~= nil
end

--- The next hit that lands on another player's hurt shapes, or on a shape with an `id`. A run of hit frames lands
--- once on each target, even if the last update passed over it, so call this until it gives nil. The result is good
--- until the next call.
function Player:hit(target, id)
  id = id or target.id or 0
  for i = 1, self.passedCount + 1 do
    local shown = i <= self.passedCount and self.passed[i] or self
    if shown.run > (self.struck[id] or -1) and find(self, "hit", target, "hurt", shown, self.landed) then
      self.struck[id], self.hasLanded = shown.run, self.hasLanded or shown.run >= self.firstRun
      return self.landed
    end
  end
  return nil
end

--- For a game with collisions of its own: the hit shape that shows, if any, has landed.
function Player:noteHit()
  self.hasLanded = self.hasLanded or self.frame.hasHit
end

--- All that it needs to carry on, as a table of plain values.
function Player:save()
  local state = { clip = self.clip.name, struck = {}, worn = {} }
  for _, key in ipairs(saved) do state[key] = self[key] end
  for layer, name in pairs(self.worn) do state.worn[layer] = name end
  for id, run in pairs(self.struck) do
    if run == self.run then table.insert(state.struck, id) end
  end
  return state
end

--- A clip that the atlas no longer has leaves the current one showing.
function Player:restore(state)
  self.revision, self.run, self.passedCount, self.struck, self.worn = self.atlas.revision, self.run + 1, 0, {}, {}
  self.firstRun = self.run
  for _, key in ipairs(saved) do self[key] = state[key] end
  for layer, name in pairs(state.worn) do self.worn[layer] = name end
  for _, id in ipairs(state.struck) do self.struck[id] = self.run end
  local clip = self.atlas.clips[state.clip]
  choose(self, state.isAction and clip and clip.action or state.clip)
  locate(self)
  dress(self)
end

return Player
