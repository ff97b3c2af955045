-- Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
return {
  enums = {
    ["Mode"] = {"LIVE_PLAYER", "SCENARIO_AUTHOR", "UMPIRE"},
    ["RequestState"] = {"queued", "active", "completed", "rejected", "cancelled", "quarantined"},
    ["ContactType"] = {"Air", "Missile", "Surface", "Submarine", "Aimpoint", "Orbital", "Facility_Fixed", "Facility_Mobile", "Torpedo", "Mine", "Explosion", "Decoy_Air", "Decoy_Surface", "Decoy_Land", "Decoy_Sub", "Sonobuoy", "Installation", "AirBase", "NavalBase", "MobileGroup", "ActivationPoint", 0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, nil},
    ["Posture"] = {"F", "H", "N", "U"},
    ["WeaponControl"] = {"Free", "Tight", "Hold", "inherit", 0, 1, 2, nil},
    ["Switch"] = {true, false, "inherit", nil},
    ["RefuelRule"] = {"Always_ExceptTankersRefuellingTankers", "Never", "Always_IncludingTankersRefuellingTankers", "inherit", 0, 1, 2, nil},
    ["AmbiguityRule"] = {"Ignore", "Optimistic", "Pessimistic", "inherit", 0, 1, 2, nil},
    ["FuelState"] = {"Bingo", "Joker10Percent", "Joker20Percent", "Joker25Percent", "Joker30Percent", "Joker40Percent", "Joker50Percent", "Joker60Percent", "Joker70Percent", "Joker75Percent", "Joker80Percent", "Joker90Percent", "inherit", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, nil},
    ["ReturnRule"] = {"No", "YesLastUnit", "YesFirstUnit", "YesLeaveGroup", "inherit", 0, 1, 2, 3, nil},
    ["WeaponState"] = {"LoadoutSetting", "Winchester", "Winchester_ToO", "ShotgunBVR", "ShotgunBVR_WVR", "ShotgunBVR_WVR_Guns", "Shotgun25", "Shotgun25_ToO", "Shotgun50", "Shotgun50_ToO", "Shotgun75", "Shotgun75_ToO", "ShotgunOneEngagementBVR", "ShotgunOneEngagementBVR_Opportunity_WVR", "ShotgunOneEngagementBVR_Opportunity_WVR_Guns", "ShotgunOneEngagementBVR_And_WVR", "ShotgunOneEngagementBVR_And_WVR_Opportunity_Guns", "ShotgunOneEngagementWVR", "ShotgunOneEngagementWVR_Guns", "ShotgunOneEngagementGun", "inherit", 0, 2001, 2002, 3001, 3002, 3003, 4001, 4002, 4011, 4012, 4021, 4022, 5001, 5002, 5003, 5005, 5006, 5011, 5012, 5021, nil},
    ["WeaponThreshold"] = {"Ignore", "Exhausted", "Percent25", "Percent50", "Percent75", "Percent100", "inherit", 0, 1, 2, 3, 4, 5, nil},
    ["DamageThreshold"] = {"Ignore", "Percent5", "Percent25", "Percent50", "Percent75", "inherit", 0, 1, 2, 3, 4, nil},
    ["FuelThreshold"] = {"Ignore", "Bingo", "Percent25", "Percent50", "Percent75", "Percent100", "inherit", 0, 1, 2, 3, 4, 5, nil},
    ["BvrLogic"] = {"StraightIn", "Crank", "Drag", "inherit", 0, 1, 2, nil},
    ["DippingRule"] = {"Automatically_HoverAnd150ft", "ManualAndMissionOnly", "inherit", 0, 1, nil},
    ["AipRule"] = {"No", "Yes_AttackOnly", "Yes_Always", "inherit", 0, 1, 2, nil},
    ["RechargeLevel"] = {"Recharge_Empty", "Recharge_10_Percent", "Recharge_20_Percent", "Recharge_30_Percent", "Recharge_40_Percent", "Recharge_50_Percent", "Recharge_60_Percent", "Recharge_70_Percent", "Recharge_80_Percent", "Recharge_90_Percent", "inherit", 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, nil},
    ["MissionCategory"] = {"mission", "package", "task_pool"},
    ["Throttle"] = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil},
    ["Stance"] = {"Neutral", "Friendly", "Unfriendly", "Hostile", "Unknown", 0, 1, 2, 3, 4, nil},
    ["TankerUsage"] = {"automatic", "mission", 0, 1, nil},
    ["Awareness"] = {"Blind", "Normal", "AutoSideID", "AutoSideAndUnitID", "Omniscient", -1, 0, 1, 2, 3, nil},
    ["Proficiency"] = {"Novice", "Cadet", "Regular", "Veteran", "Ace", 0, 1, 2, 3, 4, nil},
  },
  -- The mapped fields of results that are not a named type.
  outputs = {
    ["bridge.status"] = {
    },
    ["bridge.selftest"] = {
    },
    ["batch"] = {
    },
    ["situation.get"] = {
    },
    ["contact.list"] = {
    },
    ["contact.get"] = {
      { name = "guid", type = {"string", "null"}, game = "guid" },
      { name = "name", type = {"string", "null"}, game = "name" },
      { name = "type", type = {"string", "null"}, game = {["get"] = {"typed", "type"}, ["codes"] = "ContactType"} },
      { name = "type_description", type = {"string", "null"}, game = "type_description" },
      { name = "classification", type = {"string", "null"}, game = {["key"] = "classificationlevel", ["codes"] = {"Unknown", "KnownDomain", "KnownType", "KnownClass", "PreciseID"}} },
      { name = "posture", type = {"string", "null"}, game = "posture" },
      { name = "latitude", type = {"number", "null"}, game = "latitude" },
      { name = "longitude", type = {"number", "null"}, game = "longitude" },
      { name = "altitude", type = {"number", "null"}, game = "altitude" },
      { name = "speed", type = {"number", "null"}, game = "speed" },
      { name = "heading", type = {"number", "null"}, game = "heading" },
      { name = "actual_unit_guid", type = {"string", "null"}, game = {["key"] = "actualunitid", ["as"] = "id", ["fog"] = "hidden"} },
      { name = "actual_unit_dbid", type = {"number", "null"}, game = {["key"] = "actualunitdbid", ["fog"] = "hidden"} },
      { name = "age_seconds", type = {"number", "null"}, game = "age" },
      { name = "area_of_uncertainty", type = "array", game = {["key"] = "areaofuncertainty", ["of"] = "AreaPoint"} },
      { name = "missile_defence", type = {"number", "null"}, game = "missile_defence" },
      { name = "detected_by_side_guid", type = {"string", "null"}, game = {["key"] = "detectedBySide", ["as"] = "id"} },
      { name = "observer_side_guid_shared", type = {"string", "null"}, game = {["key"] = "observer", ["as"] = "id"} },
      { name = "observer_posture", type = {"string", "null"}, game = "observer_posture" },
      { name = "marked_as_decoy", type = {"boolean", "null"}, game = "markedAsDecoy" },
      { name = "filter_out", type = {"boolean", "null"}, game = "FilterOut" },
      { name = "firing_at_contact_guids", type = "array", game = {["key"] = "firingAt", ["as"] = "ids", ["fog"] = "own"} },
      { name = "fired_on_by_unit_guids", type = "array", game = {["key"] = "firedOn", ["as"] = "ids", ["fog"] = "own"} },
      { name = "targeted_by_unit_guids", type = "array", game = {["key"] = "targetedBy", ["as"] = "ids", ["fog"] = "own"} },
      { name = "detection_by", type = nil, game = {["key"] = "detectionBy", ["of"] = "DetectionAges"} },
      { name = "bda", type = nil, game = {["key"] = "BDA", ["of"] = "DamageAssessment"} },
      { name = "emissions", type = "array", game = {["key"] = "emissions", ["of"] = "Emission"} },
      { name = "last_detections", type = "array", game = {["key"] = "lastDetections", ["of"] = "Detection"} },
      { name = "potential_matches", type = "array", game = {["key"] = "potentialmatches", ["of"] = "PotentialMatch"} },
    },
    ["contact.posture.set"] = {
    },
    ["contact.weapon_allocations.get"] = {
    },
    ["unit.engagement_options.get"] = {
    },
    ["unit.attack_contact"] = {
    },
    ["doctrine.get"] = {
      { name = "weapon_control_air", type = {"string", "integer", "null"}, enum = {"Free", "Tight", "Hold", "inherit", 0, 1, 2, nil}, game = {["key"] = "weapon_control_status_air", ["codes"] = "WeaponControl", ["send"] = "code"} },
      { name = "weapon_control_surface", type = {"string", "integer", "null"}, enum = {"Free", "Tight", "Hold", "inherit", 0, 1, 2, nil}, game = {["key"] = "weapon_control_status_surface", ["codes"] = "WeaponControl", ["send"] = "code"} },
      { name = "weapon_control_subsurface", type = {"string", "integer", "null"}, enum = {"Free", "Tight", "Hold", "inherit", 0, 1, 2, nil}, game = {["key"] = "weapon_control_status_subsurface", ["codes"] = "WeaponControl", ["send"] = "code"} },
      { name = "weapon_control_land", type = {"string", "integer", "null"}, enum = {"Free", "Tight", "Hold", "inherit", 0, 1, 2, nil}, game = {["key"] = "weapon_control_status_land", ["codes"] = "WeaponControl", ["send"] = "code"} },
      { name = "nuclear_use", type = {"boolean", "string", "null"}, enum = {true, false, "inherit", nil}, game = {["key"] = "use_nuclear_weapons", ["as"] = "boolean"} },
      { name = "refuel_unrep", type = {"string", "integer", "null"}, enum = {"Always_ExceptTankersRefuellingTankers", "Never", "Always_IncludingTankersRefuellingTankers", "inherit", 0, 1, 2, nil}, game = {["key"] = "use_refuel_unrep", ["codes"] = "RefuelRule", ["send"] = "code"} },
      { name = "engage_opportunity_targets", type = {"boolean", "string", "null"}, enum = {true, false, "inherit", nil}, game = {["key"] = "engage_opportunity_targets", ["as"] = "boolean"} },
      { name = "automatic_evasion", type = {"boolean", "string", "null"}, enum = {true, false, "inherit", nil}, game = {["key"] = "automatic_evasion", ["as"] = "boolean"} },
      { name = "ignore_plotted_course", type = {"boolean", "string", "null"}, enum = {true, false, "inherit", nil}, game = {["key"] = "ignore_plotted_course", ["as"] = "boolean"} },
      { name = "ignore_emcon_while_under_attack", type = {"boolean", "string", "null"}, enum = {true, false, "inherit", nil}, game = {["key"] = "ignore_emcon_while_under_attack", ["as"] = "boolean"} },
      { name = "maintain_standoff", type = {"boolean", "string", "null"}, enum = {true, false, "inherit", nil}, game = {["key"] = "maintain_standoff", ["as"] = "boolean"} },
      { name = "use_sams_in_anti_surface_mode", type = {"boolean", "string", "null"}, enum = {true, false, "inherit", nil}, game = {["key"] = "use_sams_in_anti_surface_mode", ["as"] = "boolean"} },
      { name = "engaging_ambiguous_targets", type = {"string", "integer", "null"}, enum = {"Ignore", "Optimistic", "Pessimistic", "inherit", 0, 1, 2, nil}, game = {["key"] = "engaging_ambiguous_targets", ["codes"] = "AmbiguityRule", ["send"] = "code"} },
      { name = "fuel_state_planned", type = {"string", "integer", "null"}, enum = {"Bingo", "Joker10Percent", "Joker20Percent", "Joker25Percent", "Joker30Percent", "Joker40Percent", "Joker50Percent", "Joker60Percent", "Joker70Percent", "Joker75Percent", "Joker80Percent", "Joker90Percent", "inherit", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, nil}, game = {["key"] = "fuel_state_planned", ["codes"] = "FuelState", ["send"] = "code"} },
      { name = "fuel_state_rtb", type = {"string", "integer", "null"}, enum = {"No", "YesLastUnit", "YesFirstUnit", "YesLeaveGroup", "inherit", 0, 1, 2, 3, nil}, game = {["key"] = "fuel_state_rtb", ["codes"] = "ReturnRule", ["send"] = "code"} },
      { name = "weapon_state_planned", type = {"string", "integer", "null"}, enum = {"LoadoutSetting", "Winchester", "Winchester_ToO", "ShotgunBVR", "ShotgunBVR_WVR", "ShotgunBVR_WVR_Guns", "Shotgun25", "Shotgun25_ToO", "Shotgun50", "Shotgun50_ToO", "Shotgun75", "Shotgun75_ToO", "ShotgunOneEngagementBVR", "ShotgunOneEngagementBVR_Opportunity_WVR", "ShotgunOneEngagementBVR_Opportunity_WVR_Guns", "ShotgunOneEngagementBVR_And_WVR", "ShotgunOneEngagementBVR_And_WVR_Opportunity_Guns", "ShotgunOneEngagementWVR", "ShotgunOneEngagementWVR_Guns", "ShotgunOneEngagementGun", "inherit", 0, 2001, 2002, 3001, 3002, 3003, 4001, 4002, 4011, 4012, 4021, 4022, 5001, 5002, 5003, 5005, 5006, 5011, 5012, 5021, nil}, game = {["key"] = "weapon_state_planned", ["codes"] = "WeaponState", ["send"] = "code"} },
      { name = "weapon_state_rtb", type = {"string", "integer", "null"}, enum = {"No", "YesLastUnit", "YesFirstUnit", "YesLeaveGroup", "inherit", 0, 1, 2, 3, nil}, game = {["key"] = "weapon_state_rtb", ["codes"] = "ReturnRule", ["send"] = "code"} },
      { name = "withdraw_on_attack", type = {"string", "integer", "null"}, enum = {"Ignore", "Exhausted", "Percent25", "Percent50", "Percent75", "Percent100", "inherit", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "withdraw_on_attack", ["codes"] = "WeaponThreshold", ["send"] = "code"} },
      { name = "withdraw_on_damage", type = {"string", "integer", "null"}, enum = {"Ignore", "Percent5", "Percent25", "Percent50", "Percent75", "inherit", 0, 1, 2, 3, 4, nil}, game = {["key"] = "withdraw_on_damage", ["codes"] = "DamageThreshold", ["send"] = "code"} },
      { name = "withdraw_on_defence", type = {"string", "integer", "null"}, enum = {"Ignore", "Exhausted", "Percent25", "Percent50", "Percent75", "Percent100", "inherit", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "withdraw_on_defence", ["codes"] = "WeaponThreshold", ["send"] = "code"} },
      { name = "withdraw_on_fuel", type = {"string", "integer", "null"}, enum = {"Ignore", "Bingo", "Percent25", "Percent50", "Percent75", "Percent100", "inherit", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "withdraw_on_fuel", ["codes"] = "FuelThreshold", ["send"] = "code"} },
      { name = "bvr_logic", type = {"string", "integer", "null"}, enum = {"StraightIn", "Crank", "Drag", "inherit", 0, 1, 2, nil}, game = {["key"] = "bvr_logic", ["codes"] = "BvrLogic", ["send"] = "code"} },
      { name = "dipping_sonar", type = {"string", "integer", "null"}, enum = {"Automatically_HoverAnd150ft", "ManualAndMissionOnly", "inherit", 0, 1, nil}, game = {["key"] = "dipping_sonar", ["codes"] = "DippingRule", ["send"] = "code"} },
      { name = "use_aip", type = {"string", "integer", "null"}, enum = {"No", "Yes_AttackOnly", "Yes_Always", "inherit", 0, 1, 2, nil}, game = {["key"] = "use_aip", ["codes"] = "AipRule", ["send"] = "code"} },
      { name = "recharge_on_attack", type = {"string", "integer", "null"}, enum = {"Recharge_Empty", "Recharge_10_Percent", "Recharge_20_Percent", "Recharge_30_Percent", "Recharge_40_Percent", "Recharge_50_Percent", "Recharge_60_Percent", "Recharge_70_Percent", "Recharge_80_Percent", "Recharge_90_Percent", "inherit", 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, nil}, game = {["key"] = "recharge_on_attack", ["codes"] = "RechargeLevel", ["send"] = "code"} },
      { name = "recharge_on_patrol", type = {"string", "integer", "null"}, enum = {"Recharge_Empty", "Recharge_10_Percent", "Recharge_20_Percent", "Recharge_30_Percent", "Recharge_40_Percent", "Recharge_50_Percent", "Recharge_60_Percent", "Recharge_70_Percent", "Recharge_80_Percent", "Recharge_90_Percent", "inherit", 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, nil}, game = {["key"] = "recharge_on_patrol", ["codes"] = "RechargeLevel", ["send"] = "code"} },
      { name = "radar", type = {"string", "null"}, game = {["key"] = "emcon.radar", ["codes"] = {"Passive", "Active"}} },
      { name = "sonar", type = {"string", "null"}, game = {["key"] = "emcon.sonar", ["codes"] = {"Passive", "Active"}} },
      { name = "oecm", type = {"string", "null"}, game = {["key"] = "emcon.oecm", ["codes"] = {"Passive", "Active"}} },
    },
    ["doctrine.set"] = {
    },
    ["doctrine.wra.get"] = {
      { name = "level", type = {"string", "null"}, game = "level" },
      { name = "target_type", type = {"string", "number", "null"}, game = "target_type" },
    },
    ["doctrine.wra.set"] = {
    },
    ["emcon.set"] = {
    },
    ["event.list"] = {
    },
    ["event.get"] = {
    },
    ["event.set"] = {
    },
    ["event.component.set"] = {
    },
    ["event.component.link"] = {
    },
    ["special_action.list"] = {
    },
    ["special_action.execute"] = {
    },
    ["special_action.create"] = {
    },
    ["special_action.update"] = {
    },
    ["mission.list"] = {
    },
    ["mission.get"] = {
      { name = "guid", type = {"string", "null"}, game = "guid" },
      { name = "name", type = {"string", "null"}, game = "name" },
      { name = "mission_class", type = {"string", "null"}, game = {["get"] = {"type", "typeS"}, ["codes"] = {"none", "strike", "patrol", "support", "ferry", "mining", "mine_clearing", "escort", "cargo"}} },
      { name = "mission_class_string", type = {"string", "null"}, game = "typeS" },
      { name = "parent_task_pool_guid", type = {"string", "null"}, game = {["key"] = "parentTaskPool", ["as"] = "id"} },
      { name = "package_guids", type = "array", game = {["key"] = "packagelist", ["as"] = "ids"} },
      { name = "assigned_unit_guids", type = "array", game = {["key"] = "unitlist", ["as"] = "ids", ["fog"] = "own"} },
      { name = "target_guids", type = "array", game = {["key"] = "targetlist", ["as"] = "ids", ["fog"] = "known"} },
      { name = "active", type = {"boolean", "null"}, game = {["key"] = "isactive", ["own"] = true} },
      { name = "start_time", type = {"string", "null"}, game = {["key"] = "starttime", ["own"] = true, ["as"] = "time"} },
      { name = "end_time", type = {"string", "null"}, game = {["key"] = "endtime", ["own"] = true, ["as"] = "time"} },
      { name = "flight_size", type = {"integer", "null"}, enum = {1, 2, 3, 4, 6, nil}, game = {["key"] = "FlightSize", ["classes"] = {"patrol", "support", "ferry", "mining", "mine_clearing"}, ["on"] = {["strike"] = "StrikeFlightSize"}, ["as"] = "size"} },
      { name = "use_flight_size", type = {"boolean", "null"}, game = {["key"] = "UseFlightSize", ["classes"] = {"patrol", "support", "ferry", "mining", "mine_clearing", "cargo"}, ["on"] = {["strike"] = "StrikeUseFlightSize"}} },
      { name = "minimum_aircraft_required", type = {"integer", "string", "null"}, enum = {0, 1, 2, 3, 4, 6, 8, 12, "All", nil}, game = {["key"] = "MinAircraftReq", ["classes"] = {"patrol", "support", "ferry", "mining", "mine_clearing"}, ["on"] = {["strike"] = "StrikeMinAircraftReq"}, ["as"] = "flights"} },
      { name = "group_size", type = {"integer", "null"}, enum = {1, 2, 3, 4, 6, nil}, game = {["key"] = "GroupSize", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}, ["on"] = {["strike"] = "StrikeGroupSize"}, ["as"] = "size"} },
      { name = "use_group_size", type = {"boolean", "null"}, game = {["key"] = "UseGroupSize", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}, ["on"] = {["strike"] = "StrikeUseGroupSize"}} },
      { name = "on_station", type = {"integer", "null"}, game = {["key"] = "OnStation", ["classes"] = {"patrol", "support"}} },
      { name = "loop_type", type = {"integer", "null"}, game = {["key"] = "LoopType", ["classes"] = {"patrol", "support", "mine_clearing"}, ["as"] = "loop", ["reads"] = {["random"] = 0, ["repeating"] = 1, ["chainsaw"] = 2, ["continuous"] = 0, ["single"] = 1}} },
      { name = "one_time_only", type = {"boolean", "null"}, game = {["key"] = "OneTimeOnly", ["classes"] = {"support"}, ["on"] = {["strike"] = "StrikeOneTimeOnly"}} },
      { name = "preplanned_only", type = {"boolean", "null"}, game = {["key"] = "StrikePreplan", ["classes"] = {"strike"}} },
      { name = "one_third_rule", type = {"boolean", "null"}, game = {["key"] = "OneThirdRule", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}} },
      { name = "active_emcon", type = {"boolean", "null"}, game = {["key"] = "ActiveEMCON", ["classes"] = {"patrol", "support"}} },
      { name = "check_opa", type = {"boolean", "null"}, game = {["key"] = "CheckOPA", ["classes"] = {"patrol"}} },
      { name = "check_wwr", type = {"boolean", "null"}, game = {["key"] = "CheckWWR", ["classes"] = {"patrol"}} },
      { name = "reference_point_guids", type = {"array", "null"}, game = {["key"] = "Zone", ["classes"] = {"support", "mining", "mine_clearing", "cargo"}, ["on"] = {["patrol"] = "PatrolZone"}, ["as"] = "zone"} },
      { name = "prosecution_zone_reference_point_guids", type = {"array", "null"}, game = {["key"] = "ProsecutionZone", ["classes"] = {"patrol"}, ["as"] = "zone"} },
      { name = "transit_throttle_aircraft", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "TransitThrottleAircraft", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}, ["codes"] = "Throttle"} },
      { name = "transit_throttle_ship", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "TransitThrottleShip", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}, ["codes"] = "Throttle"} },
      { name = "transit_throttle_submarine", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "TransitThrottleSubmarine", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}, ["codes"] = "Throttle"} },
      { name = "transit_altitude_aircraft", type = {"number", "string", "null"}, game = {["key"] = "TransitAltitudeAircraft", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}} },
      { name = "transit_depth_submarine", type = {"number", "string", "null"}, game = {["key"] = "TransitDepthSubmarine", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}} },
      { name = "station_throttle_aircraft", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "StationThrottleAircraft", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}, ["codes"] = "Throttle"} },
      { name = "station_throttle_ship", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "StationThrottleShip", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}, ["codes"] = "Throttle"} },
      { name = "station_throttle_submarine", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "StationThrottleSubmarine", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}, ["codes"] = "Throttle"} },
      { name = "station_altitude_aircraft", type = {"number", "string", "null"}, game = {["key"] = "StationAltitudeAircraft", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}} },
      { name = "station_depth_submarine", type = {"number", "string", "null"}, game = {["key"] = "StationDepthSubmarine", ["classes"] = {"patrol", "support", "mining", "mine_clearing", "cargo"}} },
      { name = "attack_throttle_aircraft", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "AttackThrottleAircraft", ["classes"] = {"patrol"}, ["codes"] = "Throttle"} },
      { name = "attack_throttle_ship", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "AttackThrottleShip", ["classes"] = {"patrol"}, ["codes"] = "Throttle"} },
      { name = "attack_throttle_submarine", type = {"string", "integer", "null"}, enum = {"FullStop", "Loiter", "Cruise", "Full", "Flank", "None", 0, 1, 2, 3, 4, 5, nil}, game = {["key"] = "AttackThrottleSubmarine", ["classes"] = {"patrol"}, ["codes"] = "Throttle"} },
      { name = "attack_altitude_aircraft", type = {"number", "string", "null"}, game = {["key"] = "AttackAltitudeAircraft", ["classes"] = {"patrol"}} },
      { name = "attack_depth_submarine", type = {"number", "string", "null"}, game = {["key"] = "AttackDepthSubmarine", ["classes"] = {"patrol"}} },
      { name = "strike_minimum_trigger", type = {"string", "integer", "null"}, enum = {"Neutral", "Friendly", "Unfriendly", "Hostile", "Unknown", 0, 1, 2, 3, 4, nil}, game = {["key"] = "StrikeMinimumTrigger", ["classes"] = {"strike"}, ["codes"] = "Stance"} },
      { name = "strike_max_flights", type = {"integer", "null"}, game = {["key"] = "StrikeMax", ["classes"] = {"strike"}, ["as"] = "flights"} },
      { name = "strike_auto_planner", type = {"boolean", "null"}, game = {["key"] = "StrikeAutoPlanner", ["classes"] = {"strike"}} },
      { name = "focus_on_strike", type = {"boolean", "null"}, game = {["key"] = "FocusOnStrike", ["classes"] = {"strike"}} },
      { name = "strike_min_distance_aircraft", type = {"number", "string", "null"}, game = {["key"] = "StrikeMinDistAircraft", ["classes"] = {"strike"}} },
      { name = "strike_max_distance_aircraft", type = {"number", "string", "null"}, game = {["key"] = "StrikeMaxDistAircraft", ["classes"] = {"strike"}} },
      { name = "strike_min_distance_ship", type = {"number", "string", "null"}, game = {["key"] = "StrikeMinDistShip", ["classes"] = {"strike"}} },
      { name = "strike_max_distance_ship", type = {"number", "string", "null"}, game = {["key"] = "StrikeMaxDistShip", ["classes"] = {"strike"}} },
      { name = "arming_delay", type = {"string", "null"}, game = {["key"] = "Armingdelay", ["classes"] = {"mining"}, ["as"] = "delay"} },
      { name = "mines_per_set", type = {"integer", "null"}, game = {["key"] = "MinesLaidInSet", ["classes"] = {"mining"}} },
      { name = "laying_method", type = {"integer", "null"}, game = {["key"] = "MinesLaidMethod", ["classes"] = {"mining"}} },
      { name = "mine_spacing_m", type = {"number", "null"}, game = {["key"] = "MinesLaidInterval", ["classes"] = {"mining"}} },
      { name = "set_spacing_m", type = {"number", "null"}, game = {["key"] = "MinesLaidSetInterval", ["classes"] = {"mining"}} },
      { name = "cargo_subtype", type = {"string", "null"}, enum = {"transfer", "delivery", nil}, game = {["key"] = "subtype", ["classes"] = {"cargo"}, ["as"] = "subtype"} },
      { name = "destination_guid", type = {"string", "null"}, game = {["key"] = "DestinationUnitID", ["classes"] = {"cargo"}, ["as"] = "id", ["fog"] = "known"} },
      { name = "move_all_cargo", type = {"boolean", "null"}, game = {["key"] = "MoveAllCargo", ["classes"] = {"cargo"}} },
      { name = "allow_ground_self_delivery", type = {"boolean", "null"}, game = {["key"] = "AllowGroundUnitSelfDeliveryFromCargo", ["classes"] = {"cargo"}} },
      { name = "assigned_cargo", type = "array", game = {["key"] = "assignedCargo", ["of"] = "AssignedCargo"} },
    },
    ["mission.create"] = {
    },
    ["mission.update"] = {
    },
    ["mission.air_refueling.update"] = {
    },
    ["mission.flight_plan.list"] = {
      { name = "mission_guid", type = {"string", "null"}, game = "guid" },
      { name = "mission_name", type = {"string", "null"}, game = "name" },
      { name = "takeoff_time", type = {"string", "null"}, game = {["key"] = "TakeOffTime", ["as"] = "time"} },
      { name = "time_on_target", type = {"string", "null"}, game = {["key"] = "TimeOnTargetStation", ["as"] = "time"} },
      { name = "flights", type = "array", game = {["key"] = "flightlist", ["of"] = "Flight"} },
    },
    ["mission.flight_plan.create"] = {
    },
    ["mission.target.add"] = {
    },
    ["mission.target.remove"] = {
    },
    ["mission.cargo.update"] = {
    },
    ["mission.delete.preview"] = {
    },
    ["mission.delete"] = {
    },
    ["unit.set"] = {
    },
    ["unit.sensor.set"] = {
    },
    ["unit.assign_mission"] = {
    },
    ["unit.unassign_mission"] = {
    },
    ["unit.launch"] = {
    },
    ["unit.rtb"] = {
    },
    ["unit.refuel"] = {
    },
    ["reference_point.list"] = {
    },
    ["reference_point.add"] = {
    },
    ["reference_point.update"] = {
    },
    ["scenario.get"] = {
      { name = "guid", type = {"string", "null"}, game = "guid" },
      { name = "title", type = {"string", "null"}, game = "Title" },
      { name = "file_name", type = {"string", "null"}, game = "FileName" },
      { name = "file_name_path", type = {"string", "null"}, game = "FileNamePath" },
      { name = "start_time_seconds", type = {"number", "null"}, game = "StartTimeNum" },
      { name = "duration", type = {"string", "null"}, game = "Duration" },
      { name = "duration_seconds", type = {"number", "null"}, game = "DurationNum" },
      { name = "complexity", type = {"string", "number", "null"}, game = "Complexity" },
      { name = "difficulty", type = {"string", "number", "null"}, game = "Difficulty" },
      { name = "setting", type = {"string", "null"}, game = "ScenSetting" },
      { name = "database", type = {"string", "null"}, game = "DBUsed" },
      { name = "save_version", type = {"string", "null"}, game = "SaveVersion" },
      { name = "started", type = {"boolean", "null"}, game = "HasStarted" },
      { name = "player_side_guid", type = {"string", "null"}, game = {["key"] = "PlayerSide", ["as"] = "id"} },
      { name = "time_compression", type = {"number", "null"}, game = "TimeCompression" },
      { name = "campaign_score", type = {"number", "null"}, game = "CampaignScore" },
    },
    ["scenario.time_compression.set"] = {
    },
    ["scenario.weather.get"] = {
      { name = "temperature_c", type = {"number", "null"}, game = "temp" },
      { name = "rainfall", type = {"number", "null"}, game = "rainfall" },
      { name = "undercloud_fraction", type = {"number", "null"}, game = "undercloud" },
      { name = "sea_state", type = {"number", "null"}, game = "seastate" },
    },
    ["scenario.weather.set"] = {
    },
    ["scenario.title.set"] = {
    },
    ["scenario.timeline.set"] = {
    },
    ["side.list"] = {
    },
    ["side.add"] = {
    },
    ["side.options.set"] = {
    },
    ["side.posture.get"] = {
    },
    ["side.posture.set"] = {
    },
    ["side.losses.get"] = {
    },
    ["score.get"] = {
    },
    ["score.set"] = {
    },
    ["unit.inventory.get"] = {
      { name = "unit_guid", type = {"string", "null"}, game = "guid" },
      { name = "sensors", type = "array", game = {["key"] = "sensors", ["of"] = "Sensor"} },
      { name = "mounts", type = "array", game = {["key"] = "mounts", ["of"] = "Mount"} },
      { name = "magazines", type = "array", game = {["key"] = "magazines", ["of"] = "Magazine"} },
      { name = "cargo", type = "array", game = {["key"] = "cargo", ["of"] = "Cargo"} },
    },
    ["unit.loadout.get"] = {
      { name = "loadout_dbid", type = {"number", "null"}, game = "dbid" },
      { name = "name", type = {"string", "null"}, game = "name" },
      { name = "weapons", type = "array", game = {["key"] = "weapons", ["of"] = "Weapon"} },
    },
    ["unit.loadout.set"] = {
    },
    ["unit.magazine.adjust"] = {
    },
    ["unit.mount_reload.adjust"] = {
    },
    ["unit.cargo.transfer"] = {
    },
    ["unit.cargo.unload"] = {
    },
    ["unit.list"] = {
    },
    ["unit.catalog"] = {
    },
    ["unit.overview"] = {
    },
    ["unit.operational_status.batch"] = {
    },
    ["unit.get"] = {
      { name = "guid", type = {"string", "null"}, game = "guid" },
      { name = "name", type = {"string", "null"}, game = "name" },
      { name = "type", type = {"string", "null"}, game = "type" },
      { name = "operating", type = {"boolean", "null"}, game = "isOperating" },
      { name = "unit_state", type = {"string", "null"}, game = "unitstate" },
      { name = "fuel_state", type = {"string", "null"}, game = "fuelstate" },
      { name = "weapon_state", type = {"string", "null"}, game = "weaponstate" },
      { name = "loadout_dbid", type = {"number", "null"}, game = "loadoutdbid" },
      { name = "latitude", type = {"number", "null"}, game = "latitude" },
      { name = "longitude", type = {"number", "null"}, game = "longitude" },
      { name = "altitude", type = {"number", "null"}, game = "altitude" },
      { name = "speed", type = {"number", "null"}, game = "speed" },
      { name = "heading", type = {"number", "null"}, game = "heading" },
      { name = "throttle", type = {"string", "null"}, game = {["key"] = "throttle", ["codes"] = "Throttle"} },
      { name = "mission_guid", type = {"string", "null"}, game = "mission.guid" },
      { name = "mission_name", type = {"string", "null"}, game = "mission.name" },
      { name = "dbid", type = {"number", "null"}, game = "dbid" },
      { name = "side_name", type = {"string", "null"}, game = "side" },
      { name = "subtype", type = {"string", "null"}, game = "subtype" },
      { name = "category", type = {"string", "null"}, game = "category" },
      { name = "class_name", type = {"string", "null"}, game = "classname" },
      { name = "proficiency", type = {"string", "null"}, game = {["key"] = "proficiency", ["codes"] = "Proficiency"} },
      { name = "desired_heading", type = {"number", "null"}, game = "desiredHeading" },
      { name = "manual_throttle", type = {"string", "number", "null"}, game = "manualThrottle" },
      { name = "manual_speed", type = {"string", "number", "null"}, game = "manualSpeed" },
      { name = "manual_altitude", type = {"string", "number", "null"}, game = "manualAltitude" },
      { name = "force_speed", type = {"boolean", "null"}, game = "forceSpeed" },
      { name = "move_to", type = {"boolean", "null"}, game = "moveto" },
      { name = "hold_position", type = {"boolean", "null"}, game = "holdposition" },
      { name = "hold_fire", type = {"boolean", "null"}, game = {["key"] = "holdfire", ["as"] = "hold_fire"} },
      { name = "sprint_drift", type = {"boolean", "null"}, game = "sprintDrift" },
      { name = "avoid_cavitation", type = {"boolean", "null"}, game = "avoidCavitation" },
      { name = "obey_emcon", type = {"boolean", "null"}, game = "obeyEMCON" },
    },
    ["unit.combat_status.get"] = {
      { name = "unit_guid", type = {"string", "null"}, game = "guid" },
      { name = "operating", type = {"boolean", "null"}, game = "isOperating" },
      { name = "unit_state", type = {"string", "null"}, game = "unitstate" },
      { name = "fuel_state", type = {"string", "null"}, game = "fuelstate" },
      { name = "weapon_state", type = {"string", "null"}, game = "weaponstate" },
      { name = "loadout_dbid", type = {"number", "null"}, game = "loadoutdbid" },
      { name = "destroyed", type = {"boolean", "null"}, game = "IsDestroyed" },
      { name = "sinking", type = {"boolean", "null"}, game = "isSinking" },
      { name = "condition", type = {"string", "null"}, game = "condition" },
      { name = "condition_code", type = {"string", "null"}, game = "condition_v" },
      { name = "ready_time_seconds", type = {"number", "null"}, game = "readytime_v" },
      { name = "airborne_time_seconds", type = {"number", "null"}, game = "airbornetime_v" },
      { name = "damage", type = nil, game = {["key"] = "damage", ["of"] = "Damage"} },
      { name = "fuels", type = "array", game = {["get"] = {"fuels", "fuel"}, ["of"] = "Fuel"} },
      { name = "target_contact_guid", type = {"string", "null"}, game = {["key"] = "target", ["as"] = "id", ["fog"] = "known"} },
      { name = "firing_at_contact_guids", type = "array", game = {["key"] = "firingAt", ["as"] = "ids", ["fog"] = "known"} },
      { name = "fired_on_by_unit_guids", type = "array", game = {["key"] = "firedOn", ["as"] = "ids", ["fog"] = "own"} },
      { name = "targeted_by_unit_guids", type = "array", game = {["key"] = "targetedBy", ["as"] = "ids", ["fog"] = "own"} },
    },
    ["unit.add"] = {
    },
    ["unit.delete.preview"] = {
    },
    ["unit.delete"] = {
    },
  },
}
