-- A small invented equipment database. Ranges are nautical miles, speeds knots (loiter, cruise, full, flank).
local database = {}

database.weapons = {
  [51] = { name = "Lance Air-to-Air Missile", type = 2001, air = { 2, 60 }, speed = 2400, damage = 10 },
  [52] = { name = "Dart Air-to-Air Missile", type = 2001, air = { 0.2, 10 }, speed = 1800, damage = 10 },
  [53] = { name = "Hammer Guided Bomb", type = 2001, land = { 0, 12 }, surface = { 0, 12 }, speed = 500, damage = 200 },
  [61] = { name = "Marlin Anti-Ship Missile", type = 2001, surface = { 4, 75 }, speed = 570, damage = 400 },
  [62] = { name = "Shield Surface-to-Air Missile", type = 2001, air = { 2, 90 }, speed = 2200, damage = 20 },
  [63] = { name = "127mm Shell", type = 2004, surface = { 0, 12 }, land = { 0, 12 }, speed = 1500, damage = 15 },
  [71] = { name = "Pike Torpedo", type = 4001, subsurface = { 0, 8 }, surface = { 0, 8 }, speed = 50, damage = 600 },
}

-- Weapons are { dbid, count }.
database.loadouts = {
  [3] = { name = "Reserve", weapons = {} },
  [501] = { name = "Air Superiority", weapons = { { 51, 4 }, { 52, 2 } } },
  [502] = { name = "Precision Strike", weapons = { { 53, 4 }, { 52, 2, isOptional = true } } },
  [503] = { name = "Maritime Strike", weapons = { { 61, 2 } } },
  [504] = { name = "Tanker", weapons = {} },
  [505] = { name = "Cargo", weapons = {} },
}

-- `emcon` names the setting that rules a sensor which emits. `classifies` is the level that a detection gives.
database.sensors = {
  [801] = { name = "Eyeball", kind = "Visual", type = 2003, role = 2501, range = 8, classifies = 4 },
  [802] = {
    name = "Fighter Radar",
    kind = "Radar",
    type = 2001,
    role = 2122,
    range = 60,
    classifies = 1,
    emcon = "radar",
  },
  [803] = {
    name = "Naval Search Radar",
    kind = "Radar",
    type = 2001,
    role = 2011,
    range = 90,
    classifies = 1,
    emcon = "radar",
  },
  [804] = {
    name = "Long-Range Radar",
    kind = "Radar",
    type = 2001,
    role = 2003,
    range = 220,
    classifies = 1,
    emcon = "radar",
  },
  [805] = { name = "ESM Receiver", kind = "ESM", type = 3001, role = 3011, range = 250, classifies = 3 },
  [806] = {
    name = "Hull Sonar",
    kind = "SonarActive",
    type = 5002,
    role = 5012,
    range = 10,
    classifies = 2,
    emcon = "sonar",
  },
  [807] = { name = "Passive Sonar", kind = "SonarPassive", type = 5001, role = 5001, range = 6, classifies = 2 },
  [808] = { name = "Jammer", kind = "ECM", type = 3002, role = 4001, range = 0, emcon = "oecm" },
}

database.cargo = {
  [701] = { name = "Infantry Squad", type = 1, mass = 1, area = 4, crew = 9 },
  [702] = { name = "Supply Truck", type = 2, mass = 9, area = 18, crew = 2, unloadsAs = 404 },
  [703] = { name = "20ft Container", type = 4, mass = 12, area = 15, crew = 0 },
}

local jet, heavy, warship = { 350, 480, 580, 920 }, { 280, 420, 470, 470 }, { 5, 12, 22, 30 }
local aviation, diesel = { 2001, "AviationFuel", 6000 }, { 3001, "DieselFuel", 500000 }

database.platforms = {
  [101] = {
    type = "Aircraft",
    name = "F-60 Falcon",
    role = "Fighter",
    subtype = 2001,
    category = 2001,
    points = 5,
    speeds = jet,
    fuel = aviation,
    sensors = { 801, 802, 808 },
    loadout = 501,
    -- A rail lists the same missiles as the loadout.
    mounts = { { dbid = 901, name = "Wingtip Rail", weapons = {}, mirrorsLoadout = 52 } },
  },
  [102] = {
    type = "Aircraft",
    name = "KC-70 Tanker",
    role = "Tanker",
    subtype = 8001,
    category = 2001,
    points = 10,
    speeds = heavy,
    fuel = { 2001, "AviationFuel", 90000 },
    sensors = { 801 },
    loadout = 504,
    refuels = true,
  },
  [103] = {
    type = "Aircraft",
    name = "C-80 Transport",
    role = "Transport",
    subtype = 7101,
    category = 2001,
    points = 10,
    speeds = heavy,
    fuel = aviation,
    sensors = { 801 },
    loadout = 505,
    carriesCargo = true,
  },
  [104] = {
    type = "Aircraft",
    name = "B-90 Albatross",
    role = "Bomber",
    subtype = 3101,
    category = 2001,
    points = 10,
    speeds = heavy,
    fuel = aviation,
    sensors = { 801 },
    loadout = 503,
  },
  [201] = {
    type = "Ship",
    name = "Type 31 Guardian",
    role = "Destroyer",
    subtype = 3203,
    category = 2002,
    points = 1200,
    speeds = warship,
    fuel = diesel,
    sensors = { 801, 803, 805, 806, 808 },
    hosts = true,
    mounts = {
      { dbid = 902, name = "Vertical Launcher", weapons = { { 62, 32 } } },
      { dbid = 903, name = "Missile Canisters", weapons = { { 61, 8 } } },
      { dbid = 904, name = "127mm Gun", weapons = { { 63, 20 } } },
    },
    magazines = {
      { dbid = 951, name = "Main Magazine", capacity = 700, weapons = { { 63, 400, 600 }, { 71, 12, 24 } } },
    },
  },
  [202] = {
    type = "Ship",
    name = "Type 12 Petrel",
    role = "Corvette",
    subtype = 3306,
    category = 2002,
    points = 400,
    speeds = warship,
    fuel = diesel,
    sensors = { 801 },
    mounts = { { dbid = 903, name = "Missile Canisters", weapons = { { 61, 4 } } } },
  },
  [203] = {
    type = "Ship",
    name = "Type 50 Porter",
    role = "Supply Ship",
    subtype = 5023,
    category = 2004,
    points = 2000,
    speeds = { 5, 12, 18, 20 },
    fuel = diesel,
    sensors = { 801 },
    carriesCargo = true,
    refuels = true,
  },
  [204] = {
    type = "Ship",
    name = "Type 44 Tempest",
    role = "Destroyer",
    subtype = 3203,
    category = 2002,
    points = 1100,
    speeds = warship,
    fuel = diesel,
    sensors = { 801, 803, 805 },
    mounts = { { dbid = 903, name = "Missile Canisters", weapons = { { 61, 8 } } } },
  },
  [301] = {
    type = "Submarine",
    name = "Type 9 Moray",
    role = "Attack Submarine",
    subtype = 2009,
    category = 2001,
    points = 500,
    speeds = { 3, 8, 15, 20 },
    fuel = { 4001, "Battery", 8000 },
    sensors = { 806, 807 },
    mounts = { { dbid = 905, name = "Torpedo Tubes", weapons = { { 71, 6 } } } },
    magazines = { { dbid = 952, name = "Torpedo Room", capacity = 18, weapons = { { 71, 12, 18 } } } },
  },
  [401] = {
    type = "Facility",
    name = "Single-Unit Airfield",
    role = "Airfield",
    subtype = 9001,
    category = 9001,
    points = 9000,
    hosts = true,
    carriesCargo = true,
    magazines = {
      {
        dbid = 953,
        name = "Munitions Depot",
        capacity = 2000,
        weapons = { { 51, 120, 200 }, { 52, 80, 200 }, { 53, 60, 200 } },
      },
    },
  },
  [402] = {
    type = "Facility",
    name = "Radar Station",
    role = "Radar",
    subtype = 3001,
    category = 3001,
    points = 100,
    sensors = { 804, 805 },
  },
  [403] = {
    type = "Facility",
    name = "Shield Battery",
    role = "SAM",
    subtype = 5001,
    category = 5001,
    points = 150,
    speeds = { 5, 15, 25, 30 },
    mounts = { { dbid = 906, name = "Launcher", weapons = { { 62, 16 } } } },
  },
  [404] = {
    type = "Facility",
    name = "Supply Truck",
    role = "Vehicle",
    subtype = 5002,
    category = 5002,
    points = 20,
    speeds = { 5, 20, 35, 45 },
  },
  [405] = {
    type = "Facility",
    name = "Single-Unit Port",
    role = "Port",
    subtype = 9002,
    category = 9002,
    points = 9000,
    hosts = true,
    carriesCargo = true,
  },
  [601] = {
    type = "Satellite",
    name = "Watcher Satellite",
    role = "Satellite",
    subtype = 2001,
    category = 2001,
    points = 1,
  },
}

-- Scripts written for the real database name ids that this one lacks. They get a typical platform of their type.
local typical = { Aircraft = 101, Ship = 201, Submarine = 301, Facility = 402, Satellite = 601 }
local featureless = { name = "", role = "", subtype = 0, category = 0, points = 1 }

function database.platform(unit)
  local known = database.platforms[unit.dbid]
  return known and known.type == unit.type and known or database.platforms[typical[unit.type]] or featureless
end

database.highestId = 99999

return database
