// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import type { Handler, Implementation, WithDefaults } from "toolwright/runtime";
import type * as types from "./types.js";

/** One function for each operation. `Services` is what the server's `setup` returns. */
export interface Handlers<Services> {
  /** Check the setup and say what to do next. Works without the game. */
  bridgeDiagnose: Handler<types.BridgeDiagnoseInput, types.BridgeDiagnoseOutput, Services>;
  /** Install the runtime in the game's folder, with no restart. Without game_root, looks in Steam's libraries. */
  bridgePrepare: Handler<WithDefaults<types.BridgePrepareInput, "replace_saved_game_root">, types.BridgePrepareOutput, Services>;
  /** Check that the game answers. After a change of scenario, accept_lineage_id lets writes go to the new one. */
  bridgeStatus: Handler<types.BridgeStatusInput, types.BridgeStatusOutput, Services>;
  /** Read-only probes of what this build of the game does where its behaviour is unconfirmed. */
  bridgeSelftest: Handler<types.BridgeSelftestInput, types.BridgeSelftestOutput, Services>;
  /** Switch mode, only when the person asks. SCENARIO_AUTHOR and UMPIRE see and edit every side. Logged. */
  modeSet: Handler<types.ModeSetInput, types.ModeSetOutput, Services>;
  /** A write's state and result. */
  requestGet: Handler<WithDefaults<types.RequestGetInput, "offset">, types.RequestGetOutput, Services>;
  /** Wait for a write to finish. A timeout does not withdraw it. */
  requestWait: Handler<WithDefaults<types.RequestWaitInput, "timeout_seconds">, types.RequestWaitOutput, Services>;
  /** The latest writes, oldest first. */
  requestList: Handler<WithDefaults<types.RequestListInput, "limit">, types.RequestListOutput, Services>;
  /** Withdraw a write that is still queued. */
  requestCancel: Handler<types.RequestCancelInput, types.RequestCancelOutput, Services>;
  /** How many writes are in each state, and which block the queue. */
  queueStatus: Handler<types.QueueStatusInput, types.QueueStatusOutput, Services>;
  /** Record the person's finding on a write of unknown outcome. Call once for a token, again with it to confirm. */
  quarantineResolve: Handler<types.QuarantineResolveInput, types.QuarantineResolveOutput, Services>;
  /** Close the quarantined writes of scenarios other than the one that is loaded now. */
  quarantineAbandon: Handler<types.QuarantineAbandonInput, types.QuarantineAbandonOutput, Services>;
  /** Run many game tools in order, as one write. The value "$0.mission_guid" takes that field from the result of the first order. */
  batch: Handler<WithDefaults<types.BatchInput, "stop_on_error" | "wait_seconds">, types.BatchOutput, Services>;
  /** Own forces, contacts, missions, score and clock in one reply; by default the player's. While paused, the last picture and its age. */
  situationGet: Handler<WithDefaults<types.SituationGetInput, "max_bytes">, types.SituationGetOutput, Services>;
  /** The scenario's description and the player's briefing, from its saved file. Works while paused. */
  scenarioContextGet: Handler<WithDefaults<types.ScenarioContextGetInput, "max_bytes">, types.ScenarioContextGetOutput, Services>;
  /** Whether the game's message log can be read. */
  messageLogStatus: Handler<types.MessageLogStatusInput, types.MessageLogStatusOutput, Services>;
  /** A side's messages, also while paused. start=now only gives a cursor for later ones; recent gives the latest. */
  messageLogRead: Handler<WithDefaults<types.MessageLogReadInput, "start" | "page_size" | "include_unscoped" | "include_raw">, types.MessageLogReadOutput, Services>;
  /** The contacts that a side holds. A contact's GUID is not a unit's. */
  contactList: Handler<types.ContactListInput, types.ContactListOutput, Services>;
  /** One contact, with its age, uncertainty, emissions and possible classes. */
  contactGet: Handler<types.ContactGetInput, types.ContactGetOutput, Services>;
  /** Mark a contact. Your units may fire on a hostile one. */
  contactPostureSet: Handler<WithDefaults<types.ContactPostureSetInput, "wait_seconds">, types.ContactPostureSetOutput, Services>;
  /** The weapons already assigned to a contact or fired at it. */
  contactWeaponAllocationsGet: Handler<types.ContactWeaponAllocationsGetInput, types.ContactWeaponAllocationsGetOutput, Services>;
  /** Which of a unit's weapons reach a contact, by database range and rounds carried. */
  unitEngagementOptionsGet: Handler<WithDefaults<types.UnitEngagementOptionsGetInput, "quantity">, types.UnitEngagementOptionsGetOutput, Services>;
  /** Order an attack; accepted is not yet fired. manual_weapon needs weapon_dbid and quantity, and is refused out of range. */
  unitAttackContact: Handler<WithDefaults<types.UnitAttackContactInput, "allow_out_of_nominal_range" | "wait_seconds">, types.UnitAttackContactOutput, Services>;
  /** The doctrine and EMCON of a side, unit or mission. */
  doctrineGet: Handler<WithDefaults<types.DoctrineGetInput, "actual">, types.DoctrineGetOutput, Services>;
  /** Change doctrine. inherit returns a setting to the level above. */
  doctrineSet: Handler<WithDefaults<types.DoctrineSetInput, "wait_seconds">, types.DoctrineSetOutput, Services>;
  /** Weapon release rules against a contact or a type of target. */
  doctrineWraGet: Handler<WithDefaults<types.DoctrineWraGetInput, "full_wra">, types.DoctrineWraGetOutput, Services>;
  /** Set one weapon's release rules. Ranges are nm. */
  doctrineWraSet: Handler<WithDefaults<types.DoctrineWraSetInput, "wait_seconds">, types.DoctrineWraSetOutput, Services>;
  /** Set which sensors radiate. target_guid is the side, mission, group or unit. */
  emconSet: Handler<WithDefaults<types.EmconSetInput, "inherit" | "wait_seconds">, types.EmconSetOutput, Services>;
  /** The scenario's events. */
  eventList: Handler<WithDefaults<types.EventListInput, "level">, types.EventListOutput, Services>;
  /** One event. */
  eventGet: Handler<WithDefaults<types.EventGetInput, "level">, types.EventGetOutput, Services>;
  /** Add, change or remove an event. The bridge's polling event is protected. */
  eventSet: Handler<WithDefaults<types.EventSetInput, "wait_seconds">, types.EventSetOutput, Services>;
  /** Show (list), add, change or remove a trigger, condition or action. */
  eventComponentSet: Handler<WithDefaults<types.EventComponentSetInput, "wait_seconds">, types.EventComponentSetOutput, Services>;
  /** Link a component to an event, unlink or replace it. */
  eventComponentLink: Handler<WithDefaults<types.EventComponentLinkInput, "wait_seconds">, types.EventComponentLinkOutput, Services>;
  /** Special actions of one side, or of all that you may see. */
  specialActionList: Handler<types.SpecialActionListInput, types.SpecialActionListOutput, Services>;
  /** Run one of a side's active special actions. */
  specialActionExecute: Handler<WithDefaults<types.SpecialActionExecuteInput, "wait_seconds">, types.SpecialActionExecuteOutput, Services>;
  /** Add a special action that runs Lua. */
  specialActionCreate: Handler<WithDefaults<types.SpecialActionCreateInput, "active" | "repeatable" | "wait_seconds">, types.SpecialActionCreateOutput, Services>;
  /** Change or remove a special action. */
  specialActionUpdate: Handler<WithDefaults<types.SpecialActionUpdateInput, "mode" | "wait_seconds">, types.SpecialActionUpdateOutput, Services>;
  /** A side's missions with every option. cmo_situation_get lists them in brief. */
  missionList: Handler<types.MissionListInput, types.MissionListOutput, Services>;
  /** One mission, by GUID or name. */
  missionGet: Handler<types.MissionGetInput, types.MissionGetOutput, Services>;
  /** Create a mission, inactive. Assign units, then activate it with cmo_mission_update. */
  missionCreate: Handler<WithDefaults<types.MissionCreateInput, "category" | "wait_seconds">, types.MissionCreateOutput, Services>;
  /** Change a mission's options; one that its class lacks is refused. Throttles are Loiter, Cruise, Full or Flank; altitudes and depths metres; distances nm. */
  missionUpdate: Handler<WithDefaults<types.MissionUpdateInput, "wait_seconds">, types.MissionUpdateOutput, Services>;
  /** Change how a mission uses tankers. */
  missionAirRefuelingUpdate: Handler<WithDefaults<types.MissionAirRefuelingUpdateInput, "wait_seconds">, types.MissionAirRefuelingUpdateOutput, Services>;
  /** A mission's flights and waypoints. */
  missionFlightPlanList: Handler<types.MissionFlightPlanListInput, types.MissionFlightPlanListOutput, Services>;
  /** Plan flights for a date and time on target, or of take-off. */
  missionFlightPlanCreate: Handler<WithDefaults<types.MissionFlightPlanCreateInput, "wait_seconds">, types.MissionFlightPlanCreateOutput, Services>;
  /** Add a target to a strike. A player names a contact. */
  missionTargetAdd: Handler<WithDefaults<types.MissionTargetAddInput, "wait_seconds">, types.MissionTargetAddOutput, Services>;
  /** Take a target off a strike. */
  missionTargetRemove: Handler<WithDefaults<types.MissionTargetRemoveInput, "wait_seconds">, types.MissionTargetRemoveOutput, Services>;
  /** Change what a cargo mission moves. A mount needs quantity; an object, object_type and cargo_guid. */
  missionCargoUpdate: Handler<WithDefaults<types.MissionCargoUpdateInput, "wait_seconds">, types.MissionCargoUpdateOutput, Services>;
  /** Show what deleting a mission does, and get the token for it. */
  missionDeletePreview: Handler<types.MissionDeletePreviewInput, types.MissionDeletePreviewOutput, Services>;
  /** Delete the previewed mission. */
  missionDeleteConfirm: Handler<types.MissionDeleteConfirmInput, types.MissionDeleteConfirmOutput, Services>;
  /** Steer a unit or change its settings. A manual_* value overrides its mission until set to OFF. */
  unitSet: Handler<WithDefaults<types.UnitSetInput, "wait_seconds">, types.UnitSetOutput, Services>;
  /** Switch one sensor. EMCON overrules it unless obey_emcon is false. */
  unitSensorSet: Handler<WithDefaults<types.UnitSensorSetInput, "wait_seconds">, types.UnitSensorSetOutput, Services>;
  /** Assign a unit to a mission, or as escort of a strike. */
  unitAssignMission: Handler<WithDefaults<types.UnitAssignMissionInput, "escort" | "wait_seconds">, types.UnitAssignMissionOutput, Services>;
  /** Take a unit off its mission. */
  unitUnassignMission: Handler<WithDefaults<types.UnitUnassignMissionInput, "wait_seconds">, types.UnitUnassignMissionOutput, Services>;
  /** Order a unit to leave its base. That takes game time. */
  unitLaunch: Handler<WithDefaults<types.UnitLaunchInput, "wait_seconds">, types.UnitLaunchOutput, Services>;
  /** Order a unit back to base. */
  unitRtb: Handler<WithDefaults<types.UnitRtbInput, "wait_seconds">, types.UnitRtbOutput, Services>;
  /** Send a unit to refuel: at one tanker, at those of some missions, or at any. */
  unitRefuel: Handler<WithDefaults<types.UnitRefuelInput, "wait_seconds">, types.UnitRefuelOutput, Services>;
  /** A side's reference points. */
  referencePointList: Handler<types.ReferencePointListInput, types.ReferencePointListOutput, Services>;
  /** Add a point at a latitude and longitude, or at a bearing and distance from an anchor that it follows. */
  referencePointAdd: Handler<WithDefaults<types.ReferencePointAddInput, "wait_seconds">, types.ReferencePointAddOutput, Services>;
  /** Rename, move, anchor or detach a point. Mission zones follow. */
  referencePointUpdate: Handler<WithDefaults<types.ReferencePointUpdateInput, "wait_seconds" | "clear_relative">, types.ReferencePointUpdateOutput, Services>;
  /** The scenario's title, clock, duration, time compression and the player's side. */
  scenarioGet: Handler<types.ScenarioGetInput, types.ScenarioGetOutput, Services>;
  /** Set the game's speed. It cannot pause or unpause. */
  scenarioTimeCompressionSet: Handler<WithDefaults<types.ScenarioTimeCompressionSetInput, "wait_seconds">, types.ScenarioTimeCompressionSetOutput, Services>;
  /** The weather. */
  scenarioWeatherGet: Handler<types.ScenarioWeatherGetInput, types.ScenarioWeatherGetOutput, Services>;
  /** Set the weather everywhere. */
  scenarioWeatherSet: Handler<WithDefaults<types.ScenarioWeatherSetInput, "wait_seconds">, types.ScenarioWeatherSetOutput, Services>;
  /** Rename the scenario. */
  scenarioTitleSet: Handler<WithDefaults<types.ScenarioTitleSetInput, "wait_seconds">, types.ScenarioTitleSetOutput, Services>;
  /** Set the clock, start or duration. */
  scenarioTimelineSet: Handler<WithDefaults<types.ScenarioTimelineSetInput, "wait_seconds">, types.ScenarioTimelineSetOutput, Services>;
  /** The sides. A player sees only the names of the others. */
  sideList: Handler<types.SideListInput, types.SideListOutput, Services>;
  /** Add a side. */
  sideAdd: Handler<WithDefaults<types.SideAddInput, "wait_seconds">, types.SideAddOutput, Services>;
  /** Change a side's options. */
  sideOptionsSet: Handler<WithDefaults<types.SideOptionsSetInput, "wait_seconds">, types.SideOptionsSetOutput, Services>;
  /** How side a regards side b: F, H, N or U. */
  sidePostureGet: Handler<types.SidePostureGetInput, types.SidePostureGetOutput, Services>;
  /** Set how side a regards side b, in that direction only. */
  sidePostureSet: Handler<WithDefaults<types.SidePostureSetInput, "wait_seconds">, types.SidePostureSetOutput, Services>;
  /** What a side has lost and fired. */
  sideLossesGet: Handler<types.SideLossesGetInput, types.SideLossesGetOutput, Services>;
  /** A side's score. */
  scoreGet: Handler<types.ScoreGetInput, types.ScoreGetOutput, Services>;
  /** Set a side's total score. */
  scoreSet: Handler<WithDefaults<types.ScoreSetInput, "wait_seconds">, types.ScoreSetOutput, Services>;
  /** A unit's sensors, mounts, magazines and cargo. */
  unitInventoryGet: Handler<types.UnitInventoryGetInput, types.UnitInventoryGetOutput, Services>;
  /** An aircraft's loadout, and the time until it is ready. */
  unitLoadoutGet: Handler<types.UnitLoadoutGetInput, types.UnitLoadoutGetOutput, Services>;
  /** Ready an aircraft with a loadout. A player's must be parked, draws on the magazines and takes the usual time. */
  unitLoadoutSet: Handler<WithDefaults<types.UnitLoadoutSetInput, "ignore_magazines" | "exclude_optional_weapons" | "wait_seconds">, types.UnitLoadoutSetOutput, Services>;
  /** Change the stock of a weapon in a magazine. */
  unitMagazineAdjust: Handler<WithDefaults<types.UnitMagazineAdjustInput, "allow_new" | "wait_seconds">, types.UnitMagazineAdjustOutput, Services>;
  /** Change the stock of a weapon on a mount. */
  unitMountReloadAdjust: Handler<WithDefaults<types.UnitMountReloadAdjustInput, "add_as_cell" | "wait_seconds">, types.UnitMountReloadAdjustOutput, Services>;
  /** Move cargo between units at once, at any distance. */
  unitCargoTransfer: Handler<WithDefaults<types.UnitCargoTransferInput, "wait_seconds">, types.UnitCargoTransferOutput, Services>;
  /** Unload a unit's cargo where it is. */
  unitCargoUnload: Handler<WithDefaults<types.UnitCargoUnloadInput, "wait_seconds">, types.UnitCargoUnloadOutput, Services>;
  /** A side's units in full. cmo_unit_catalog is far smaller. */
  unitList: Handler<types.UnitListInput, types.UnitListOutput, Services>;
  /** The GUID, name and type of a side's units. */
  unitCatalog: Handler<types.UnitCatalogInput, types.UnitCatalogOutput, Services>;
  /** A side's units as text, a summary of each. */
  unitOverview: Handler<types.UnitOverviewInput, types.UnitOverviewOutput, Services>;
  /** Position, motion, state and mission of up to 20 units. */
  unitOperationalStatusBatch: Handler<types.UnitOperationalStatusBatchInput, types.UnitOperationalStatusBatchOutput, Services>;
  /** One unit, by unit_guid or by side and unit_name. */
  unitGet: Handler<types.UnitGetInput, types.UnitGetOutput, Services>;
  /** A unit's damage, fuel, readiness and targets. */
  unitCombatStatusGet: Handler<types.UnitCombatStatusGetInput, types.UnitCombatStatusGetOutput, Services>;
  /** Place a unit at a base, or at a latitude and longitude. */
  unitAdd: Handler<WithDefaults<types.UnitAddInput, "wait_seconds">, types.UnitAddOutput, Services>;
  /** Show what deleting a unit does, and get the token for it. */
  unitDeletePreview: Handler<types.UnitDeletePreviewInput, types.UnitDeletePreviewOutput, Services>;
  /** Delete the previewed unit. */
  unitDeleteConfirm: Handler<types.UnitDeleteConfirmInput, types.UnitDeleteConfirmOutput, Services>;
}

/** Checks the hand-written part of the server: a missing or extra handler does not compile. */
export function defineServer<Services extends object>(server: Implementation<Services, Handlers<Services>>): Implementation<Services, Handlers<Services>> {
  return server;
}
