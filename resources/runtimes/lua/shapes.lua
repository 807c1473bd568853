-- Shapes, and whether two overlap.

local max, min, sqrt = math.max, math.min, math.sqrt
local shapes = {}

local order = { box = 1, circle = 2, point = 3, polygon = 4 }
-- Root motion in thirds of a pixel must not turn touching into overlapping.
local tolerance = 1e-6

--- Fills in what a shape leaves out. It is a box by default, and a polygon's points are x, y, x, y and so on.
function shapes.new(s)
  s = s or {}
  s.type, s.points = s.type or "box", s.points or {}
  for _, key in ipairs({ "x", "y", "width", "height", "radius", "angle" }) do
    s[key] = s[key] or 0
  end
  return s
end

local function isBefore(a, b)
  return a < b - tolerance
end

local function isEmpty(s)
  return s.type == "box" and (s.width <= 0 or s.height <= 0) or s.type == "circle" and s.radius <= 0
end

--- How far a shape gets along a direction of length 1.
local function reach(s, x, y)
  if s.type ~= "polygon" then
    return s.x * x + s.y * y + max(0, s.width * x) + max(0, s.height * y) + s.radius
  end
  local most = -math.huge
  for i = 1, #s.points, 2 do
    most = max(most, s.points[i] * x + s.points[i + 1] * y)
  end
  return most
end

local function arePartedAlong(a, b, x, y)
  local length = sqrt(x * x + y * y)
  if length < 1e-12 then return false end
  x, y = x / length, y / length
  return min(reach(a, x, y) + reach(b, -x, -y), reach(a, -x, -y) + reach(b, x, y)) <= tolerance
end

local function isPartedFromPolygon(a, polygon)
  local p = polygon.points
  for i = 1, #p, 2 do
    local after = (i + 1) % #p + 1
    if arePartedAlong(a, polygon, p[after + 1] - p[i + 1], p[i] - p[after]) then return true end
    if a.type == "circle" and arePartedAlong(a, polygon, p[i] - a.x, p[i + 1] - a.y) then return true end
  end
  return a.type == "box" and (arePartedAlong(a, polygon, 1, 0) or arePartedAlong(a, polygon, 0, 1))
end

--- Shapes that only touch do not overlap.
function shapes.overlaps(a, b)
  if order[a.type] > order[b.type] then a, b = b, a end
  if isEmpty(a) or isEmpty(b) then return false end
  if b.type == "polygon" then
    return not isPartedFromPolygon(a, b) and not (a.type == "polygon" and isPartedFromPolygon(b, a))
  end
  if a.type ~= "box" or b.type == "circle" then
    local x, y = max(0, a.x - b.x, b.x - a.x - a.width), max(0, a.y - b.y, b.y - a.y - a.height)
    return isBefore(sqrt(x * x + y * y), a.radius + b.radius)
  end
  if not isBefore(b.x, a.x + a.width) or not isBefore(b.y, a.y + a.height) then return false end
  if b.type == "point" then return not isBefore(b.x, a.x) and not isBefore(b.y, a.y) end
  return isBefore(a.x, b.x + b.width) and isBefore(a.y, b.y + b.height)
end

return shapes
