// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.
import { buildClient, type ClientBase, type ClientCallOptions, type Transport } from "toolwright/runtime";
import { description } from "./server.js";
import type * as types from "./types.js";
export { type ErrorCode, isError } from "./errors.js";
export type * from "./types.js";

/**
 * Read and command a running Command: Modern Operations scenario
 * A method returns the operation's data, or throws a `ToolError`.
 */
export interface Client extends ClientBase {
  /** Check the setup and say what to do next. Works without the game. */
  bridgeDiagnose(input?: types.BridgeDiagnoseInput, options?: ClientCallOptions): Promise<types.BridgeDiagnoseOutput>;
  /** Install the runtime in the game's folder, with no restart. Without game_root, looks in Steam's libraries. */
  bridgePrepare(input?: types.BridgePrepareInput, options?: ClientCallOptions): Promise<types.BridgePrepareOutput>;
  /** Check that the game answers. After a change of scenario, accept_lineage_id lets writes go to the new one. */
  bridgeStatus(input?: types.BridgeStatusInput, options?: ClientCallOptions): Promise<types.BridgeStatusOutput>;
  /** Read-only probes of what this build of the game does where its behaviour is unconfirmed. */
  bridgeSelftest(input?: types.BridgeSelftestInput, options?: ClientCallOptions): Promise<types.BridgeSelftestOutput>;
  /** Switch mode, only when the person asks. SCENARIO_AUTHOR and UMPIRE see and edit every side. Logged. */
  modeSet(input: types.ModeSetInput, options?: ClientCallOptions): Promise<types.ModeSetOutput>;
  /** A write's state and result. */
  requestGet(input: types.RequestGetInput, options?: ClientCallOptions): Promise<types.RequestGetOutput>;
  /** Wait for a write to finish. A timeout does not withdraw it. */
  requestWait(input: types.RequestWaitInput, options?: ClientCallOptions): Promise<types.RequestWaitOutput>;
  /** The latest writes, oldest first. */
  requestList(input?: types.RequestListInput, options?: ClientCallOptions): Promise<types.RequestListOutput>;
  /** Withdraw a write that is still queued. */
  requestCancel(input: types.RequestCancelInput, options?: ClientCallOptions): Promise<types.RequestCancelOutput>;
  /** How many writes are in each state, and which block the queue. */
  queueStatus(input?: types.QueueStatusInput, options?: ClientCallOptions): Promise<types.QueueStatusOutput>;
  /** Record the person's finding on a write of unknown outcome. Call once for a token, again with it to confirm. */
  quarantineResolve(input: types.QuarantineResolveInput, options?: ClientCallOptions): Promise<types.QuarantineResolveOutput>;
  /** Run many game tools in order, as one write. The value "$0.mission_guid" takes that field from the result of the first order. */
  batch(input: types.BatchInput, options?: ClientCallOptions): Promise<types.BatchOutput>;
  /** Own forces, contacts, missions, score and clock in one reply; by default the player's. While paused, the last picture and its age. */
  situationGet(input?: types.SituationGetInput, options?: ClientCallOptions): Promise<types.SituationGetOutput>;
  /** The scenario's description and the player's briefing, from its saved file. Works while paused. */
  scenarioContextGet(input?: types.ScenarioContextGetInput, options?: ClientCallOptions): Promise<types.ScenarioContextGetOutput>;
  /** Whether the game's message log can be read. */
  messageLogStatus(input?: types.MessageLogStatusInput, options?: ClientCallOptions): Promise<types.MessageLogStatusOutput>;
  /** A side's messages, also while paused. start=now only gives a cursor for later ones; recent gives the latest. */
  messageLogRead(input: types.MessageLogReadInput, options?: ClientCallOptions): Promise<types.MessageLogReadOutput>;
  /** The contacts that a side holds. A contact's GUID is not a unit's. */
  contactList(input?: types.ContactListInput, options?: ClientCallOptions): Promise<types.ContactListOutput>;
  /** One contact, with its age, uncertainty, emissions and possible classes. */
  contactGet(input: types.ContactGetInput, options?: ClientCallOptions): Promise<types.ContactGetOutput>;
  /** Mark a contact. Your units may fire on a hostile one. */
  contactPostureSet(input: types.ContactPostureSetInput, options?: ClientCallOptions): Promise<types.ContactPostureSetOutput>;
  /** The weapons already assigned to a contact or fired at it. */
  contactWeaponAllocationsGet(input: types.ContactWeaponAllocationsGetInput, options?: ClientCallOptions): Promise<types.ContactWeaponAllocationsGetOutput>;
  /** Which of a unit's weapons reach a contact, by database range and rounds carried. */
  unitEngagementOptionsGet(input: types.UnitEngagementOptionsGetInput, options?: ClientCallOptions): Promise<types.UnitEngagementOptionsGetOutput>;
  /** Order an attack; accepted is not yet fired. manual_weapon needs weapon_dbid and quantity, and is refused out of range. */
  unitAttackContact(input: types.UnitAttackContactInput, options?: ClientCallOptions): Promise<types.UnitAttackContactOutput>;
  /** The doctrine and EMCON of a side, unit or mission. */
  doctrineGet(input: types.DoctrineGetInput, options?: ClientCallOptions): Promise<types.DoctrineGetOutput>;
  /** Change doctrine. inherit returns a setting to the level above. */
  doctrineSet(input: types.DoctrineSetInput, options?: ClientCallOptions): Promise<types.DoctrineSetOutput>;
  /** Weapon release rules against a contact or a type of target. */
  doctrineWraGet(input: types.DoctrineWraGetInput, options?: ClientCallOptions): Promise<types.DoctrineWraGetOutput>;
  /** Set one weapon's release rules. Ranges are nm. */
  doctrineWraSet(input: types.DoctrineWraSetInput, options?: ClientCallOptions): Promise<types.DoctrineWraSetOutput>;
  /** Set which sensors radiate. target_guid is the side, mission, group or unit. */
  emconSet(input: types.EmconSetInput, options?: ClientCallOptions): Promise<types.EmconSetOutput>;
  /** The scenario's events. */
  eventList(input?: types.EventListInput, options?: ClientCallOptions): Promise<types.EventListOutput>;
  /** One event. */
  eventGet(input: types.EventGetInput, options?: ClientCallOptions): Promise<types.EventGetOutput>;
  /** Add, change or remove an event. The bridge's polling event is protected. */
  eventSet(input: types.EventSetInput, options?: ClientCallOptions): Promise<types.EventSetOutput>;
  /** Show (list), add, change or remove a trigger, condition or action. */
  eventComponentSet(input: types.EventComponentSetInput, options?: ClientCallOptions): Promise<types.EventComponentSetOutput>;
  /** Link a component to an event, unlink or replace it. */
  eventComponentLink(input: types.EventComponentLinkInput, options?: ClientCallOptions): Promise<types.EventComponentLinkOutput>;
  /** Special actions of one side, or of all that you may see. */
  specialActionList(input?: types.SpecialActionListInput, options?: ClientCallOptions): Promise<types.SpecialActionListOutput>;
  /** Run one of a side's active special actions. */
  specialActionExecute(input: types.SpecialActionExecuteInput, options?: ClientCallOptions): Promise<types.SpecialActionExecuteOutput>;
  /** Add a special action that runs Lua. */
  specialActionCreate(input: types.SpecialActionCreateInput, options?: ClientCallOptions): Promise<types.SpecialActionCreateOutput>;
  /** Change or remove a special action. */
  specialActionUpdate(input: types.SpecialActionUpdateInput, options?: ClientCallOptions): Promise<types.SpecialActionUpdateOutput>;
  /** A side's missions with every option. cmo_situation_get lists them in brief. */
  missionList(input?: types.MissionListInput, options?: ClientCallOptions): Promise<types.MissionListOutput>;
  /** One mission, by GUID or name. */
  missionGet(input?: types.MissionGetInput, options?: ClientCallOptions): Promise<types.MissionGetOutput>;
  /** Create a mission, inactive. Assign units, then activate it with cmo_mission_update. */
  missionCreate(input: types.MissionCreateInput, options?: ClientCallOptions): Promise<types.MissionCreateOutput>;
  /** Change a mission's options; one that its class lacks is refused. Throttles are Loiter, Cruise, Full or Flank; altitudes and depths metres; distances nm. */
  missionUpdate(input: types.MissionUpdateInput, options?: ClientCallOptions): Promise<types.MissionUpdateOutput>;
  /** Change how a mission uses tankers. */
  missionAirRefuelingUpdate(input: types.MissionAirRefuelingUpdateInput, options?: ClientCallOptions): Promise<types.MissionAirRefuelingUpdateOutput>;
  /** A mission's flights and waypoints. */
  missionFlightPlanList(input: types.MissionFlightPlanListInput, options?: ClientCallOptions): Promise<types.MissionFlightPlanListOutput>;
  /** Plan flights for a date and time on target, or of take-off. */
  missionFlightPlanCreate(input: types.MissionFlightPlanCreateInput, options?: ClientCallOptions): Promise<types.MissionFlightPlanCreateOutput>;
  /** Add a target to a strike. A player names a contact. */
  missionTargetAdd(input: types.MissionTargetAddInput, options?: ClientCallOptions): Promise<types.MissionTargetAddOutput>;
  /** Take a target off a strike. */
  missionTargetRemove(input: types.MissionTargetRemoveInput, options?: ClientCallOptions): Promise<types.MissionTargetRemoveOutput>;
  /** Change what a cargo mission moves. A mount needs quantity; an object, object_type and cargo_guid. */
  missionCargoUpdate(input: types.MissionCargoUpdateInput, options?: ClientCallOptions): Promise<types.MissionCargoUpdateOutput>;
  /** Show what deleting a mission does, and get the token for it. */
  missionDeletePreview(input: types.MissionDeletePreviewInput, options?: ClientCallOptions): Promise<types.MissionDeletePreviewOutput>;
  /** Delete the previewed mission. */
  missionDeleteConfirm(input: types.MissionDeleteConfirmInput, options?: ClientCallOptions): Promise<types.MissionDeleteConfirmOutput>;
  /** Steer a unit or change its settings. A manual_* value overrides its mission until set to OFF. */
  unitSet(input: types.UnitSetInput, options?: ClientCallOptions): Promise<types.UnitSetOutput>;
  /** Switch one sensor. EMCON overrules it unless obey_emcon is false. */
  unitSensorSet(input: types.UnitSensorSetInput, options?: ClientCallOptions): Promise<types.UnitSensorSetOutput>;
  /** Assign a unit to a mission, or as escort of a strike. */
  unitAssignMission(input: types.UnitAssignMissionInput, options?: ClientCallOptions): Promise<types.UnitAssignMissionOutput>;
  /** Take a unit off its mission. */
  unitUnassignMission(input: types.UnitUnassignMissionInput, options?: ClientCallOptions): Promise<types.UnitUnassignMissionOutput>;
  /** Order a unit to leave its base. That takes game time. */
  unitLaunch(input: types.UnitLaunchInput, options?: ClientCallOptions): Promise<types.UnitLaunchOutput>;
  /** Order a unit back to base. */
  unitRtb(input: types.UnitRtbInput, options?: ClientCallOptions): Promise<types.UnitRtbOutput>;
  /** Send a unit to refuel: at one tanker, at those of some missions, or at any. */
  unitRefuel(input: types.UnitRefuelInput, options?: ClientCallOptions): Promise<types.UnitRefuelOutput>;
  /** A side's reference points. */
  referencePointList(input?: types.ReferencePointListInput, options?: ClientCallOptions): Promise<types.ReferencePointListOutput>;
  /** Add a point at a latitude and longitude, or at a bearing and distance from an anchor that it follows. */
  referencePointAdd(input: types.ReferencePointAddInput, options?: ClientCallOptions): Promise<types.ReferencePointAddOutput>;
  /** Rename, move, anchor or detach a point. Mission zones follow. */
  referencePointUpdate(input: types.ReferencePointUpdateInput, options?: ClientCallOptions): Promise<types.ReferencePointUpdateOutput>;
  /** The scenario's title, clock, duration, time compression and the player's side. */
  scenarioGet(input?: types.ScenarioGetInput, options?: ClientCallOptions): Promise<types.ScenarioGetOutput>;
  /** Set the game's speed. It cannot pause or unpause. */
  scenarioTimeCompressionSet(input: types.ScenarioTimeCompressionSetInput, options?: ClientCallOptions): Promise<types.ScenarioTimeCompressionSetOutput>;
  /** The weather. */
  scenarioWeatherGet(input?: types.ScenarioWeatherGetInput, options?: ClientCallOptions): Promise<types.ScenarioWeatherGetOutput>;
  /** Set the weather everywhere. */
  scenarioWeatherSet(input: types.ScenarioWeatherSetInput, options?: ClientCallOptions): Promise<types.ScenarioWeatherSetOutput>;
  /** Rename the scenario. */
  scenarioTitleSet(input: types.ScenarioTitleSetInput, options?: ClientCallOptions): Promise<types.ScenarioTitleSetOutput>;
  /** Set the clock, start or duration. */
  scenarioTimelineSet(input?: types.ScenarioTimelineSetInput, options?: ClientCallOptions): Promise<types.ScenarioTimelineSetOutput>;
  /** The sides. A player sees only the names of the others. */
  sideList(input?: types.SideListInput, options?: ClientCallOptions): Promise<types.SideListOutput>;
  /** Add a side. */
  sideAdd(input: types.SideAddInput, options?: ClientCallOptions): Promise<types.SideAddOutput>;
  /** Change a side's options. */
  sideOptionsSet(input: types.SideOptionsSetInput, options?: ClientCallOptions): Promise<types.SideOptionsSetOutput>;
  /** How side a regards side b: F, H, N or U. */
  sidePostureGet(input: types.SidePostureGetInput, options?: ClientCallOptions): Promise<types.SidePostureGetOutput>;
  /** Set how side a regards side b, in that direction only. */
  sidePostureSet(input: types.SidePostureSetInput, options?: ClientCallOptions): Promise<types.SidePostureSetOutput>;
  /** What a side has lost and fired. */
  sideLossesGet(input?: types.SideLossesGetInput, options?: ClientCallOptions): Promise<types.SideLossesGetOutput>;
  /** A side's score. */
  scoreGet(input: types.ScoreGetInput, options?: ClientCallOptions): Promise<types.ScoreGetOutput>;
  /** Set a side's total score. */
  scoreSet(input: types.ScoreSetInput, options?: ClientCallOptions): Promise<types.ScoreSetOutput>;
  /** A unit's sensors, mounts, magazines and cargo. */
  unitInventoryGet(input: types.UnitInventoryGetInput, options?: ClientCallOptions): Promise<types.UnitInventoryGetOutput>;
  /** An aircraft's loadout, and the time until it is ready. */
  unitLoadoutGet(input: types.UnitLoadoutGetInput, options?: ClientCallOptions): Promise<types.UnitLoadoutGetOutput>;
  /** Ready an aircraft with a loadout. A player's must be parked, draws on the magazines and takes the usual time. */
  unitLoadoutSet(input: types.UnitLoadoutSetInput, options?: ClientCallOptions): Promise<types.UnitLoadoutSetOutput>;
  /** Change the stock of a weapon in a magazine. */
  unitMagazineAdjust(input: types.UnitMagazineAdjustInput, options?: ClientCallOptions): Promise<types.UnitMagazineAdjustOutput>;
  /** Change the stock of a weapon on a mount. */
  unitMountReloadAdjust(input: types.UnitMountReloadAdjustInput, options?: ClientCallOptions): Promise<types.UnitMountReloadAdjustOutput>;
  /** Move cargo between units at once, at any distance. */
  unitCargoTransfer(input: types.UnitCargoTransferInput, options?: ClientCallOptions): Promise<types.UnitCargoTransferOutput>;
  /** Unload a unit's cargo where it is. */
  unitCargoUnload(input: types.UnitCargoUnloadInput, options?: ClientCallOptions): Promise<types.UnitCargoUnloadOutput>;
  /** A side's units in full. cmo_unit_catalog is far smaller. */
  unitList(input?: types.UnitListInput, options?: ClientCallOptions): Promise<types.UnitListOutput>;
  /** The GUID, name and type of a side's units. */
  unitCatalog(input?: types.UnitCatalogInput, options?: ClientCallOptions): Promise<types.UnitCatalogOutput>;
  /** A side's units as text, a summary of each. */
  unitOverview(input?: types.UnitOverviewInput, options?: ClientCallOptions): Promise<types.UnitOverviewOutput>;
  /** Position, motion, state and mission of up to 20 units. */
  unitOperationalStatusBatch(input: types.UnitOperationalStatusBatchInput, options?: ClientCallOptions): Promise<types.UnitOperationalStatusBatchOutput>;
  /** One unit, by unit_guid or by side and unit_name. */
  unitGet(input?: types.UnitGetInput, options?: ClientCallOptions): Promise<types.UnitGetOutput>;
  /** A unit's damage, fuel, readiness and targets. */
  unitCombatStatusGet(input: types.UnitCombatStatusGetInput, options?: ClientCallOptions): Promise<types.UnitCombatStatusGetOutput>;
  /** Place a unit at a base, or at a latitude and longitude. */
  unitAdd(input: types.UnitAddInput, options?: ClientCallOptions): Promise<types.UnitAddOutput>;
  /** Show what deleting a unit does, and get the token for it. */
  unitDeletePreview(input: types.UnitDeletePreviewInput, options?: ClientCallOptions): Promise<types.UnitDeletePreviewOutput>;
  /** Delete the previewed unit. */
  unitDeleteConfirm(input: types.UnitDeleteConfirmInput, options?: ClientCallOptions): Promise<types.UnitDeleteConfirmOutput>;
}

export function createClient(transport: Transport): Client {
  return buildClient<Client>(description, transport);
}
