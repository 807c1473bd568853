-- Reads JSON, for which Lua has no library of its own. A null is left out.

local escapes = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ['"'] = '"', ["\\"] = "\\", ["/"] = "/" }
local deepest = 64

local function utf8Of(code)
  if code < 0x80 then return string.char(code) end
  local bytes, room = "", 0x40
  while code >= room do
    bytes = string.char(0x80 + code % 0x40) .. bytes
    code, room = math.floor(code / 0x40), math.floor(room / 2)
  end
  return string.char(0x100 - 2 * room + code) .. bytes
end

return function(text)
  local at = text:sub(1, 3) == "\239\187\191" and 4 or 1

  local function fail()
    local _, lines = text:sub(1, at - 1):gsub("\n", "")
    error(("The play JSON is damaged on line %d."):format(lines + 1), 0)
  end

  local function take(pattern)
    local found = text:match(pattern, at)
    at = at + (found and #found or 0)
    return found
  end

  local function takeMark(pattern)
    take("^%s+")
    return take(pattern)
  end

  local function readEscape()
    local hex = take("^u%x%x%x%x")
    if not hex then return escapes[take("^.") or ""] or fail() end
    local code = tonumber(hex:sub(2), 16)
    local low = code >= 0xD800 and code < 0xDC00 and take("^\\u[dD][c-fC-F]%x%x")
    return utf8Of(low and 0x10000 + (code - 0xD800) * 0x400 + tonumber(low:sub(3), 16) - 0xDC00 or code)
  end

  local function readString()
    local parts = { take('^[^"\\]*') }
    while take("^\\") do
      parts[#parts + 1] = readEscape()
      parts[#parts + 1] = take('^[^"\\]*')
    end
    return take('^"') and table.concat(parts) or fail()
  end

  local function readValue(depth)
    local opener = takeMark('^[%[{"]')
    if opener == '"' then return readString() end
    if not opener then
      if take("^null") then return nil end
      if take("^false") then return false end
      return take("^true") ~= nil or tonumber(take("^%-?%d[%d.eE+-]*") or "") or fail()
    end
    local result, closer = {}, opener == "{" and "^}" or "^%]"
    if depth > deepest then fail() end
    if takeMark(closer) then return result end
    repeat
      local key = #result + 1
      if opener == "{" then
        key = takeMark('^"') and readString() or fail()
        if not takeMark("^:") then fail() end
      end
      result[key] = readValue(depth + 1)
    until not takeMark("^,")
    return takeMark(closer) and result or fail()
  end

  local root = readValue(1)
  if takeMark("^.") then fail() end
  return root
end
