// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.

/** When air-independent propulsion is used. */
export type AipRule = "No" | "Yes_AttackOnly" | "Yes_Always" | "inherit" | 0 | 1 | 2 | null;

export interface AirRefueling {
  /** Who may refuel or replenish. */
  use_refuel_unrep?: RefuelRule;
  /** Whether any tanker may be used, or only those of the listed missions. */
  tanker_usage?: TankerUsage;
  /** The missions whose tankers may be used. At most 64 items. */
  tanker_mission_guids?: string[] | null;
  /** Whether it launches before its tankers are ready */
  launch_without_tankers_in_place?: boolean | null;
  /** Whether it goes on when its tankers leave */
  keep_on_mission_without_tankers_in_place?: boolean | null;
  /** Whether tankers follow those they serve */
  tanker_follows_receivers?: boolean | null;
  /** Tankers needed in all. At least 0. */
  minimum_tankers_total?: number | null;
  /** Tankers needed in the air. At least 0. */
  minimum_tankers_airborne?: number | null;
  /** Tankers needed on station. At least 0. */
  minimum_tankers_on_station?: number | null;
  /** The longest queue at one tanker. At least 0. */
  max_receivers_in_queue_per_tanker?: number | null;
  /** The fuel, 0-100, at which a unit looks for a tanker. 0 to 100. */
  fuel_percent_to_start_looking?: number | null;
  /** A number, or internal */
  tanker_max_distance_nm?: number | string | null;
  /** Support only */
  tanker_one_time?: boolean | null;
  /** Support only */
  tanker_max_receivers?: number | string | null;
}

export interface Allocation {
  shooter_guid: string | null;
  quantity_assigned: number | null;
  quantity_fired: number | null;
  weapon_dbid: number | null;
  weapon_name: string | null;
  target_guid: string | null;
}

/** Firing at an uncertain position. */
export type AmbiguityRule = "Ignore" | "Optimistic" | "Pessimistic" | "inherit" | 0 | 1 | 2 | null;

export interface AreaPoint {
  latitude: number | null;
  longitude: number | null;
}

export interface AssignedCargo {
  object_type: number | null;
  dbid: number | null;
  guid: string | null;
  quantity: number | null;
}

export interface Assignment {
  unit_guid: string;
  mission_guid: string | null;
  escort: boolean;
}

/** What a side knows without sensors, by name or code. */
export type Awareness = "Blind" | "Normal" | "AutoSideID" | "AutoSideAndUnitID" | "Omniscient" | (-1) | 0 | 1 | 2 | 3 | null;

export interface BatchResult {
  /** Whether every order completed */
  ok: boolean;
  completed: number;
  rejected: number;
  /** Orders not tried, after a failure */
  skipped: number;
  /** The first failures */
  errors: {
    index: number;
    tool: string;
    code: string;
    message: string;
    details: {
      [k: string]: unknown;
    };
  }[];
  results: {
    index: number;
    tool: string;
    state: "completed" | "rejected" | "skipped";
    result?: {
      [k: string]: unknown;
    };
    error?: RequestError;
  }[];
  /** Pass it to cmo_request_get for the results that had no room */
  next_offset: number | null;
}

/** Degrees from north. 0 to 360. */
export type Bearing = number;

/** What a fighter does after a long shot. */
export type BvrLogic = "StraightIn" | "Crank" | "Drag" | "inherit" | 0 | 1 | 2 | null;

export interface Cargo {
  guid: string | null;
  dbid: number | null;
  name: string | null;
  status: string | null;
  object_type: string | number | null;
  storage_type: string | number | null;
  status_readable: string | null;
  quantity: number | null;
  damage: string | number | null;
  area: number | null;
  crew: number | null;
  mass: number | null;
  required_size: string | number | null;
  container_cargo: unknown;
}

export interface Checked {
  /** Settings that were sent, but that the game does not let us read back. */
  unverified?: string[];
}

/** In LIVE_PLAYER the lists name no unit of another side. */
export interface Combat {
  unit_guid: string | null;
  operating: boolean | null;
  unit_state: string | null;
  fuel_state: string | null;
  weapon_state: string | null;
  loadout_dbid: number | null;
  destroyed: boolean | null;
  sinking: boolean | null;
  condition: string | null;
  condition_code: string | null;
  ready_time_seconds: number | null;
  airborne_time_seconds: number | null;
  damage: Damage | null;
  fuels: Fuel[];
  target_contact_guid: string | null;
  firing_at_contact_guids: string[];
  fired_on_by_unit_guids: string[];
  targeted_by_unit_guids: string[];
}

/** What one side believes. Altitude (metres), speed (knots) and heading are null while unknown. */
export interface Contact {
  guid: string | null;
  name: string | null;
  observer_side_guid: string;
  type: string | null;
  type_description: string | null;
  classification: string | null;
  posture: string | null;
  latitude: number | null;
  longitude: number | null;
  altitude: number | null;
  speed: number | null;
  heading: number | null;
  /** Null in LIVE_PLAYER. */
  actual_unit_guid: string | null;
  /** Null in LIVE_PLAYER. */
  actual_unit_dbid: number | null;
}

export interface ContactDetail {
  guid: string | null;
  name: string | null;
  observer_side_guid: string;
  type: string | null;
  type_description: string | null;
  classification: string | null;
  posture: string | null;
  latitude: number | null;
  longitude: number | null;
  altitude: number | null;
  speed: number | null;
  heading: number | null;
  /** Null in LIVE_PLAYER. */
  actual_unit_guid: string | null;
  /** Null in LIVE_PLAYER. */
  actual_unit_dbid: number | null;
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  age_seconds: number | null;
  area_of_uncertainty: AreaPoint[];
  /** -1 if unknown. */
  missile_defence: number | null;
  detected_by_side_guid: string | null;
  observer_side_guid_shared: string | null;
  observer_posture: string | null;
  marked_as_decoy: boolean | null;
  filter_out: boolean | null;
  firing_at_contact_guids: string[];
  fired_on_by_unit_guids: string[];
  targeted_by_unit_guids: string[];
  /** Seconds since each kind of sensor saw it. */
  detection_by: DetectionAges | null;
  bda: DamageAssessment | null;
  emissions: Emission[];
  last_detections: Detection[];
  potential_matches: PotentialMatch[];
}

/** A kind of contact, by name or code. */
export type ContactType =
  | "Air"
  | "Missile"
  | "Surface"
  | "Submarine"
  | "Aimpoint"
  | "Orbital"
  | "Facility_Fixed"
  | "Facility_Mobile"
  | "Torpedo"
  | "Mine"
  | "Explosion"
  | "Decoy_Air"
  | "Decoy_Surface"
  | "Decoy_Land"
  | "Decoy_Sub"
  | "Sonobuoy"
  | "Installation"
  | "AirBase"
  | "NavalBase"
  | "MobileGroup"
  | "ActivationPoint"
  | 0
  | 1
  | 2
  | 3
  | 5
  | 6
  | 7
  | 8
  | 9
  | 10
  | 11
  | 13
  | 14
  | 15
  | 16
  | 17
  | 18
  | 19
  | 20
  | 21
  | 22
  | null;

export interface Continued {
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface Continues {
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
}

export interface CoursePoint {
  /** Degrees, north positive. -90 to 90. */
  latitude: Latitude;
  /** Degrees, east positive. -180 to 180. */
  longitude: Longitude;
  /** Metres. */
  altitude?: number;
}

export interface Damage {
  dp: number | null;
  start_dp: number | null;
  dp_percent: number | null;
  dp_percent_now: number | null;
  fires: string | null;
  flood: string | null;
}

export interface DamageAssessment {
  fires: string | null;
  flood: string | null;
  structural: string | null;
}

/** Damage at which a unit withdraws. */
export type DamageThreshold =
  "Ignore" | "Percent5" | "Percent25" | "Percent50" | "Percent75" | "inherit" | 0 | 1 | 2 | 3 | 4 | null;

/** An id in the game's database. 1 to 2147483647. */
export type Dbid = number;

export interface DeletePreview {
  operation: string;
  target_guid: string;
  target_name: string;
  target_type: string;
  impact: string;
  /** The load of the scenario for which the token holds */
  reserved_activation_candidate: string;
  confirmation_token: string;
  expires_at_utc: string;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

export interface Deleted {
  deleted_guid: string;
  deleted_name: string;
  object_kind: string;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

export interface Detection {
  detector_guid: string | null;
  detect_sensor_guid: string | null;
  age_seconds: number | null;
  range_nm: number | null;
  special_mode: string | number | null;
}

/** Seconds since each kind of sensor saw it. */
export interface DetectionAges {
  visual: number | null;
  infrared: number | null;
  radar: number | null;
  esm: number | null;
  sonar_active: number | null;
  sonar_passive: number | null;
}

/** When helicopters dip their sonar. */
export type DippingRule = "Automatically_HoverAnd150ft" | "ManualAndMissionOnly" | "inherit" | 0 | 1 | null;

export interface Doctrine {
  scope: string;
  target_guid: string;
  actual: boolean;
  /** When units may fire. */
  weapon_control_air?: WeaponControl;
  /** When units may fire. */
  weapon_control_surface?: WeaponControl;
  /** When units may fire. */
  weapon_control_subsurface?: WeaponControl;
  /** When units may fire. */
  weapon_control_land?: WeaponControl;
  /** Not for a player: scenarios lock it, and Lua cannot see the lock. */
  nuclear_use?: Switch;
  /** Who may refuel or replenish. */
  refuel_unrep?: RefuelRule;
  /** Whether units attack targets outside their mission */
  engage_opportunity_targets?: Switch;
  /** Whether units evade incoming weapons */
  automatic_evasion?: Switch;
  /** Whether units leave their course to attack */
  ignore_plotted_course?: Switch;
  /** Whether units radiate when attacked */
  ignore_emcon_while_under_attack?: Switch;
  /** Whether units stay out of their target's reach */
  maintain_standoff?: Switch;
  /** Whether SAMs are fired at ships */
  use_sams_in_anti_surface_mode?: Switch;
  /** Firing at an uncertain position. */
  engaging_ambiguous_targets?: AmbiguityRule;
  /** The fuel at which a sortie ends. */
  fuel_state_planned?: FuelState;
  /** Who returns when the planned state is reached. */
  fuel_state_rtb?: ReturnRule;
  /** The weapon state at which a sortie ends. */
  weapon_state_planned?: WeaponState;
  /** Who returns when the planned state is reached. */
  weapon_state_rtb?: ReturnRule;
  /** Weapons left at which a unit withdraws. */
  withdraw_on_attack?: WeaponThreshold;
  /** Damage at which a unit withdraws. */
  withdraw_on_damage?: DamageThreshold;
  /** Weapons left at which a unit withdraws. */
  withdraw_on_defence?: WeaponThreshold;
  /** Fuel left at which a unit withdraws. */
  withdraw_on_fuel?: FuelThreshold;
  /** What a fighter does after a long shot. */
  bvr_logic?: BvrLogic;
  /** When helicopters dip their sonar. */
  dipping_sonar?: DippingRule;
  /** When air-independent propulsion is used. */
  use_aip?: AipRule;
  /** The battery level at which a submarine recharges. */
  recharge_on_attack?: RechargeLevel;
  /** The battery level at which a submarine recharges. */
  recharge_on_patrol?: RechargeLevel;
  radar: string | null;
  sonar: string | null;
  oecm: string | null;
}

export interface DoctrineScope {
  /** Give the matching GUID */
  scope: "side" | "unit" | "mission";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid?: Id;
}

export interface DoctrineSettings {
  /** When units may fire. */
  weapon_control_air?: WeaponControl;
  /** When units may fire. */
  weapon_control_surface?: WeaponControl;
  /** When units may fire. */
  weapon_control_subsurface?: WeaponControl;
  /** When units may fire. */
  weapon_control_land?: WeaponControl;
  /** Not for a player: scenarios lock it, and Lua cannot see the lock. */
  nuclear_use?: Switch;
  /** Who may refuel or replenish. */
  refuel_unrep?: RefuelRule;
  /** Whether units attack targets outside their mission */
  engage_opportunity_targets?: Switch;
  /** Whether units evade incoming weapons */
  automatic_evasion?: Switch;
  /** Whether units leave their course to attack */
  ignore_plotted_course?: Switch;
  /** Whether units radiate when attacked */
  ignore_emcon_while_under_attack?: Switch;
  /** Whether units stay out of their target's reach */
  maintain_standoff?: Switch;
  /** Whether SAMs are fired at ships */
  use_sams_in_anti_surface_mode?: Switch;
  /** Firing at an uncertain position. */
  engaging_ambiguous_targets?: AmbiguityRule;
  /** The fuel at which a sortie ends. */
  fuel_state_planned?: FuelState;
  /** Who returns when the planned state is reached. */
  fuel_state_rtb?: ReturnRule;
  /** The weapon state at which a sortie ends. */
  weapon_state_planned?: WeaponState;
  /** Who returns when the planned state is reached. */
  weapon_state_rtb?: ReturnRule;
  /** Weapons left at which a unit withdraws. */
  withdraw_on_attack?: WeaponThreshold;
  /** Damage at which a unit withdraws. */
  withdraw_on_damage?: DamageThreshold;
  /** Weapons left at which a unit withdraws. */
  withdraw_on_defence?: WeaponThreshold;
  /** Fuel left at which a unit withdraws. */
  withdraw_on_fuel?: FuelThreshold;
  /** What a fighter does after a long shot. */
  bvr_logic?: BvrLogic;
  /** When helicopters dip their sonar. */
  dipping_sonar?: DippingRule;
  /** When air-independent propulsion is used. */
  use_aip?: AipRule;
  /** The battery level at which a submarine recharges. */
  recharge_on_attack?: RechargeLevel;
  /** The battery level at which a submarine recharges. */
  recharge_on_patrol?: RechargeLevel;
}

export interface Emcon {
  radar: string | null;
  sonar: string | null;
  oecm: string | null;
}

/** In LIVE_PLAYER the sensor's id, name and range are null unless the emission is `solid`. */
export interface Emission {
  name: string | null;
  age_seconds: number | null;
  solid: boolean | null;
  sensor_dbid: number | null;
  sensor_name: string | null;
  sensor_type: string | number | null;
  sensor_role: string | number | null;
  sensor_max_range_nm: number | null;
}

export interface EngagementOption {
  weapon_dbid: number;
  weapon_name: string | null;
  available_quantity: number;
  sources: {
    kind: "loadout" | "mount";
    dbid: number | null;
    name: string | null;
    quantity: number;
  }[];
  nominal_min_range_nm: number | null;
  nominal_max_range_nm: number | null;
  range_status:
    "within_nominal_range" | "below_nominal_minimum" | "beyond_nominal_maximum" | "no_domain_capability" | "unknown";
  assessment: "known_no" | "appears_possible" | "indeterminate";
}

/** The members of an event in `data`. */
export interface EventRecord {
  guid: string | null;
  description: string | null;
  isActive: boolean | null;
  isShown: boolean | null;
  isRepeatable: boolean | null;
  probability: number | null;
  triggers: unknown;
  conditions: unknown;
  actions: unknown;
}

export interface Flight {
  guid: string | null;
  name: string | null;
  waypoints: Waypoint[];
}

export interface FlightPlans {
  mission_guid: string | null;
  mission_name: string | null;
  takeoff_time: string | null;
  time_on_target: string | null;
  flights: Flight[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
}

export interface Fuel {
  type_code: number | null;
  name: string | null;
  current: number | null;
  max: number | null;
  percent: number | null;
}

/** The fuel at which a sortie ends. */
export type FuelState =
  | "Bingo"
  | "Joker10Percent"
  | "Joker20Percent"
  | "Joker25Percent"
  | "Joker30Percent"
  | "Joker40Percent"
  | "Joker50Percent"
  | "Joker60Percent"
  | "Joker70Percent"
  | "Joker75Percent"
  | "Joker80Percent"
  | "Joker90Percent"
  | "inherit"
  | 0
  | 1
  | 2
  | 3
  | 4
  | 5
  | 6
  | 7
  | 8
  | 9
  | 10
  | 11
  | null;

/** Fuel left at which a unit withdraws. */
export type FuelThreshold =
  | "Ignore"
  | "Bingo"
  | "Percent25"
  | "Percent50"
  | "Percent75"
  | "Percent100"
  | "inherit"
  | 0
  | 1
  | 2
  | 3
  | 4
  | 5
  | null;

export interface GameData {
  operation: string;
  accepted: boolean;
  /** The game's answer, under the game's own keys. */
  data: unknown;
}

/** A time of the scenario, in UTC. Matching ^\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(Z)?$. */
export type GameTime = string;

/** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
export type Id = string;

export interface Inventory {
  unit_guid: string | null;
  sensors: Sensor[];
  mounts: Mount[];
  magazines: Magazine[];
  cargo: Cargo[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
}

/** Degrees, north positive. -90 to 90. */
export type Latitude = number;

export interface Loadout {
  unit_guid: string;
  loadout_dbid: number | null;
  name: string | null;
  ready_time_seconds: number | null;
  weapons: Weapon[];
}

/** Degrees, east positive. -180 to 180. */
export type Longitude = number;

export interface Loss {
  type: string | null;
  dbid: number | null;
  name: string | null;
  count: number | null;
  /** Whether it has no entry in the database. */
  is_custom: boolean;
}

export interface Magazine {
  guid: string | null;
  dbid: number | null;
  name: string | null;
  status: string | null;
  status_readable: string | null;
  damage: string | number | null;
  armor: string | number | null;
  is_aviation_magazine: boolean | null;
  capacity: number | null;
  weapons: Weapon[];
}

/** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
export type Measure = number | string | null;

/** In LIVE_PLAYER a target is given as the side's contact, and left out while the side holds none. */
export interface Mission {
  guid: string | null;
  name: string | null;
  side_name: string;
  mission_class: string | null;
  mission_class_string: string | null;
  category: MissionCategory;
  parent_task_pool_guid: string | null;
  package_guids: string[];
  assigned_unit_guids: string[];
  target_guids: string[];
  patrol_type: string | null;
  strike_type: string | null;
  /** Whether it is on */
  active?: boolean | null;
  /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
  start_time?: string | null;
  /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
  end_time?: string | null;
  /** Aircraft in a flight */
  flight_size?: 1 | 2 | 3 | 4 | 6 | null;
  /** Whether only full flights take off */
  use_flight_size?: boolean | null;
  /** Flights, not aircraft. */
  minimum_aircraft_required?: 0 | 1 | 2 | 3 | 4 | 6 | 8 | 12 | "All" | null;
  /** Ships or submarines in a group */
  group_size?: 1 | 2 | 3 | 4 | 6 | null;
  /** Whether only full groups sail */
  use_group_size?: boolean | null;
  /** Units kept on station. At least 0. */
  on_station?: number | null;
  /** Patrol: 0 random, 1 repeating, 2 chainsaw. Else 0 continuous, 1 single. 0 to 2. */
  loop_type?: number | null;
  /** Whether each unit flies it only once */
  one_time_only?: boolean | null;
  /** Whether only the listed targets are attacked */
  preplanned_only?: boolean | null;
  /** Whether a third of the units is kept on station */
  one_third_rule?: boolean | null;
  /** Radiate on station */
  active_emcon?: boolean | null;
  /** Investigate outside the patrol area */
  check_opa?: boolean | null;
  /** Investigate within weapon range */
  check_wwr?: boolean | null;
  /** The points of its zone, in order. At most 64 items. */
  reference_point_guids?: string[] | null;
  /** Where it may pursue contacts. [] clears it. At most 64 items. */
  prosecution_zone_reference_point_guids?: string[] | null;
  /** A throttle preset, by name or code. */
  transit_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  transit_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  transit_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  transit_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  transit_depth_submarine?: Measure;
  /** A throttle preset, by name or code. */
  station_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  station_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  station_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  station_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  station_depth_submarine?: Measure;
  /** A throttle preset, by name or code. */
  attack_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  attack_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  attack_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  attack_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  attack_depth_submarine?: Measure;
  /** How a side or contact is regarded, by name or code. */
  strike_minimum_trigger?: Stance;
  /** The most flights that it may launch. At least 0. */
  strike_max_flights?: number | null;
  /** Whether the game plans its routes */
  strike_auto_planner?: boolean | null;
  /** Whether its units ignore other threats */
  focus_on_strike?: boolean | null;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_min_distance_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_max_distance_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_min_distance_ship?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_max_distance_ship?: Measure;
  /** d:h:m:s */
  arming_delay?: string | null;
  /** Mines in a set. At least 0. */
  mines_per_set?: number | null;
  /** 0 line, 1 random. 0 to 1. */
  laying_method?: number | null;
  /** Metres between mines. At least 0. */
  mine_spacing_m?: number | null;
  /** Metres between sets. At least 0. */
  set_spacing_m?: number | null;
  /** Transfer between bases, or delivery to a zone */
  cargo_subtype?: "transfer" | "delivery" | null;
  /** The base that receives the cargo */
  destination_guid?: string | null;
  /** Whether all cargo moves, not only what is assigned */
  move_all_cargo?: boolean | null;
  /** Whether ground units may drive there themselves */
  allow_ground_self_delivery?: boolean | null;
  assigned_cargo: AssignedCargo[];
  air_refueling: AirRefueling;
}

export type MissionCategory = "mission" | "package" | "task_pool";

/** What a class needs. */
export interface MissionDetails {
  mission_class: "strike" | "patrol" | "support" | "ferry" | "mining" | "mine_clearing" | "cargo";
  patrol_type?: "asw" | "naval" | "aaw" | "land" | "mixed" | "sead" | "sea";
  strike_type?: "air" | "land" | "sea" | "sub";
  cargo_subtype?: "transfer" | "delivery";
  /** 2 to 64 items. */
  reference_point_guids?: Id[];
  /** At most 500 items. */
  target_guids?: Id[];
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  destination_guid?: Id;
}

/** Null where an option does not apply to the mission's class. */
export interface MissionOptions {
  /** Whether it is on */
  active?: boolean | null;
  /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
  start_time?: string | null;
  /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
  end_time?: string | null;
  /** Aircraft in a flight */
  flight_size?: 1 | 2 | 3 | 4 | 6 | null;
  /** Whether only full flights take off */
  use_flight_size?: boolean | null;
  /** Flights, not aircraft. */
  minimum_aircraft_required?: 0 | 1 | 2 | 3 | 4 | 6 | 8 | 12 | "All" | null;
  /** Ships or submarines in a group */
  group_size?: 1 | 2 | 3 | 4 | 6 | null;
  /** Whether only full groups sail */
  use_group_size?: boolean | null;
  /** Units kept on station. At least 0. */
  on_station?: number | null;
  /** Patrol: 0 random, 1 repeating, 2 chainsaw. Else 0 continuous, 1 single. 0 to 2. */
  loop_type?: number | null;
  /** Whether each unit flies it only once */
  one_time_only?: boolean | null;
  /** Whether only the listed targets are attacked */
  preplanned_only?: boolean | null;
  /** Whether a third of the units is kept on station */
  one_third_rule?: boolean | null;
  /** Radiate on station */
  active_emcon?: boolean | null;
  /** Investigate outside the patrol area */
  check_opa?: boolean | null;
  /** Investigate within weapon range */
  check_wwr?: boolean | null;
  /** The points of its zone, in order. At most 64 items. */
  reference_point_guids?: string[] | null;
  /** Where it may pursue contacts. [] clears it. At most 64 items. */
  prosecution_zone_reference_point_guids?: string[] | null;
  /** A throttle preset, by name or code. */
  transit_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  transit_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  transit_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  transit_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  transit_depth_submarine?: Measure;
  /** A throttle preset, by name or code. */
  station_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  station_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  station_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  station_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  station_depth_submarine?: Measure;
  /** A throttle preset, by name or code. */
  attack_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  attack_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  attack_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  attack_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  attack_depth_submarine?: Measure;
  /** How a side or contact is regarded, by name or code. */
  strike_minimum_trigger?: Stance;
  /** The most flights that it may launch. At least 0. */
  strike_max_flights?: number | null;
  /** Whether the game plans its routes */
  strike_auto_planner?: boolean | null;
  /** Whether its units ignore other threats */
  focus_on_strike?: boolean | null;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_min_distance_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_max_distance_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_min_distance_ship?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_max_distance_ship?: Measure;
  /** d:h:m:s */
  arming_delay?: string | null;
  /** Mines in a set. At least 0. */
  mines_per_set?: number | null;
  /** 0 line, 1 random. 0 to 1. */
  laying_method?: number | null;
  /** Metres between mines. At least 0. */
  mine_spacing_m?: number | null;
  /** Metres between sets. At least 0. */
  set_spacing_m?: number | null;
  /** Transfer between bases, or delivery to a zone */
  cargo_subtype?: "transfer" | "delivery" | null;
  /** The base that receives the cargo */
  destination_guid?: string | null;
  /** Whether all cargo moves, not only what is assigned */
  move_all_cargo?: boolean | null;
  /** Whether ground units may drive there themselves */
  allow_ground_self_delivery?: boolean | null;
}

export interface MissionTargets {
  mission_guid: string;
  target_guid: string;
  assigned: boolean;
  target_guids: string[];
}

export type Mode = "LIVE_PLAYER" | "SCENARIO_AUTHOR" | "UMPIRE";

export interface Mount {
  guid: string | null;
  dbid: number | null;
  name: string | null;
  status: string | null;
  status_readable: string | null;
  damage: string | number | null;
  rate_of_fire: number | null;
  capacity: number | null;
  weapons: Weapon[];
}

/** At most 500 characters. */
export type Name = string;

export interface Noticed {
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

export interface Order {
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface Page {
  /** By default up to 100, within 10 KB. 1 to 500. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
}

export interface PlottedPoint {
  latitude: number | null;
  longitude: number | null;
  altitude: number | null;
}

export interface PointPlace {
  /** Degrees, north positive. -90 to 90. */
  latitude?: Latitude;
  /** Degrees, east positive. -180 to 180. */
  longitude?: Longitude;
  /** What the anchor is */
  relative_to_type?: "unit" | "contact" | "reference_point";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  relative_to_guid?: Id;
  /** Degrees from north. 0 to 360. */
  relative_bearing_deg?: Bearing;
  /** Nautical miles from the anchor. At least 0. */
  relative_distance_nm?: number;
  /** Default rotating: it turns with the anchor */
  bearing_type?: "fixed" | "rotating";
}

/** Friendly, hostile, neutral, unfriendly */
export type Posture = "F" | "H" | "N" | "U";

export interface PotentialMatch {
  dbid: number | null;
  name: string | null;
  category: string | number | null;
  type: string | number | null;
  subtype: string | number | null;
  missile_defence: number | null;
}

/** A crew's skill, by name or code. */
export type Proficiency = "Novice" | "Cadet" | "Regular" | "Veteran" | "Ace" | 0 | 1 | 2 | 3 | 4 | null;

export interface Receipt {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** The battery level at which a submarine recharges. */
export type RechargeLevel =
  | "Recharge_Empty"
  | "Recharge_10_Percent"
  | "Recharge_20_Percent"
  | "Recharge_30_Percent"
  | "Recharge_40_Percent"
  | "Recharge_50_Percent"
  | "Recharge_60_Percent"
  | "Recharge_70_Percent"
  | "Recharge_80_Percent"
  | "Recharge_90_Percent"
  | "inherit"
  | 0
  | 10
  | 20
  | 30
  | 40
  | 50
  | 60
  | 70
  | 80
  | 90
  | null;

export interface ReferencePoint {
  guid: string | null;
  name: string | null;
  side_guid: string;
  latitude: number | null;
  longitude: number | null;
  relative_to_type: string | null;
  relative_to_guid: string | null;
  relative_bearing_deg: number | null;
  relative_distance_nm: number | null;
  bearing_type: string | null;
}

/** Who may refuel or replenish. */
export type RefuelRule =
  | "Always_ExceptTankersRefuellingTankers"
  | "Never"
  | "Always_IncludingTankersRefuellingTankers"
  | "inherit"
  | 0
  | 1
  | 2
  | null;

export interface RequestError {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
}

export type RequestState = "queued" | "active" | "completed" | "rejected" | "cancelled" | "quarantined";

export interface RequestStatus {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  started_at_ms: number | null;
  completed_at_ms: number | null;
  result: {
    [k: string]: unknown;
  } | null;
  error: RequestError | null;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** The list has no room for the result, which cmo_request_get gives */
  result_omitted?: boolean;
}

/** Who returns when the planned state is reached. */
export type ReturnRule = "No" | "YesLastUnit" | "YesFirstUnit" | "YesLeaveGroup" | "inherit" | 0 | 1 | 2 | 3 | null;

export interface Scenario {
  guid: string | null;
  title: string | null;
  file_name: string | null;
  file_name_path: string | null;
  /** ISO 8601, UTC. */
  current_time: string | null;
  /** Unix seconds. */
  current_time_seconds: number | null;
  /** ISO 8601, UTC. */
  start_time: string | null;
  start_time_seconds: number | null;
  duration: string | null;
  duration_seconds: number | null;
  complexity: string | number | null;
  difficulty: string | number | null;
  setting: string | null;
  database: string | null;
  save_version: string | null;
  started: boolean | null;
  player_side_guid: string | null;
  time_compression: number | null;
  campaign_score: number | null;
}

export interface Score {
  side: string;
  score: number;
}

/** Lua source. Line ends are converted for the game. */
export type Script = string;

export interface Sensor {
  guid: string | null;
  dbid: number | null;
  name: string | null;
  status: string | null;
  max_range_nm: number | null;
  active: boolean | null;
  role: string | number | null;
  type: string | number | null;
}

/** In LIVE_PLAYER another side has only its GUID and name. */
export interface Side {
  guid: string | null;
  name: string | null;
  awareness: string | null;
  proficiency: string | null;
  computer_controlled_only: boolean | null;
  unit_count: number | null;
  contact_count: number | null;
  mission_count: number | null;
}

export interface SideChoice {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
}

export interface SideOptions {
  /** What a side knows without sensors, by name or code. */
  awareness?: Awareness;
  /** A crew's skill, by name or code. */
  proficiency?: Proficiency;
  /** Whether it always sees civilian units */
  auto_track_civilians?: boolean;
  /** Whether one unit's attack makes the whole side hostile */
  collective_responsibility?: boolean;
  /** Whether no person may play it */
  computer_controlled_only?: boolean;
}

export interface SidePosture {
  side_a_guid: string;
  side_b_guid: string;
  /** F, H, N or U. Null if the game does not know. */
  posture: string | null;
}

export interface SituationTable {
  total: number;
  columns: string[];
  rows: unknown[][];
}

export interface SpecialAction {
  guid: string | null;
  name: string | null;
  description: string | null;
  active: boolean | null;
  repeatable: boolean | null;
}

/** How a side or contact is regarded, by name or code. */
export type Stance = "Neutral" | "Friendly" | "Unfriendly" | "Hostile" | "Unknown" | 0 | 1 | 2 | 3 | 4 | null;

export type Switch = true | false | "inherit" | null;

/** Whether any tanker may be used, or only those of the listed missions. */
export type TankerUsage = "automatic" | "mission" | 0 | 1 | null;

/** A throttle preset, by name or code. */
export type Throttle = "FullStop" | "Loiter" | "Cruise" | "Full" | "Flank" | "None" | 0 | 1 | 2 | 3 | 4 | 5 | null;

/** A setting that the game does not let us read is null. */
export interface Unit {
  guid: string | null;
  name: string | null;
  type: string | null;
  operating: boolean | null;
  unit_state: string | null;
  fuel_state: string | null;
  weapon_state: string | null;
  loadout_dbid: number | null;
  latitude: number | null;
  longitude: number | null;
  /** Metres. */
  altitude: number | null;
  /** Knots. */
  speed: number | null;
  heading: number | null;
  throttle: string | null;
  mission_guid: string | null;
  mission_name: string | null;
  dbid: number | null;
  side_name: string | null;
  subtype: string | null;
  category: string | null;
  class_name: string | null;
  /** Metres below the surface, for a submarine. */
  depth: number | null;
  proficiency: string | null;
  desired_heading: number | null;
  manual_throttle: string | number | null;
  manual_speed: string | number | null;
  manual_altitude: string | number | null;
  force_speed: boolean | null;
  move_to: boolean | null;
  hold_position: boolean | null;
  hold_fire: boolean | null;
  sprint_drift: boolean | null;
  avoid_cavitation: boolean | null;
  obey_emcon: boolean | null;
}

/** Accepted does not mean done: read the unit again later. */
export interface UnitCommand {
  unit_guid: string | null;
  command: string;
  accepted: boolean;
  operating: boolean | null;
  condition: string | null;
  condition_code: string | null;
  unit_state: string | null;
}

export interface UnitFilter {
  /** The kind of unit */
  unit_type?: "Aircraft" | "Ship" | "Submarine" | "Facility" | "Group" | "Weapon" | "Satellite";
  /** Part of the name, in any letter case. At most 500 characters. */
  name_contains?: Name;
}

export interface UnitIdentity {
  guid: string | null;
  name: string | null;
  type: string | null;
}

export interface UnitOrders {
  /** Its name. At most 500 characters. */
  name?: Name;
  /** Knots. This or throttle. At least 0. */
  speed?: number;
  /** A throttle preset, by name or code. */
  throttle?: Throttle;
  /** Metres */
  altitude?: number;
  /** Metres below the surface. At least 0. */
  depth?: number;
  /** Turns the unit at once. In LIVE_PLAYER it is taken as desired_heading. 0 to 360. */
  heading?: Bearing;
  /** Degrees. 0 to 360. */
  desired_heading?: Bearing;
  /** A throttle that overrides the mission's, or OFF */
  manual_throttle?: "FullStop" | "Loiter" | "Cruise" | "Full" | "Flank" | "OFF" | 0 | 1 | 2 | 3 | 4;
  /** Knots, or OFF */
  manual_speed?: number | "OFF";
  /** Metres, or OFF */
  manual_altitude?: number | "OFF";
  /** Reach the speed at once. Not for a player */
  force_speed?: boolean;
  /** Climb or dive gradually. Always so for a player */
  move_to?: boolean;
  /** Whether it stays where it is */
  hold_position?: boolean;
  /** Whether it holds fire against every kind of target */
  hold_fire?: boolean;
  /** Whether it sprints, then slows to listen */
  sprint_drift?: boolean;
  /** Whether it keeps below the speed at which it cavitates */
  avoid_cavitation?: boolean;
  /** Whether EMCON governs its sensors */
  obey_emcon?: boolean;
  /** Replaces the plotted course; [] clears it. At most 500 items. */
  course?: CoursePoint[];
}

export interface UnitStates {
  operating: boolean | null;
  unit_state: string | null;
  fuel_state: string | null;
  weapon_state: string | null;
  loadout_dbid: number | null;
}

export interface UnitStatus {
  guid: string | null;
  name: string | null;
  type: string | null;
  operating: boolean | null;
  unit_state: string | null;
  fuel_state: string | null;
  weapon_state: string | null;
  loadout_dbid: number | null;
  latitude: number | null;
  longitude: number | null;
  /** Metres. */
  altitude: number | null;
  /** Knots. */
  speed: number | null;
  heading: number | null;
  throttle: string | null;
  mission_guid: string | null;
  mission_name: string | null;
}

export interface Waypoint {
  /** From 0. */
  index: number;
  guid: string | null;
  name: string | null;
  description: string | null;
  waypoint_type: string | number | null;
  latitude: number | null;
  longitude: number | null;
  scheduled_time: string | null;
  desired_speed: number | null;
  desired_altitude_m: number | null;
  terrain_following: boolean | null;
  preset_throttle: string | number | null;
  preset_altitude: string | number | null;
  preset_depth: string | number | null;
  action_guid: string | null;
}

export interface Weapon {
  guid: string | null;
  dbid: number | null;
  name: string | null;
  type_code: number | null;
  current: number | null;
  max_capacity: number | null;
  default: number | null;
}

/** When units may fire. */
export type WeaponControl = "Free" | "Tight" | "Hold" | "inherit" | 0 | 1 | 2 | null;

/** The weapon state at which a sortie ends. */
export type WeaponState =
  | "LoadoutSetting"
  | "Winchester"
  | "Winchester_ToO"
  | "ShotgunBVR"
  | "ShotgunBVR_WVR"
  | "ShotgunBVR_WVR_Guns"
  | "Shotgun25"
  | "Shotgun25_ToO"
  | "Shotgun50"
  | "Shotgun50_ToO"
  | "Shotgun75"
  | "Shotgun75_ToO"
  | "ShotgunOneEngagementBVR"
  | "ShotgunOneEngagementBVR_Opportunity_WVR"
  | "ShotgunOneEngagementBVR_Opportunity_WVR_Guns"
  | "ShotgunOneEngagementBVR_And_WVR"
  | "ShotgunOneEngagementBVR_And_WVR_Opportunity_Guns"
  | "ShotgunOneEngagementWVR"
  | "ShotgunOneEngagementWVR_Guns"
  | "ShotgunOneEngagementGun"
  | "inherit"
  | 0
  | 2001
  | 2002
  | 3001
  | 3002
  | 3003
  | 4001
  | 4002
  | 4011
  | 4012
  | 4021
  | 4022
  | 5001
  | 5002
  | 5003
  | 5005
  | 5006
  | 5011
  | 5012
  | 5021
  | null;

/** Weapons left at which a unit withdraws. */
export type WeaponThreshold =
  | "Ignore"
  | "Exhausted"
  | "Percent25"
  | "Percent50"
  | "Percent75"
  | "Percent100"
  | "inherit"
  | 0
  | 1
  | 2
  | 3
  | 4
  | 5
  | null;

export interface Weather {
  temperature_c: number | null;
  rainfall: number | null;
  undercloud_fraction: number | null;
  sea_state: number | null;
}

export interface Wra {
  scope: string;
  target_guid: string;
  level: string | null;
  target_type: string | number | null;
  entries: WraEntry[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
}

export interface WraEntry {
  weapon_dbid: number | null;
  weapon_name: string | null;
  weapons_per_salvo: string | number | null;
  shooters_per_salvo: string | number | null;
  firing_range: string | number | null;
  self_defence_range: string | number | null;
}

export interface WraTarget {
  /** Give the matching GUID */
  scope: "side" | "unit" | "mission";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  contact_guid?: Id;
  /** This or contact_guid. Such as 2000 aircraft, 3000 ship, 4000 submarine */
  target_type?: string | number;
}

/** At least 0. */
export type WraValue = number | "inherit" | "system" | "max" | "none";

export interface Traits {
  /** The modes that allow it */
  modes: Mode[];
  /** The Lua handler that runs it in the game */
  run?: string;
  /** On a preview, the tool that takes its token */
  confirmedBy?: string;
  /** It cannot be part of a batch, since the host does part of its work */
  alone?: boolean;
}

/** Check the setup and say what to do next. Works without the game. */
export type BridgeDiagnoseInput = { [key: string]: never };

export interface BridgeDiagnoseOutput {
  runtime_state: "ready" | "unconfigured" | "not_prepared" | "error";
  ready: boolean;
  /** silent: this game process has never run the bridge */
  game_state: "running" | "paused" | "silent" | "not_running" | null;
  mode: Mode;
  bridge_version: string;
  runtime_tag: string;
  config_path: string;
  game_root: string | null;
  dispatcher_path: string | null;
  inbox_path: string | null;
  poll_path: string | null;
  /** The script of the polling event */
  lua_action: string;
  /** Creates the polling event */
  console_line: string;
  error_code: string | null;
  error_message: string | null;
  required_next_action: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Install the runtime in the game's folder, with no restart. Without game_root, looks in Steam's libraries. */
export interface BridgePrepareInput {
  /** The folder that holds Command.exe */
  game_root?: string;
  /** Allow a root other than the saved one. Default false. */
  replace_saved_game_root?: boolean;
}

export interface BridgePrepareOutput {
  ready: boolean;
  bridge_version: string;
  runtime_tag: string;
  game_root: string;
  dispatcher_path: string;
  inbox_path: string;
  poll_path: string;
  /** The script of the polling event */
  lua_action: string;
  /** Creates the polling event */
  console_line: string;
  next_step: string;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Check that the game answers. After a change of scenario, accept_lineage_id lets writes go to the new one. */
export interface BridgeStatusInput {
  /** The observed_lineage_id of a SCENARIO_CHANGED error */
  accept_lineage_id?: string;
}

export interface BridgeStatusOutput {
  build: number | null;
  build_text: string | null;
  /** The scenario */
  lineage_id: string;
  /** This load of it */
  activation_id: string;
  protocol: string;
  runtime_version: string;
  runtime_tag: string;
  release_id: string;
  runtime_asset_sha256: string;
  manifest_sha256: string;
  mode: Mode;
  player_side_guid: string | null;
  player_side_name: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Read-only probes of what this build of the game does where its behaviour is unconfirmed. */
export type BridgeSelftestInput = { [key: string]: never };

export interface BridgeSelftestOutput {
  /** Whether all that the bridge relies on holds */
  ok: boolean;
  probes: {
    name: string;
    /** observed: the bridge copes with any answer */
    status: "holds" | "fails" | "observed" | "untested";
    finding: string;
  }[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Switch mode, only when the person asks. SCENARIO_AUTHOR and UMPIRE see and edit every side. Logged. */
export interface ModeSetInput {
  /** The mode to work in */
  mode: Mode;
}

export interface ModeSetOutput {
  mode: Mode;
  previous_mode: Mode;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** A write's state and result. */
export interface RequestGetInput {
  /** From the write's receipt */
  request_id: string;
  /** For a batch, the first result to give. At least 0; default 0. */
  offset?: number;
}

export interface RequestGetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  started_at_ms: number | null;
  completed_at_ms: number | null;
  result: {
    [k: string]: unknown;
  } | null;
  error: RequestError | null;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** The list has no room for the result, which cmo_request_get gives */
  result_omitted?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Wait for a write to finish. A timeout does not withdraw it. */
export interface RequestWaitInput {
  /** From the write's receipt */
  request_id: string;
  /** How long to wait. At least 0; default 30. */
  timeout_seconds?: number;
}

export interface RequestWaitOutput {
  operation: RequestStatus;
  timed_out: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** The latest writes, oldest first. */
export interface RequestListInput {
  /** How many to give. At least 1; default 20. */
  limit?: number;
  /** Only writes with a lower sequence. At least 1. */
  before?: number;
}

export interface RequestListOutput {
  items: RequestStatus[];
  /** Pass it as before for earlier writes */
  next_before: number | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Withdraw a write that is still queued. */
export interface RequestCancelInput {
  /** From the write's receipt */
  request_id: string;
}

export interface RequestCancelOutput {
  operation: RequestStatus;
  cancelled: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** How many writes are in each state, and which block the queue. */
export type QueueStatusInput = { [key: string]: never };

export interface QueueStatusOutput {
  queued: number;
  active: number;
  completed: number;
  rejected: number;
  cancelled: number;
  quarantined: number;
  /** The quarantined writes */
  active_barriers: {
    request_id: string;
    operation: string;
    sequence: number;
  }[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Record the person's finding on a write of unknown outcome. Call once for a token, again with it to confirm. */
export interface QuarantineResolveInput {
  /** Whether the write took effect in the game as it is now */
  disposition: "applied" | "not_applied";
  /** By default the oldest quarantined write */
  request_id?: string;
  /** From the first call; it lasts 60 s */
  confirmation_token?: string;
}

export interface QuarantineResolveOutput {
  resolved: boolean;
  operation: RequestStatus;
  /** What the write asked for */
  arguments?: {
    [k: string]: unknown;
  };
  confirmation_token?: string;
  expires_at_utc?: string;
  /** Writes still quarantined */
  remaining: number;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Close the quarantined writes of scenarios other than the one that is loaded now. */
export type QuarantineAbandonInput = { [key: string]: never };

export interface QuarantineAbandonOutput {
  /** Their request ids */
  abandoned: string[];
  /** Writes still quarantined */
  remaining: number;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Run many game tools in order, as one write. The value "$0.mission_guid" takes that field from the result of the first order. */
export interface BatchInput {
  /** A text that really starts like a reference is written with "$$". At most 500 items. */
  orders: {
    tool: string;
    /** Default {}. */
    arguments?: {
      [k: string]: unknown;
    };
  }[];
  /** Skip the orders after a failure. Those before it stay done. Default true. */
  stop_on_error?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface BatchOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: BatchResult;
}

/** Own forces, contacts, missions, score and clock in one reply; by default the player's. While paused, the last picture and its age. */
export interface SituationGetInput {
  /** The side, by GUID */
  side_guid?: string;
  /** The side, by name */
  side_name?: string;
  /** Continues the same picture, without asking the game */
  cursor?: string;
  /** The size of the reply. 4000 to 1000000; default 10000. */
  max_bytes?: number;
}

export interface SituationGetOutput {
  side_guid: string;
  side_name: string;
  title: string | null;
  /** UTC */
  current_time: string | null;
  current_time_seconds: number | null;
  time_compression: number | null;
  score: number | null;
  paused: boolean;
  /** Real time since the picture was taken */
  age_seconds: number;
  /** Orders that the picture does not show yet */
  pending_writes: number;
  /** By type */
  unit_counts: {
    [k: string]: number;
  };
  /** By posture and type */
  contact_counts: {
    [k: string]: number;
  };
  missions: SituationTable;
  contacts: SituationTable;
  units: SituationTable;
  /** For the rows that had no room */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** The scenario's description and the player's briefing, from its saved file. Works while paused. */
export interface ScenarioContextGetInput {
  /** The size of the reply. 2000 to 1000000; default 10000. */
  max_bytes?: number;
}

export interface ScenarioContextGetOutput {
  status:
    | "available"
    | "partial"
    | "no_player_side"
    | "unsaved_scenario"
    | "file_missing"
    | "side_not_found"
    | "assembly_incompatible"
    | "reader_failed"
    | "scenario_changed";
  scenario_guid: string | null;
  title: string | null;
  player_side_guid: string | null;
  player_side_name: string | null;
  scenario_file: string | null;
  scenario_description: string | null;
  side_briefing: string | null;
  scoring_thresholds: {
    major_defeat: number | null;
    minor_defeat: number | null;
    average: number | null;
    minor_victory: number | null;
    major_victory: number | null;
  } | null;
  description_truncated: boolean;
  briefing_truncated: boolean;
  /** The texts are those of the saved file, without later edits */
  saved_snapshot: boolean;
  warnings: string[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Whether the game's message log can be read. */
export type MessageLogStatusInput = { [key: string]: never };

export interface MessageLogStatusOutput {
  state: "ready" | "session_unbound" | "session_stale" | "logging_disabled" | "no_log_yet" | "log_ambiguous";
  available: boolean;
  /** Withheld in LIVE_PLAYER, as the file holds all sides */
  log_path: string | null;
  log_size_bytes: number | null;
  next_step: string | null;
  warnings: string[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** A side's messages, also while paused. start=now only gives a cursor for later ones; recent gives the latest. */
export interface MessageLogReadInput {
  /** The side, by name */
  side_name: string;
  /** The next_cursor of the last read */
  cursor?: string;
  /** Where to begin without a cursor. Default now. */
  start?: "now" | "recent";
  /** The most messages to give. 1 to 100; default 50. */
  page_size?: number;
  /** Messages that name no side. LIVE_PLAYER never gets them, as they name true units. Default true. */
  include_unscoped?: boolean;
  /** Also give each message as the game wrote it. Default false. */
  include_raw?: boolean;
}

export interface MessageLogReadOutput {
  items: {
    entry_id: string;
    scenario_time: string;
    side_name: string | null;
    text: string;
    raw_text: string | null;
    is_html: boolean;
    truncated: boolean;
  }[];
  next_cursor: string;
  has_more: boolean;
  /** Not counted in LIVE_PLAYER */
  withheld_other_sides: number | null;
  /** Not counted in LIVE_PLAYER */
  withheld_unscoped: number | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** The contacts that a side holds. A contact's GUID is not a unit's. */
export interface ContactListInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** By default up to 100, within 10 KB. 1 to 500. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
  /** A kind of contact, by name or code. */
  contact_type?: ContactType;
}

export interface ContactListOutput {
  items: Contact[];
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** One contact, with its age, uncertainty, emissions and possible classes. */
export interface ContactGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  contact_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface ContactGetOutput {
  guid: string | null;
  name: string | null;
  observer_side_guid: string;
  type: string | null;
  type_description: string | null;
  classification: string | null;
  posture: string | null;
  latitude: number | null;
  longitude: number | null;
  altitude: number | null;
  speed: number | null;
  heading: number | null;
  /** Null in LIVE_PLAYER. */
  actual_unit_guid: string | null;
  /** Null in LIVE_PLAYER. */
  actual_unit_dbid: number | null;
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  age_seconds: number | null;
  area_of_uncertainty: AreaPoint[];
  /** -1 if unknown. */
  missile_defence: number | null;
  detected_by_side_guid: string | null;
  observer_side_guid_shared: string | null;
  observer_posture: string | null;
  marked_as_decoy: boolean | null;
  filter_out: boolean | null;
  firing_at_contact_guids: string[];
  fired_on_by_unit_guids: string[];
  targeted_by_unit_guids: string[];
  /** Seconds since each kind of sensor saw it. */
  detection_by: DetectionAges | null;
  bda: DamageAssessment | null;
  emissions: Emission[];
  last_detections: Detection[];
  potential_matches: PotentialMatch[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Mark a contact. Your units may fire on a hostile one. */
export interface ContactPostureSetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  contact_guid: Id;
  /** Friendly, hostile, neutral, unfriendly */
  posture: Posture;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface ContactPostureSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: ContactDetail;
}

/** The weapons already assigned to a contact or fired at it. */
export interface ContactWeaponAllocationsGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  contact_guid: Id;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface ContactWeaponAllocationsGetOutput {
  contact_guid: string;
  allocations: Allocation[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Which of a unit's weapons reach a contact, by database range and rounds carried. */
export interface UnitEngagementOptionsGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  contact_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  attacker_unit_guid: Id;
  /** An id in the game's database. 1 to 2147483647. */
  weapon_dbid?: Dbid;
  /** An id in the game's database. 1 to 2147483647. */
  mount_dbid?: Dbid;
  /** How many. 1 to 10000; default 1. */
  quantity?: number;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface UnitEngagementOptionsGetOutput {
  attacker_unit_guid: string;
  contact_guid: string;
  target_domain: "air" | "surface" | "subsurface" | "land" | "unknown";
  horizontal_range_nm: number | null;
  slant_range_nm: number | null;
  options: EngagementOption[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Order an attack; accepted is not yet fired. manual_weapon needs weapon_dbid and quantity, and is refused out of range. */
export interface UnitAttackContactInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  contact_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  attacker_unit_guid: Id;
  /** What to do */
  mode: "auto" | "manual_weapon" | "manual_target";
  /** An id in the game's database. 1 to 2147483647. */
  weapon_dbid?: Dbid;
  /** How many. 1 to 10000. */
  quantity?: number;
  /** An id in the game's database. 1 to 2147483647. */
  mount_dbid?: Dbid;
  /** Order a manual shot that the database puts out of range. Default false. */
  allow_out_of_nominal_range?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitAttackContactOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    attacker_unit_guid: string;
    contact_guid: string;
    mode: string;
    accepted: boolean;
    primary_target_contact_guid: string | null;
    firing_at_contact_guids: string[];
    targeted_by_attacker: boolean;
  };
}

/** The doctrine and EMCON of a side, unit or mission. */
export interface DoctrineGetInput {
  /** Give the matching GUID */
  scope: "side" | "unit" | "mission";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid?: Id;
  /** Default true: with inherited values. Default true. */
  actual?: boolean;
}

export interface DoctrineGetOutput {
  scope: string;
  target_guid: string;
  actual: boolean;
  /** When units may fire. */
  weapon_control_air?: WeaponControl;
  /** When units may fire. */
  weapon_control_surface?: WeaponControl;
  /** When units may fire. */
  weapon_control_subsurface?: WeaponControl;
  /** When units may fire. */
  weapon_control_land?: WeaponControl;
  /** Not for a player: scenarios lock it, and Lua cannot see the lock. */
  nuclear_use?: Switch;
  /** Who may refuel or replenish. */
  refuel_unrep?: RefuelRule;
  /** Whether units attack targets outside their mission */
  engage_opportunity_targets?: Switch;
  /** Whether units evade incoming weapons */
  automatic_evasion?: Switch;
  /** Whether units leave their course to attack */
  ignore_plotted_course?: Switch;
  /** Whether units radiate when attacked */
  ignore_emcon_while_under_attack?: Switch;
  /** Whether units stay out of their target's reach */
  maintain_standoff?: Switch;
  /** Whether SAMs are fired at ships */
  use_sams_in_anti_surface_mode?: Switch;
  /** Firing at an uncertain position. */
  engaging_ambiguous_targets?: AmbiguityRule;
  /** The fuel at which a sortie ends. */
  fuel_state_planned?: FuelState;
  /** Who returns when the planned state is reached. */
  fuel_state_rtb?: ReturnRule;
  /** The weapon state at which a sortie ends. */
  weapon_state_planned?: WeaponState;
  /** Who returns when the planned state is reached. */
  weapon_state_rtb?: ReturnRule;
  /** Weapons left at which a unit withdraws. */
  withdraw_on_attack?: WeaponThreshold;
  /** Damage at which a unit withdraws. */
  withdraw_on_damage?: DamageThreshold;
  /** Weapons left at which a unit withdraws. */
  withdraw_on_defence?: WeaponThreshold;
  /** Fuel left at which a unit withdraws. */
  withdraw_on_fuel?: FuelThreshold;
  /** What a fighter does after a long shot. */
  bvr_logic?: BvrLogic;
  /** When helicopters dip their sonar. */
  dipping_sonar?: DippingRule;
  /** When air-independent propulsion is used. */
  use_aip?: AipRule;
  /** The battery level at which a submarine recharges. */
  recharge_on_attack?: RechargeLevel;
  /** The battery level at which a submarine recharges. */
  recharge_on_patrol?: RechargeLevel;
  radar: string | null;
  sonar: string | null;
  oecm: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Change doctrine. inherit returns a setting to the level above. */
export interface DoctrineSetInput {
  /** Give the matching GUID */
  scope: "side" | "unit" | "mission";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid?: Id;
  /** When units may fire. */
  weapon_control_air?: WeaponControl;
  /** When units may fire. */
  weapon_control_surface?: WeaponControl;
  /** When units may fire. */
  weapon_control_subsurface?: WeaponControl;
  /** When units may fire. */
  weapon_control_land?: WeaponControl;
  /** Not for a player: scenarios lock it, and Lua cannot see the lock. */
  nuclear_use?: Switch;
  /** Who may refuel or replenish. */
  refuel_unrep?: RefuelRule;
  /** Whether units attack targets outside their mission */
  engage_opportunity_targets?: Switch;
  /** Whether units evade incoming weapons */
  automatic_evasion?: Switch;
  /** Whether units leave their course to attack */
  ignore_plotted_course?: Switch;
  /** Whether units radiate when attacked */
  ignore_emcon_while_under_attack?: Switch;
  /** Whether units stay out of their target's reach */
  maintain_standoff?: Switch;
  /** Whether SAMs are fired at ships */
  use_sams_in_anti_surface_mode?: Switch;
  /** Firing at an uncertain position. */
  engaging_ambiguous_targets?: AmbiguityRule;
  /** The fuel at which a sortie ends. */
  fuel_state_planned?: FuelState;
  /** Who returns when the planned state is reached. */
  fuel_state_rtb?: ReturnRule;
  /** The weapon state at which a sortie ends. */
  weapon_state_planned?: WeaponState;
  /** Who returns when the planned state is reached. */
  weapon_state_rtb?: ReturnRule;
  /** Weapons left at which a unit withdraws. */
  withdraw_on_attack?: WeaponThreshold;
  /** Damage at which a unit withdraws. */
  withdraw_on_damage?: DamageThreshold;
  /** Weapons left at which a unit withdraws. */
  withdraw_on_defence?: WeaponThreshold;
  /** Fuel left at which a unit withdraws. */
  withdraw_on_fuel?: FuelThreshold;
  /** What a fighter does after a long shot. */
  bvr_logic?: BvrLogic;
  /** When helicopters dip their sonar. */
  dipping_sonar?: DippingRule;
  /** When air-independent propulsion is used. */
  use_aip?: AipRule;
  /** The battery level at which a submarine recharges. */
  recharge_on_attack?: RechargeLevel;
  /** The battery level at which a submarine recharges. */
  recharge_on_patrol?: RechargeLevel;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface DoctrineSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    scope: string;
    target_guid: string;
    actual: boolean;
    /** When units may fire. */
    weapon_control_air?: WeaponControl;
    /** When units may fire. */
    weapon_control_surface?: WeaponControl;
    /** When units may fire. */
    weapon_control_subsurface?: WeaponControl;
    /** When units may fire. */
    weapon_control_land?: WeaponControl;
    /** Not for a player: scenarios lock it, and Lua cannot see the lock. */
    nuclear_use?: Switch;
    /** Who may refuel or replenish. */
    refuel_unrep?: RefuelRule;
    /** Whether units attack targets outside their mission */
    engage_opportunity_targets?: Switch;
    /** Whether units evade incoming weapons */
    automatic_evasion?: Switch;
    /** Whether units leave their course to attack */
    ignore_plotted_course?: Switch;
    /** Whether units radiate when attacked */
    ignore_emcon_while_under_attack?: Switch;
    /** Whether units stay out of their target's reach */
    maintain_standoff?: Switch;
    /** Whether SAMs are fired at ships */
    use_sams_in_anti_surface_mode?: Switch;
    /** Firing at an uncertain position. */
    engaging_ambiguous_targets?: AmbiguityRule;
    /** The fuel at which a sortie ends. */
    fuel_state_planned?: FuelState;
    /** Who returns when the planned state is reached. */
    fuel_state_rtb?: ReturnRule;
    /** The weapon state at which a sortie ends. */
    weapon_state_planned?: WeaponState;
    /** Who returns when the planned state is reached. */
    weapon_state_rtb?: ReturnRule;
    /** Weapons left at which a unit withdraws. */
    withdraw_on_attack?: WeaponThreshold;
    /** Damage at which a unit withdraws. */
    withdraw_on_damage?: DamageThreshold;
    /** Weapons left at which a unit withdraws. */
    withdraw_on_defence?: WeaponThreshold;
    /** Fuel left at which a unit withdraws. */
    withdraw_on_fuel?: FuelThreshold;
    /** What a fighter does after a long shot. */
    bvr_logic?: BvrLogic;
    /** When helicopters dip their sonar. */
    dipping_sonar?: DippingRule;
    /** When air-independent propulsion is used. */
    use_aip?: AipRule;
    /** The battery level at which a submarine recharges. */
    recharge_on_attack?: RechargeLevel;
    /** The battery level at which a submarine recharges. */
    recharge_on_patrol?: RechargeLevel;
    radar: string | null;
    sonar: string | null;
    oecm: string | null;
    /** Settings that were sent, but that the game does not let us read back. */
    unverified?: string[];
  };
}

/** Weapon release rules against a contact or a type of target. */
export interface DoctrineWraGetInput {
  /** Give the matching GUID */
  scope: "side" | "unit" | "mission";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  contact_guid?: Id;
  /** This or contact_guid. Such as 2000 aircraft, 3000 ship, 4000 submarine */
  target_type?: string | number;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
  /** An id in the game's database. 1 to 2147483647. */
  weapon_dbid?: Dbid;
  /** Also the rules that are not set at this level. Default false. */
  full_wra?: boolean;
}

export interface DoctrineWraGetOutput {
  scope: string;
  target_guid: string;
  level: string | null;
  target_type: string | number | null;
  entries: WraEntry[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Set one weapon's release rules. Ranges are nm. */
export interface DoctrineWraSetInput {
  /** Give the matching GUID */
  scope: "side" | "unit" | "mission";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid?: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  contact_guid?: Id;
  /** This or contact_guid. Such as 2000 aircraft, 3000 ship, 4000 submarine */
  target_type?: string | number;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
  /** An id in the game's database. 1 to 2147483647. */
  weapon_dbid: Dbid;
  /** Weapons fired at one target. At least 0. */
  weapons_per_salvo: WraValue;
  /** Units that may share a salvo. At least 0. */
  shooters_per_salvo: WraValue;
  /** Nautical miles at which the weapon is fired automatically. At least 0. */
  firing_range: number | "inherit" | "max" | "none" | "25ofmax" | "50ofmax" | "75ofmax";
  /** Nautical miles at which it is fired in self-defence. At least 0. */
  self_defence_range: WraValue;
}

export interface DoctrineWraSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Wra;
}

/** Set which sensors radiate. target_guid is the side, mission, group or unit. */
export interface EmconSetInput {
  /** What target_guid names */
  scope: "side" | "mission" | "group" | "unit";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  target_guid: Id;
  /** First return to the settings of the level above. Default false. */
  inherit?: boolean;
  /** Radars */
  radar?: "Active" | "Passive";
  /** Active sonars */
  sonar?: "Active" | "Passive";
  /** Jammers */
  oecm?: "Active" | "Passive";
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface EmconSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    scope: string;
    target_guid: string;
    inherit: boolean;
    radar: string | null;
    sonar: string | null;
    oecm: string | null;
    /** Settings that were sent, but that the game does not let us read back. */
    unverified?: string[];
    /** Which units this reaches. */
    note: string;
  };
}

/** The scenario's events. */
export interface EventListInput {
  /** 0 all, 1 triggers, 2 conditions, 3 actions, 4 (default) the event only. 0 to 4; default 4. */
  level?: number;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface EventListOutput {
  operation: string;
  accepted: boolean;
  data: EventRecord[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** One event. */
export interface EventGetInput {
  /** The event's GUID or name. At most 500 characters. */
  event_id_or_name: Name;
  /** 0 all, 1 triggers, 2 conditions, 3 actions, 4 (default) the event only. 0 to 4; default 4. */
  level?: number;
}

export interface EventGetOutput {
  operation: string;
  accepted: boolean;
  /** The members of an event in `data`. */
  data: EventRecord;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Add, change or remove an event. The bridge's polling event is protected. */
export interface EventSetInput {
  /** What to do */
  mode: "add" | "update" | "remove";
  /** The event's GUID or name. At most 500 characters. */
  event_id_or_name: Name;
  /** Its new name. At most 500 characters. */
  new_description?: Name;
  /** Whether it is on */
  active?: boolean;
  /** Whether the log shows it firing */
  shown?: boolean;
  /** Whether it can run more than once */
  repeatable?: boolean;
  /** Percent. 0 to 100. */
  probability?: number;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface EventSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: GameData;
}

/** Show (list), add, change or remove a trigger, condition or action. */
export interface EventComponentSetInput {
  /** The kind of component */
  kind: "trigger" | "condition" | "action";
  /** What to do */
  mode: "list" | "add" | "update" | "remove";
  /** The component's GUID or name. At most 500 characters. */
  component_id_or_name: Name;
  /** For add. Trigger: Time, RegularTime, RandomTime, ScenLoaded, ScenEnded, Points, UnitDestroyed, UnitDamaged, UnitDetected, UnitEmissions, UnitEntersArea, UnitRemainsInArea, UnitBaseStatus, UnitCargoMoved. Condition: LuaScript, ScenHasStarted, SidePosture. Action: LuaScript, Message, Points, EndScenario, ChangeMissionStatus, TeleportInArea. At most 500 characters. */
  component_type?: Name;
  /** Its new name. At most 500 characters. */
  new_description?: Name;
  /** The game's keys, such as ScriptText, Interval (a code: 0=1 s, 4=1 min, 8=1 h), TargetFilter, Area, SideID, PointChange */
  parameters?: {
    [k: string]: unknown;
  };
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface EventComponentSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: GameData;
}

/** Link a component to an event, unlink or replace it. */
export interface EventComponentLinkInput {
  /** The kind of component */
  kind: "trigger" | "condition" | "action";
  /** What to do */
  mode: "add" | "remove" | "replace";
  /** The event's GUID or name. At most 500 characters. */
  event_id_or_name: Name;
  /** The component's GUID or name. At most 500 characters. */
  component_id_or_name: Name;
  /** With replace, the component that takes its place. At most 500 characters. */
  replacement_id_or_name?: Name;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface EventComponentLinkOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: GameData;
}

/** Special actions of one side, or of all that you may see. */
export interface SpecialActionListInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface SpecialActionListOutput {
  items: SpecialAction[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Run one of a side's active special actions. */
export interface SpecialActionExecuteInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  action_guid: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface SpecialActionExecuteOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    action_guid: string;
    name: string | null;
    accepted: boolean;
    active: boolean | null;
    repeatable: boolean | null;
  };
}

/** Add a special action that runs Lua. */
export interface SpecialActionCreateInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** Its name. At most 500 characters. */
  name: Name;
  /** Lua source. Line ends are converted for the game. */
  script_text: Script;
  /** What the player reads about it */
  description?: string;
  /** Whether it is on. Default false. */
  active?: boolean;
  /** Whether it can run more than once. Default false. */
  repeatable?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface SpecialActionCreateOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: GameData;
}

/** Change or remove a special action. */
export interface SpecialActionUpdateInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** The special action's GUID or name. At most 500 characters. */
  action_id_or_name: Name;
  /** What to do. Default update. */
  mode?: "update" | "remove";
  /** Its new name. At most 500 characters. */
  new_name?: Name;
  /** What the player reads about it */
  description?: string;
  /** Lua source. Line ends are converted for the game. */
  script_text?: Script;
  /** Whether it is on */
  active?: boolean;
  /** Whether it can run more than once */
  repeatable?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface SpecialActionUpdateOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: GameData;
}

/** A side's missions with every option. cmo_situation_get lists them in brief. */
export interface MissionListInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** By default up to 100, within 10 KB. 1 to 500. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
  /** The class of mission */
  mission_class?: "strike" | "patrol" | "support" | "ferry" | "mining" | "mine_clearing" | "cargo" | "escort" | "none";
  /** Whether it is a plain mission, a package or a task pool */
  category?: MissionCategory;
}

export interface MissionListOutput {
  items: Mission[];
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** One mission, by GUID or name. */
export interface MissionGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid?: Id;
  /** The mission's name. At most 500 characters. */
  mission_name?: Name;
}

export interface MissionGetOutput {
  guid: string | null;
  name: string | null;
  side_name: string;
  mission_class: string | null;
  mission_class_string: string | null;
  category: MissionCategory;
  parent_task_pool_guid: string | null;
  package_guids: string[];
  assigned_unit_guids: string[];
  target_guids: string[];
  patrol_type: string | null;
  strike_type: string | null;
  /** Whether it is on */
  active?: boolean | null;
  /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
  start_time?: string | null;
  /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
  end_time?: string | null;
  /** Aircraft in a flight */
  flight_size?: 1 | 2 | 3 | 4 | 6 | null;
  /** Whether only full flights take off */
  use_flight_size?: boolean | null;
  /** Flights, not aircraft. */
  minimum_aircraft_required?: 0 | 1 | 2 | 3 | 4 | 6 | 8 | 12 | "All" | null;
  /** Ships or submarines in a group */
  group_size?: 1 | 2 | 3 | 4 | 6 | null;
  /** Whether only full groups sail */
  use_group_size?: boolean | null;
  /** Units kept on station. At least 0. */
  on_station?: number | null;
  /** Patrol: 0 random, 1 repeating, 2 chainsaw. Else 0 continuous, 1 single. 0 to 2. */
  loop_type?: number | null;
  /** Whether each unit flies it only once */
  one_time_only?: boolean | null;
  /** Whether only the listed targets are attacked */
  preplanned_only?: boolean | null;
  /** Whether a third of the units is kept on station */
  one_third_rule?: boolean | null;
  /** Radiate on station */
  active_emcon?: boolean | null;
  /** Investigate outside the patrol area */
  check_opa?: boolean | null;
  /** Investigate within weapon range */
  check_wwr?: boolean | null;
  /** The points of its zone, in order. At most 64 items. */
  reference_point_guids?: string[] | null;
  /** Where it may pursue contacts. [] clears it. At most 64 items. */
  prosecution_zone_reference_point_guids?: string[] | null;
  /** A throttle preset, by name or code. */
  transit_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  transit_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  transit_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  transit_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  transit_depth_submarine?: Measure;
  /** A throttle preset, by name or code. */
  station_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  station_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  station_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  station_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  station_depth_submarine?: Measure;
  /** A throttle preset, by name or code. */
  attack_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  attack_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  attack_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  attack_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  attack_depth_submarine?: Measure;
  /** How a side or contact is regarded, by name or code. */
  strike_minimum_trigger?: Stance;
  /** The most flights that it may launch. At least 0. */
  strike_max_flights?: number | null;
  /** Whether the game plans its routes */
  strike_auto_planner?: boolean | null;
  /** Whether its units ignore other threats */
  focus_on_strike?: boolean | null;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_min_distance_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_max_distance_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_min_distance_ship?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_max_distance_ship?: Measure;
  /** d:h:m:s */
  arming_delay?: string | null;
  /** Mines in a set. At least 0. */
  mines_per_set?: number | null;
  /** 0 line, 1 random. 0 to 1. */
  laying_method?: number | null;
  /** Metres between mines. At least 0. */
  mine_spacing_m?: number | null;
  /** Metres between sets. At least 0. */
  set_spacing_m?: number | null;
  /** Transfer between bases, or delivery to a zone */
  cargo_subtype?: "transfer" | "delivery" | null;
  /** The base that receives the cargo */
  destination_guid?: string | null;
  /** Whether all cargo moves, not only what is assigned */
  move_all_cargo?: boolean | null;
  /** Whether ground units may drive there themselves */
  allow_ground_self_delivery?: boolean | null;
  assigned_cargo: AssignedCargo[];
  air_refueling: AirRefueling;
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Create a mission, inactive. Assign units, then activate it with cmo_mission_update. */
export interface MissionCreateInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** Its name. At most 500 characters. */
  name: Name;
  /** What a class needs. */
  details: MissionDetails;
  /** Whether it is a plain mission, a package or a task pool. Default mission. */
  category?: MissionCategory;
  /** For a package. At most 500 characters. */
  parent_task_pool_guid?: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface MissionCreateOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    mission_guid: string;
    name: string | null;
    side_guid: string;
    mission_class: string | null;
    subtype: string | null;
    category: MissionCategory;
    parent_task_pool_guid: string | null;
    active: boolean;
  };
}

/** Change a mission's options; one that its class lacks is refused. Throttles are Loiter, Cruise, Full or Flank; altitudes and depths metres; distances nm. */
export interface MissionUpdateInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** Whether it is on */
  active?: boolean | null;
  /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
  start_time?: string | null;
  /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
  end_time?: string | null;
  /** Aircraft in a flight */
  flight_size?: 1 | 2 | 3 | 4 | 6 | null;
  /** Whether only full flights take off */
  use_flight_size?: boolean | null;
  /** Flights, not aircraft. */
  minimum_aircraft_required?: 0 | 1 | 2 | 3 | 4 | 6 | 8 | 12 | "All" | null;
  /** Ships or submarines in a group */
  group_size?: 1 | 2 | 3 | 4 | 6 | null;
  /** Whether only full groups sail */
  use_group_size?: boolean | null;
  /** Units kept on station. At least 0. */
  on_station?: number | null;
  /** Patrol: 0 random, 1 repeating, 2 chainsaw. Else 0 continuous, 1 single. 0 to 2. */
  loop_type?: number | null;
  /** Whether each unit flies it only once */
  one_time_only?: boolean | null;
  /** Whether only the listed targets are attacked */
  preplanned_only?: boolean | null;
  /** Whether a third of the units is kept on station */
  one_third_rule?: boolean | null;
  /** Radiate on station */
  active_emcon?: boolean | null;
  /** Investigate outside the patrol area */
  check_opa?: boolean | null;
  /** Investigate within weapon range */
  check_wwr?: boolean | null;
  /** The points of its zone, in order. At most 64 items. */
  reference_point_guids?: string[] | null;
  /** Where it may pursue contacts. [] clears it. At most 64 items. */
  prosecution_zone_reference_point_guids?: string[] | null;
  /** A throttle preset, by name or code. */
  transit_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  transit_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  transit_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  transit_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  transit_depth_submarine?: Measure;
  /** A throttle preset, by name or code. */
  station_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  station_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  station_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  station_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  station_depth_submarine?: Measure;
  /** A throttle preset, by name or code. */
  attack_throttle_aircraft?: Throttle;
  /** A throttle preset, by name or code. */
  attack_throttle_ship?: Throttle;
  /** A throttle preset, by name or code. */
  attack_throttle_submarine?: Throttle;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  attack_altitude_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  attack_depth_submarine?: Measure;
  /** How a side or contact is regarded, by name or code. */
  strike_minimum_trigger?: Stance;
  /** The most flights that it may launch. At least 0. */
  strike_max_flights?: number | null;
  /** Whether the game plans its routes */
  strike_auto_planner?: boolean | null;
  /** Whether its units ignore other threats */
  focus_on_strike?: boolean | null;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_min_distance_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_max_distance_aircraft?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_min_distance_ship?: Measure;
  /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
  strike_max_distance_ship?: Measure;
  /** d:h:m:s */
  arming_delay?: string | null;
  /** Mines in a set. At least 0. */
  mines_per_set?: number | null;
  /** 0 line, 1 random. 0 to 1. */
  laying_method?: number | null;
  /** Metres between mines. At least 0. */
  mine_spacing_m?: number | null;
  /** Metres between sets. At least 0. */
  set_spacing_m?: number | null;
  /** Transfer between bases, or delivery to a zone */
  cargo_subtype?: "transfer" | "delivery" | null;
  /** The base that receives the cargo */
  destination_guid?: string | null;
  /** Whether all cargo moves, not only what is assigned */
  move_all_cargo?: boolean | null;
  /** Whether ground units may drive there themselves */
  allow_ground_self_delivery?: boolean | null;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface MissionUpdateOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    mission_guid: string;
    name: string | null;
    /** Whether it is on */
    active?: boolean | null;
    /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
    start_time?: string | null;
    /** YYYY-MM-DDTHH:MM:SS in UTC. It reads back as the game prints it. */
    end_time?: string | null;
    /** Aircraft in a flight */
    flight_size?: 1 | 2 | 3 | 4 | 6 | null;
    /** Whether only full flights take off */
    use_flight_size?: boolean | null;
    /** Flights, not aircraft. */
    minimum_aircraft_required?: 0 | 1 | 2 | 3 | 4 | 6 | 8 | 12 | "All" | null;
    /** Ships or submarines in a group */
    group_size?: 1 | 2 | 3 | 4 | 6 | null;
    /** Whether only full groups sail */
    use_group_size?: boolean | null;
    /** Units kept on station. At least 0. */
    on_station?: number | null;
    /** Patrol: 0 random, 1 repeating, 2 chainsaw. Else 0 continuous, 1 single. 0 to 2. */
    loop_type?: number | null;
    /** Whether each unit flies it only once */
    one_time_only?: boolean | null;
    /** Whether only the listed targets are attacked */
    preplanned_only?: boolean | null;
    /** Whether a third of the units is kept on station */
    one_third_rule?: boolean | null;
    /** Radiate on station */
    active_emcon?: boolean | null;
    /** Investigate outside the patrol area */
    check_opa?: boolean | null;
    /** Investigate within weapon range */
    check_wwr?: boolean | null;
    /** The points of its zone, in order. At most 64 items. */
    reference_point_guids?: string[] | null;
    /** Where it may pursue contacts. [] clears it. At most 64 items. */
    prosecution_zone_reference_point_guids?: string[] | null;
    /** A throttle preset, by name or code. */
    transit_throttle_aircraft?: Throttle;
    /** A throttle preset, by name or code. */
    transit_throttle_ship?: Throttle;
    /** A throttle preset, by name or code. */
    transit_throttle_submarine?: Throttle;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    transit_altitude_aircraft?: Measure;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    transit_depth_submarine?: Measure;
    /** A throttle preset, by name or code. */
    station_throttle_aircraft?: Throttle;
    /** A throttle preset, by name or code. */
    station_throttle_ship?: Throttle;
    /** A throttle preset, by name or code. */
    station_throttle_submarine?: Throttle;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    station_altitude_aircraft?: Measure;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    station_depth_submarine?: Measure;
    /** A throttle preset, by name or code. */
    attack_throttle_aircraft?: Throttle;
    /** A throttle preset, by name or code. */
    attack_throttle_ship?: Throttle;
    /** A throttle preset, by name or code. */
    attack_throttle_submarine?: Throttle;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    attack_altitude_aircraft?: Measure;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    attack_depth_submarine?: Measure;
    /** How a side or contact is regarded, by name or code. */
    strike_minimum_trigger?: Stance;
    /** The most flights that it may launch. At least 0. */
    strike_max_flights?: number | null;
    /** Whether the game plans its routes */
    strike_auto_planner?: boolean | null;
    /** Whether its units ignore other threats */
    focus_on_strike?: boolean | null;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    strike_min_distance_aircraft?: Measure;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    strike_max_distance_aircraft?: Measure;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    strike_min_distance_ship?: Measure;
    /** Metres for an altitude or depth, nautical miles for a distance, or a text that the game understands. */
    strike_max_distance_ship?: Measure;
    /** d:h:m:s */
    arming_delay?: string | null;
    /** Mines in a set. At least 0. */
    mines_per_set?: number | null;
    /** 0 line, 1 random. 0 to 1. */
    laying_method?: number | null;
    /** Metres between mines. At least 0. */
    mine_spacing_m?: number | null;
    /** Metres between sets. At least 0. */
    set_spacing_m?: number | null;
    /** Transfer between bases, or delivery to a zone */
    cargo_subtype?: "transfer" | "delivery" | null;
    /** The base that receives the cargo */
    destination_guid?: string | null;
    /** Whether all cargo moves, not only what is assigned */
    move_all_cargo?: boolean | null;
    /** Whether ground units may drive there themselves */
    allow_ground_self_delivery?: boolean | null;
    /** Settings that were sent, but that the game does not let us read back. */
    unverified?: string[];
  };
}

/** Change how a mission uses tankers. */
export interface MissionAirRefuelingUpdateInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** Who may refuel or replenish. */
  use_refuel_unrep?: RefuelRule;
  /** Whether any tanker may be used, or only those of the listed missions. */
  tanker_usage?: TankerUsage;
  /** The missions whose tankers may be used. At most 64 items. */
  tanker_mission_guids?: string[] | null;
  /** Whether it launches before its tankers are ready */
  launch_without_tankers_in_place?: boolean | null;
  /** Whether it goes on when its tankers leave */
  keep_on_mission_without_tankers_in_place?: boolean | null;
  /** Whether tankers follow those they serve */
  tanker_follows_receivers?: boolean | null;
  /** Tankers needed in all. At least 0. */
  minimum_tankers_total?: number | null;
  /** Tankers needed in the air. At least 0. */
  minimum_tankers_airborne?: number | null;
  /** Tankers needed on station. At least 0. */
  minimum_tankers_on_station?: number | null;
  /** The longest queue at one tanker. At least 0. */
  max_receivers_in_queue_per_tanker?: number | null;
  /** The fuel, 0-100, at which a unit looks for a tanker. 0 to 100. */
  fuel_percent_to_start_looking?: number | null;
  /** A number, or internal */
  tanker_max_distance_nm?: number | string | null;
  /** Support only */
  tanker_one_time?: boolean | null;
  /** Support only */
  tanker_max_receivers?: number | string | null;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface MissionAirRefuelingUpdateOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    mission_guid: string;
    mission_name: string | null;
    /** Who may refuel or replenish. */
    use_refuel_unrep?: RefuelRule;
    /** Whether any tanker may be used, or only those of the listed missions. */
    tanker_usage?: TankerUsage;
    /** The missions whose tankers may be used. At most 64 items. */
    tanker_mission_guids?: string[] | null;
    /** Whether it launches before its tankers are ready */
    launch_without_tankers_in_place?: boolean | null;
    /** Whether it goes on when its tankers leave */
    keep_on_mission_without_tankers_in_place?: boolean | null;
    /** Whether tankers follow those they serve */
    tanker_follows_receivers?: boolean | null;
    /** Tankers needed in all. At least 0. */
    minimum_tankers_total?: number | null;
    /** Tankers needed in the air. At least 0. */
    minimum_tankers_airborne?: number | null;
    /** Tankers needed on station. At least 0. */
    minimum_tankers_on_station?: number | null;
    /** The longest queue at one tanker. At least 0. */
    max_receivers_in_queue_per_tanker?: number | null;
    /** The fuel, 0-100, at which a unit looks for a tanker. 0 to 100. */
    fuel_percent_to_start_looking?: number | null;
    /** A number, or internal */
    tanker_max_distance_nm?: number | string | null;
    /** Support only */
    tanker_one_time?: boolean | null;
    /** Support only */
    tanker_max_receivers?: number | string | null;
    /** Settings that were sent, but that the game does not let us read back. */
    unverified?: string[];
  };
}

/** A mission's flights and waypoints. */
export interface MissionFlightPlanListInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface MissionFlightPlanListOutput {
  mission_guid: string | null;
  mission_name: string | null;
  takeoff_time: string | null;
  time_on_target: string | null;
  flights: Flight[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Plan flights for a date and time on target, or of take-off. */
export interface MissionFlightPlanCreateInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** YYYY-MM-DD. Matching ^\d{4}[-/]\d\d[-/]\d\d$. */
  date_on_target?: string;
  /** HH:MM:SS, UTC. Matching ^([01]\d|2[0-3]):[0-5]\d:[0-5]\d$. */
  time_on_target?: string;
  /** YYYY-MM-DD. Matching ^\d{4}[-/]\d\d[-/]\d\d$. */
  takeoff_date?: string;
  /** HH:MM:SS, UTC. Matching ^([01]\d|2[0-3]):[0-5]\d:[0-5]\d$. */
  takeoff_time?: string;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface MissionFlightPlanCreateOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    mission_guid: string | null;
    mission_name: string | null;
    takeoff_time: string | null;
    time_on_target: string | null;
    flights: Flight[];
    /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
    next_cursor: string | null;
    created_flight_guids: string[];
  };
}

/** Add a target to a strike. A player names a contact. */
export interface MissionTargetAddInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  target_guid: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface MissionTargetAddOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: MissionTargets;
}

/** Take a target off a strike. */
export interface MissionTargetRemoveInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  target_guid: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface MissionTargetRemoveOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: MissionTargets;
}

/** Change what a cargo mission moves. A mount needs quantity; an object, object_type and cargo_guid. */
export interface MissionCargoUpdateInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** What to do */
  action: "assign" | "unassign";
  /** A number of mounts, or one object */
  cargo_kind: "mount" | "object";
  /** An id in the game's database. 1 to 2147483647. */
  dbid: Dbid;
  /** How many. 1 to 1000000. */
  quantity?: number;
  /** 1 mount, 2 vehicle, 3 facility, 4 container, 5 its content. 1 to 5. */
  object_type?: number;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  cargo_guid?: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface MissionCargoUpdateOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    mission_guid: string;
    action: string;
    assigned_cargo: AssignedCargo[];
  };
}

/** Show what deleting a mission does, and get the token for it. */
export interface MissionDeletePreviewInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
}

export type MissionDeletePreviewOutput = DeletePreview;

/** Delete the previewed mission. */
export interface MissionDeleteConfirmInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** From the preview. It lasts 60 s */
  confirmation_token: string;
}

export type MissionDeleteConfirmOutput = Deleted;

/** Steer a unit or change its settings. A manual_* value overrides its mission until set to OFF. */
export interface UnitSetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** Its name. At most 500 characters. */
  name?: Name;
  /** Knots. This or throttle. At least 0. */
  speed?: number;
  /** A throttle preset, by name or code. */
  throttle?: Throttle;
  /** Metres */
  altitude?: number;
  /** Metres below the surface. At least 0. */
  depth?: number;
  /** Turns the unit at once. In LIVE_PLAYER it is taken as desired_heading. 0 to 360. */
  heading?: Bearing;
  /** Degrees. 0 to 360. */
  desired_heading?: Bearing;
  /** A throttle that overrides the mission's, or OFF */
  manual_throttle?: "FullStop" | "Loiter" | "Cruise" | "Full" | "Flank" | "OFF" | 0 | 1 | 2 | 3 | 4;
  /** Knots, or OFF */
  manual_speed?: number | "OFF";
  /** Metres, or OFF */
  manual_altitude?: number | "OFF";
  /** Reach the speed at once. Not for a player */
  force_speed?: boolean;
  /** Climb or dive gradually. Always so for a player */
  move_to?: boolean;
  /** Whether it stays where it is */
  hold_position?: boolean;
  /** Whether it holds fire against every kind of target */
  hold_fire?: boolean;
  /** Whether it sprints, then slows to listen */
  sprint_drift?: boolean;
  /** Whether it keeps below the speed at which it cavitates */
  avoid_cavitation?: boolean;
  /** Whether EMCON governs its sensors */
  obey_emcon?: boolean;
  /** Replaces the plotted course; [] clears it. At most 500 items. */
  course?: CoursePoint[];
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    unit_guid: string;
    guid: string | null;
    name: string | null;
    type: string | null;
    operating: boolean | null;
    unit_state: string | null;
    fuel_state: string | null;
    weapon_state: string | null;
    loadout_dbid: number | null;
    latitude: number | null;
    longitude: number | null;
    /** Metres. */
    altitude: number | null;
    /** Knots. */
    speed: number | null;
    heading: number | null;
    throttle: string | null;
    mission_guid: string | null;
    mission_name: string | null;
    dbid: number | null;
    side_name: string | null;
    subtype: string | null;
    category: string | null;
    class_name: string | null;
    /** Metres below the surface, for a submarine. */
    depth: number | null;
    proficiency: string | null;
    desired_heading: number | null;
    manual_throttle: string | number | null;
    manual_speed: string | number | null;
    manual_altitude: string | number | null;
    force_speed: boolean | null;
    move_to: boolean | null;
    hold_position: boolean | null;
    hold_fire: boolean | null;
    sprint_drift: boolean | null;
    avoid_cavitation: boolean | null;
    obey_emcon: boolean | null;
    /** Settings that were sent, but that the game does not let us read back. */
    unverified?: string[];
    course?: PlottedPoint[];
  };
}

/** Switch one sensor. EMCON overrules it unless obey_emcon is false. */
export interface UnitSensorSetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  sensor_guid: Id;
  /** Whether it is on */
  active: boolean;
  /** Whether EMCON governs its sensors */
  obey_emcon?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitSensorSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    unit_guid: string;
    sensor_guid: string;
    active: boolean | null;
    obey_emcon: boolean | null;
  };
}

/** Assign a unit to a mission, or as escort of a strike. */
export interface UnitAssignMissionInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mission_guid: Id;
  /** Whether it escorts the strike. Default false. */
  escort?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitAssignMissionOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Assignment;
}

/** Take a unit off its mission. */
export interface UnitUnassignMissionInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitUnassignMissionOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Assignment;
}

/** Order a unit to leave its base. That takes game time. */
export interface UnitLaunchInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitLaunchOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  /** Accepted does not mean done: read the unit again later. */
  result?: UnitCommand;
}

/** Order a unit back to base. */
export interface UnitRtbInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitRtbOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  /** Accepted does not mean done: read the unit again later. */
  result?: UnitCommand;
}

/** Send a unit to refuel: at one tanker, at those of some missions, or at any. */
export interface UnitRefuelInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  tanker_guid?: Id;
  /** The missions whose tankers may be used. At most 64 items. */
  tanker_mission_guids?: Id[];
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitRefuelOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  /** Accepted does not mean done: read the unit again later. */
  result?: UnitCommand;
}

/** A side's reference points. */
export interface ReferencePointListInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** By default up to 100, within 10 KB. 1 to 500. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
}

export interface ReferencePointListOutput {
  items: ReferencePoint[];
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Add a point at a latitude and longitude, or at a bearing and distance from an anchor that it follows. */
export interface ReferencePointAddInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** Its name. At most 500 characters. */
  name: Name;
  /** Degrees, north positive. -90 to 90. */
  latitude?: Latitude;
  /** Degrees, east positive. -180 to 180. */
  longitude?: Longitude;
  /** What the anchor is */
  relative_to_type?: "unit" | "contact" | "reference_point";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  relative_to_guid?: Id;
  /** Degrees from north. 0 to 360. */
  relative_bearing_deg?: Bearing;
  /** Nautical miles from the anchor. At least 0. */
  relative_distance_nm?: number;
  /** Default rotating: it turns with the anchor */
  bearing_type?: "fixed" | "rotating";
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface ReferencePointAddOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: ReferencePoint;
}

/** Rename, move, anchor or detach a point. Mission zones follow. */
export interface ReferencePointUpdateInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  reference_point_guid: Id;
  /** Its name. At most 500 characters. */
  name?: Name;
  /** Degrees, north positive. -90 to 90. */
  latitude?: Latitude;
  /** Degrees, east positive. -180 to 180. */
  longitude?: Longitude;
  /** What the anchor is */
  relative_to_type?: "unit" | "contact" | "reference_point";
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  relative_to_guid?: Id;
  /** Degrees from north. 0 to 360. */
  relative_bearing_deg?: Bearing;
  /** Nautical miles from the anchor. At least 0. */
  relative_distance_nm?: number;
  /** Default rotating: it turns with the anchor */
  bearing_type?: "fixed" | "rotating";
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
  /** Detach the point from its anchor. Default false. */
  clear_relative?: boolean;
}

export interface ReferencePointUpdateOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: ReferencePoint;
}

/** The scenario's title, clock, duration, time compression and the player's side. */
export type ScenarioGetInput = { [key: string]: never };

export interface ScenarioGetOutput {
  guid: string | null;
  title: string | null;
  file_name: string | null;
  file_name_path: string | null;
  /** ISO 8601, UTC. */
  current_time: string | null;
  /** Unix seconds. */
  current_time_seconds: number | null;
  /** ISO 8601, UTC. */
  start_time: string | null;
  start_time_seconds: number | null;
  duration: string | null;
  duration_seconds: number | null;
  complexity: string | number | null;
  difficulty: string | number | null;
  setting: string | null;
  database: string | null;
  save_version: string | null;
  started: boolean | null;
  player_side_guid: string | null;
  time_compression: number | null;
  campaign_score: number | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Set the game's speed. It cannot pause or unpause. */
export interface ScenarioTimeCompressionSetInput {
  /** 0=1x 1=2x 2=5x 3=15x; 4 and 5 run flat out in 1 s and 5 s steps. 0 to 5. */
  code: number;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface ScenarioTimeCompressionSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    code: number;
    observed_time_compression: number | null;
    /** Whether the game now shows that speed. */
    accepted: boolean;
  };
}

/** The weather. */
export type ScenarioWeatherGetInput = { [key: string]: never };

export interface ScenarioWeatherGetOutput {
  temperature_c: number | null;
  rainfall: number | null;
  undercloud_fraction: number | null;
  sea_state: number | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Set the weather everywhere. */
export interface ScenarioWeatherSetInput {
  /** Degrees Celsius. -100 to 100. */
  temperature_c: number;
  /** 0-50. 0 to 50. */
  rainfall: number;
  /** 0-1. 0 to 1. */
  undercloud_fraction: number;
  /** 0-9. 0 to 9. */
  sea_state: number;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface ScenarioWeatherSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Weather;
}

/** Rename the scenario. */
export interface ScenarioTitleSetInput {
  /** The new title. At most 500 characters. */
  title: Name;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface ScenarioTitleSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Scenario;
}

/** Set the clock, start or duration. */
export interface ScenarioTimelineSetInput {
  /** A time of the scenario, in UTC. Matching ^\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(Z)?$. */
  current_time?: GameTime;
  /** A time of the scenario, in UTC. Matching ^\d{4}-\d\d-\d\d[T ]([01]\d|2[0-3]):[0-5]\d:[0-5]\d(Z)?$. */
  start_time?: GameTime;
  /** days:hours:minutes. Matching ^\d{1,5}:\d{1,2}:\d{1,2}$. */
  duration?: string;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface ScenarioTimelineSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Scenario;
}

/** The sides. A player sees only the names of the others. */
export interface SideListInput {
  /** By default up to 100, within 10 KB. 1 to 500. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
}

export interface SideListOutput {
  items: Side[];
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Add a side. */
export interface SideAddInput {
  /** Its name. At most 500 characters. */
  name: Name;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface SideAddOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  /** In LIVE_PLAYER another side has only its GUID and name. */
  result?: Side;
}

/** Change a side's options. */
export interface SideOptionsSetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** What a side knows without sensors, by name or code. */
  awareness?: Awareness;
  /** A crew's skill, by name or code. */
  proficiency?: Proficiency;
  /** Whether it always sees civilian units */
  auto_track_civilians?: boolean;
  /** Whether one unit's attack makes the whole side hostile */
  collective_responsibility?: boolean;
  /** Whether no person may play it */
  computer_controlled_only?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface SideOptionsSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    guid: string | null;
    name: string | null;
    awareness: string | null;
    proficiency: string | null;
    computer_controlled_only: boolean | null;
    unit_count: number | null;
    contact_count: number | null;
    mission_count: number | null;
    /** Settings that were sent, but that the game does not let us read back. */
    unverified?: string[];
  };
}

/** How side a regards side b: F, H, N or U. */
export interface SidePostureGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_a_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_b_guid: Id;
}

export interface SidePostureGetOutput {
  side_a_guid: string;
  side_b_guid: string;
  /** F, H, N or U. Null if the game does not know. */
  posture: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Set how side a regards side b, in that direction only. */
export interface SidePostureSetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_a_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_b_guid: Id;
  /** Friendly, hostile, neutral, unfriendly */
  posture: Posture;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface SidePostureSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: SidePosture;
}

/** What a side has lost and fired. */
export interface SideLossesGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface SideLossesGetOutput {
  side_guid: string;
  side_name: string;
  losses: Loss[];
  expenditures: Loss[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** A side's score. */
export interface ScoreGetInput {
  /** Name, GUID or PlayerSide. At most 500 characters. */
  side: Name;
}

export interface ScoreGetOutput {
  side: string;
  score: number;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Set a side's total score. */
export interface ScoreSetInput {
  /** The side's name or GUID. At most 500 characters. */
  side: Name;
  /** The new total. -2147483648 to 2147483647. */
  score: number;
  /** Why, for the scoring log */
  reason: string;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface ScoreSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Score;
}

/** A unit's sensors, mounts, magazines and cargo. */
export interface UnitInventoryGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** The `next_cursor` of the reply before. Matching ^\d{1,9}$. */
  cursor?: string;
}

export interface UnitInventoryGetOutput {
  unit_guid: string | null;
  sensors: Sensor[];
  mounts: Mount[];
  magazines: Magazine[];
  cargo: Cargo[];
  /** Not null if the lists go on. Pass it as `cursor` to the tool that reads them. */
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** An aircraft's loadout, and the time until it is ready. */
export interface UnitLoadoutGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
}

export interface UnitLoadoutGetOutput {
  unit_guid: string;
  loadout_dbid: number | null;
  name: string | null;
  ready_time_seconds: number | null;
  weapons: Weapon[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Ready an aircraft with a loadout. A player's must be parked, draws on the magazines and takes the usual time. */
export interface UnitLoadoutSetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** An id in the game's database. 1 to 2147483647. */
  loadout_dbid: Dbid;
  /** In place of the loadout's usual time. At least 0. */
  time_to_ready_minutes?: number;
  /** Arm it without drawing on the base. Not for a player. Default false. */
  ignore_magazines?: boolean;
  /** Leave out the loadout's optional weapons. Default false. */
  exclude_optional_weapons?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitLoadoutSetOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Loadout;
}

/** Change the stock of a weapon in a magazine. */
export interface UnitMagazineAdjustInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  magazine_guid: Id;
  /** An id in the game's database. 1 to 2147483647. */
  weapon_dbid: Dbid;
  /** What to do */
  mode: "add" | "remove" | "fill";
  /** For add and remove. 1 to 1000000. */
  quantity?: number;
  /** The most that the record may hold. 1 to 1000000. */
  max_capacity?: number;
  /** Add a record for a weapon that the magazine lacks. Default false. */
  allow_new?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitMagazineAdjustOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Inventory;
}

/** Change the stock of a weapon on a mount. */
export interface UnitMountReloadAdjustInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  mount_guid: Id;
  /** An id in the game's database. 1 to 2147483647. */
  weapon_dbid: Dbid;
  /** What to do */
  mode: "add" | "remove" | "fill";
  /** For add and remove. 1 to 1000000. */
  quantity?: number;
  /** Count in cells, not in single weapons. Default true. */
  add_as_cell?: boolean;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitMountReloadAdjustOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: Inventory;
}

/** Move cargo between units at once, at any distance. */
export interface UnitCargoTransferInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  from_unit_guid: Id;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  to_unit_guid: Id;
  /** Each has cargo_guid, or dbid and quantity. At most 500 items. */
  items: {
    /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
    cargo_guid?: Id;
    /** An id in the game's database. 1 to 2147483647. */
    dbid?: Dbid;
    /** 1 to 1000000. */
    quantity?: number;
  }[];
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitCargoTransferOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    from_unit_guid: string;
    to_unit_guid: string;
    command: string;
    accepted: boolean;
  };
}

/** Unload a unit's cargo where it is. */
export interface UnitCargoUnloadInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitCargoUnloadOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    unit_guid: string;
    command: string;
    accepted: boolean;
  };
}

/** A side's units in full. cmo_unit_catalog is far smaller. */
export interface UnitListInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** The kind of unit */
  unit_type?: "Aircraft" | "Ship" | "Submarine" | "Facility" | "Group" | "Weapon" | "Satellite";
  /** Part of the name, in any letter case. At most 500 characters. */
  name_contains?: Name;
  /** By default up to 100, within 10 KB. 1 to 500. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
}

export interface UnitListOutput {
  items: Unit[];
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** The GUID, name and type of a side's units. */
export interface UnitCatalogInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** The kind of unit */
  unit_type?: "Aircraft" | "Ship" | "Submarine" | "Facility" | "Group" | "Weapon" | "Satellite";
  /** Part of the name, in any letter case. At most 500 characters. */
  name_contains?: Name;
  /** By default up to 100, within 10 KB. 1 to 500. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
}

export interface UnitCatalogOutput {
  side_guid: string;
  side_name: string;
  total_count: number;
  items: UnitIdentity[];
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** A side's units as text, a summary of each. */
export interface UnitOverviewInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
  /** The kind of unit */
  unit_type?: "Aircraft" | "Ship" | "Submarine" | "Facility" | "Group" | "Weapon" | "Satellite";
  /** Part of the name, in any letter case. At most 500 characters. */
  name_contains?: Name;
  /** How many units. By default as many as fit 10 KB. 1 to 50. */
  page_size?: number;
  /** The next_cursor of the page before */
  cursor?: string;
  /** The units. At most 500 items. */
  unit_guids?: Id[];
}

export interface UnitOverviewOutput {
  text: string;
  next_cursor: string | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Position, motion, state and mission of up to 20 units. */
export interface UnitOperationalStatusBatchInput {
  /** The units. At most 20 items. */
  unit_guids: Id[];
}

export interface UnitOperationalStatusBatchOutput {
  items: UnitStatus[];
  /** How many of the GUIDs name no unit. */
  missing_count: number;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** One unit, by unit_guid or by side and unit_name. */
export interface UnitGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid?: Id;
  /** The unit's name. At most 500 characters. */
  unit_name?: Name;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid?: Id;
  /** This or side_guid. At most 500 characters. */
  side_name?: Name;
}

export interface UnitGetOutput {
  guid: string | null;
  name: string | null;
  type: string | null;
  operating: boolean | null;
  unit_state: string | null;
  fuel_state: string | null;
  weapon_state: string | null;
  loadout_dbid: number | null;
  latitude: number | null;
  longitude: number | null;
  /** Metres. */
  altitude: number | null;
  /** Knots. */
  speed: number | null;
  heading: number | null;
  throttle: string | null;
  mission_guid: string | null;
  mission_name: string | null;
  dbid: number | null;
  side_name: string | null;
  subtype: string | null;
  category: string | null;
  class_name: string | null;
  /** Metres below the surface, for a submarine. */
  depth: number | null;
  proficiency: string | null;
  desired_heading: number | null;
  manual_throttle: string | number | null;
  manual_speed: string | number | null;
  manual_altitude: string | number | null;
  force_speed: boolean | null;
  move_to: boolean | null;
  hold_position: boolean | null;
  hold_fire: boolean | null;
  sprint_drift: boolean | null;
  avoid_cavitation: boolean | null;
  obey_emcon: boolean | null;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** A unit's damage, fuel, readiness and targets. */
export interface UnitCombatStatusGetInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
}

export interface UnitCombatStatusGetOutput {
  unit_guid: string | null;
  operating: boolean | null;
  unit_state: string | null;
  fuel_state: string | null;
  weapon_state: string | null;
  loadout_dbid: number | null;
  destroyed: boolean | null;
  sinking: boolean | null;
  condition: string | null;
  condition_code: string | null;
  ready_time_seconds: number | null;
  airborne_time_seconds: number | null;
  damage: Damage | null;
  fuels: Fuel[];
  target_contact_guid: string | null;
  firing_at_contact_guids: string[];
  fired_on_by_unit_guids: string[];
  targeted_by_unit_guids: string[];
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
}

/** Place a unit at a base, or at a latitude and longitude. */
export interface UnitAddInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  side_guid: Id;
  /** The kind of unit */
  unit_type: "Aircraft" | "Air" | "Ship" | "Submarine" | "Sub" | "Facility" | "Satellite" | "Weapon";
  /** An id in the game's database. 1 to 2147483647. */
  dbid: Dbid;
  /** Its name. At most 500 characters. */
  name: Name;
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  base_guid?: Id;
  /** Degrees, north positive. -90 to 90. */
  latitude?: Latitude;
  /** Degrees, east positive. -180 to 180. */
  longitude?: Longitude;
  /** Metres */
  altitude?: number;
  /** For aircraft. 1 to 2147483647. */
  loadout_dbid?: Dbid;
  /** How long to wait for the result. A paused game is not waited for. 0 to 120; default 2. */
  wait_seconds?: number;
  /** A retry with the same key gets the first receipt. At most 200 characters. */
  idempotency_key?: string;
}

export interface UnitAddOutput {
  request_id: string;
  operation: string;
  sequence: number;
  state: RequestState;
  submitted_at_ms: number;
  /** The write waits for the clock to start */
  paused?: boolean;
  /** This is the receipt of an earlier call with the same idempotency_key */
  replayed?: boolean;
  /** The outcome belongs to another mode or side */
  withheld?: boolean;
  /** What has happened since the last reply, such as a loaded save */
  notices?: string[];
  result?: {
    unit_guid: string;
    name: string | null;
    side_guid: string;
    dbid: number | null;
    latitude: number | null;
    longitude: number | null;
  };
}

/** Show what deleting a unit does, and get the token for it. */
export interface UnitDeletePreviewInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
}

export type UnitDeletePreviewOutput = DeletePreview;

/** Delete the previewed unit. */
export interface UnitDeleteConfirmInput {
  /** A GUID, as the game gave it. Letter case does not matter. At most 500 characters. */
  unit_guid: Id;
  /** From the preview. It lasts 60 s */
  confirmation_token: string;
}

export type UnitDeleteConfirmOutput = Deleted;
