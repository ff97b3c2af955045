import type { JsonObject } from "toolwright/runtime";

/** A tool call as suggestions spell it: `cmos_mission(action="show", missionId="s1-m1")`. */
export function spellCall(tool: string, fields: JsonObject = {}): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `${tool}(${given.map(([name, value]) => `${name}=${JSON.stringify(value)}`).join(", ")})`;
}

/** Adds `projectRoot` to each call in `text`. A caller who had to name the project would otherwise be sent to another. */
export function aimAt(text: string, projectRoot: string): string {
  return text.replace(/(cmos_\w+)\(((?:"(?:[^"\\]|\\.)*"|[^")])*)\)/g, (call, tool: string, fields: string) => {
    if (/(^|, )projectRoot=/.test(fields)) return call;
    return `${tool}(${fields}${fields && ", "}projectRoot=${JSON.stringify(projectRoot)})`;
  });
}
