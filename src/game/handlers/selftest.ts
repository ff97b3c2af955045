import { isJsonObject, preview } from "toolwright/runtime";
import type { BridgeSelftestOutput } from "../../../generated/game/types.js";
import { read } from "../requests.js";
import type { HostHandlers } from "./host-handlers.js";
import { messageLogStatus } from "./message-log.js";
import { scenarioContext } from "./scenario-context.js";

type Probe = BridgeSelftestOutput["probes"][number];

const sample = "é漢";
/** Quotes double at each of two escapings, so these fill one reply file to its largest size and start another. */
const padding = 16_000;

const relied = (name: string, holds: boolean, finding: string): Probe => ({
  name,
  status: holds ? "holds" : "fails",
  finding,
});
const observed = (name: string, finding: string): Probe => ({
  name,
  status: "observed",
  finding: preview(finding, 300),
});
const untested = (name: string, finding: string): Probe => ({ name, status: "untested", finding });

/** What only a change to the game could show. */
const beyondReading = [
  untested(
    "saves_share_scenario_guid",
    "Load a save: if cmo_bridge_status then asks for accept_lineage_id, they do not.",
  ),
  untested("unit_rename", "Needs a write. cmo_unit_set reads the name back."),
  untested("date_format_on_write", "Needs a write. cmo_scenario_timeline_set reads the times back."),
  untested("firings_per_coarse_slice", "Needs compression code 4 or 5. The bridge does not depend on it."),
];

export const selftestHandlers = {
  async bridgeSelftest(_input, context) {
    const { bridge } = context;
    const started = performance.now();
    const reply = await read(context, "bridge.selftest", { sample, padding });
    const roundTrip = Math.round(performance.now() - started);
    const { lua_version, inbox_encoding, ...findings } = isJsonObject(reply.findings) ? reply.findings : {};
    const processes = await bridge.processes();
    const briefing = await scenarioContext(context, 2000);
    const log = await messageLogStatus(bridge, context.signal);
    const probes = [
      relied("lua_version", !/5\.[0-2]/.test(String(lua_version)), String(lua_version)),
      relied("inbox_encoding", inbox_encoding === "UTF-8 arrives whole", String(inbox_encoding)),
      relied("reply_encoding", reply.sample === sample, `${sample} came back as ${reply.sample}`),
      relied("reply_size", reply.padding === '"'.repeat(padding), "A reply of two files, the first of about 60 KB"),
      relied("process_lookup", processes?.length === 1, processes ? `${processes.length} found` : "The lookup failed"),
      observed("export_of_empty_group", bridge.store.link().game?.with_unit ? "needs a unit" : "writes its file"),
      observed("round_trip", `${roundTrip} ms`),
      observed("briefing_reader", [briefing.status, ...briefing.warnings].join(". ")),
      observed("message_log", [log.state, ...log.warnings].join(". ")),
      ...Object.entries(findings).map(([name, finding]) =>
        finding === null
          ? untested(name, "The player's side has nothing to try it on.")
          : observed(name, String(finding)),
      ),
      ...beyondReading,
    ];
    return { ok: probes.every(({ status }) => status !== "fails"), probes };
  },
} satisfies HostHandlers;
