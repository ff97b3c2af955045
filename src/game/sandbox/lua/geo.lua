-- Positions are tables with a latitude and a longitude. Distances are nautical miles on a sphere.
local use = ...
local values = use("values")
local sin, cos, rad, deg = math.sin, math.cos, math.rad, math.deg
local geo = {}

local earthRadius = 3440.065

function geo.position(args)
  return {
    latitude = values.number(args.latitude or args.lat, "latitude", -90, 90) + 0.0,
    longitude = values.number(args.longitude or args.lon, "longitude", -180, 180) + 0.0,
  }
end

function geo.place(object, at)
  object.latitude, object.longitude = at.latitude, at.longitude
  return object
end

function geo.range(a, b)
  local north, east = sin(rad(b.latitude - a.latitude) / 2), sin(rad(b.longitude - a.longitude) / 2)
  local chord = north * north + cos(rad(a.latitude)) * cos(rad(b.latitude)) * east * east
  return 2 * earthRadius * math.asin(math.min(1, math.sqrt(chord)))
end

function geo.slantRange(a, b)
  return math.sqrt(geo.range(a, b) ^ 2 + (((a.altitude or 0) - (b.altitude or 0)) / 1852) ^ 2)
end

function geo.bearing(a, b)
  local from, to, east = rad(a.latitude), rad(b.latitude), rad(b.longitude - a.longitude)
  return deg(math.atan(sin(east) * cos(to), cos(from) * sin(to) - sin(from) * cos(to) * cos(east))) % 360
end

function geo.offset(from, bearing, distance)
  local start, angle, arc = rad(from.latitude), rad(bearing), distance / earthRadius
  local latitude = math.asin(math.max(-1, math.min(1, sin(start) * cos(arc) + cos(start) * sin(arc) * cos(angle))))
  local east = math.atan(sin(angle) * sin(arc) * cos(start), cos(arc) - sin(start) * sin(latitude))
  return { latitude = deg(latitude), longitude = (from.longitude + deg(east) + 540) % 360 - 180 }
end

function geo.isInside(point, corners)
  local inside, last = false, corners[#corners]
  for _, corner in ipairs(corners) do
    if (corner.latitude > point.latitude) ~= (last.latitude > point.latitude) then
      local share = (point.latitude - corner.latitude) / (last.latitude - corner.latitude)
      if point.longitude < corner.longitude + share * (last.longitude - corner.longitude) then inside = not inside end
    end
    last = corner
  end
  return inside
end

function geo.centre(corners)
  local centre = { latitude = 0, longitude = 0 }
  for _, corner in ipairs(corners) do
    centre.latitude = centre.latitude + corner.latitude / #corners
    centre.longitude = centre.longitude + corner.longitude / #corners
  end
  return centre
end

return geo
