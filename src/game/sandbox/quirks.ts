/**
 * Where nobody has confirmed what the real game does, the stand-in can do either.
 * The first answer is the default: the one with the best evidence or, with none, the harder one to get right.
 */
export const quirkChoices = {
  /** `bare` has only what is known to work; `wide` adds `os.time`, `os.clock`, `utf8`, `rawget`, `_G` and the like. */
  library: ["usual", "bare", "wide"],
  missingProperty: ["raise", "nil", "name"],
  successClearsError: [false, true],
  runScriptFailure: ["raise", "nil"],
  scriptEncoding: ["latin1", "utf8"],
  scriptBom: ["error", "skip"],
  keyStore: ["allowed", "refused"],
  buildNumber: ["v1.10 - Build 1900.20", "1868.1"],
  saveKeepsGuid: [true, false],
  fileNamePath: ["folder", "file"],
  /** Whether a regular trigger fires for each second of a five-second slice. */
  firesEverySecond: [false, true],
  compressionReads: ["rate", "code"],
  hasCurrentTimeNum: [true, false],
  startDateObeysFormat: [true, false],
  /** The Windows locale, which shows in the scenario's and the missions' dates. */
  dateOrder: ["MDY", "DMY", "YMD"],
  logDateOrder: ["YMD", "DMY", "MDY"],
  messageLog: [true, false],

  emptyExportWrites: [true, false],
  exportBom: [false, true],
  exportCrlf: [true, false],
  exportEscapesUnicode: [false, true],
  /** Bytes of a comment that reach the file, or 0 for all. */
  exportLimit: [0, 65_536],
  /** Exports and the message log end in mid-text for a moment after each tick. */
  tornWrites: [false, true],

  /** `labelled` is a string such as "Full: 3". */
  enums: ["userdata", "name", "number", "labelled"],
  booleans: ["YesNo", "TrueFalse", "number", "boolean"],
  numbersAsText: [true, false],
  /** The keys of damage, mounts, cargo, losses, WRA entries and special actions. */
  keySpelling: ["live", "documented"],
  optionKeys: ["documented", "lower"],
  doctrineValues: ["text", "number", "name"],
  renameIgnored: [true, false],
  obeyEmconSettable: [true, false],
  /** Whether `depth`, `forceSpeed`, `moveto` and `manualThrottle` can be read. */
  hasUndocumentedUnitFields: [false, true],
  hasWeaponRanges: [true, false],
  acceptsOutOfRangeShots: [true, false],
  emconReturns: ["nothing", "true"],
  emptyWra: ["nil", "table"],
  wraWeaponKey: ["weapon_id", "weapon_dbid"],

  missionStartsActive: [true, false],
  /** `type` gives long names such as ASuW_Naval; `subtype` gives those that were set. */
  missionSubtypeKey: ["type", "subtype"],
  missionZones: ["names", "guids"],
  /** `inner` has the number only under `mission.__mission`; `hidden` has it nowhere. */
  flightSize: ["inner", "name", "number", "hidden"],
  strikeOptionsNested: [true, false],
  targetsListedAs: ["unit", "contact"],
  cargoMethodsReturn: ["true", "nil"],
  flightList: ["lower", "capitalised", "absent"],
  replaceKey: ["ReplacedBy", "replaceby"],
  linkResultNested: [false, true],
} as const;

export type Quirks = { [Name in keyof typeof quirkChoices]: (typeof quirkChoices)[Name][number] };

/** The `position`-th answer to every question, starting again at the first where there are fewer. 0 is the default. */
export function quirksAt(position: number): Quirks {
  return Object.fromEntries(
    Object.entries(quirkChoices).map(([name, answers]) => [name, answers[position % answers.length]]),
  ) as Quirks;
}
