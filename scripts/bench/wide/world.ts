import type { JsonObject } from "toolwright/runtime";

/** An operation as the static manifest has it. */
export interface Operation {
  id: string;
  tool: string;
  action?: string;
  effect: string;
  surfaces?: string[];
  traits?: JsonObject;
  inputSchema: { properties?: Record<string, { type?: string; enum?: unknown[]; $ref?: string }>; required?: string[] };
  examples: { arguments: JsonObject }[];
}

/** A server's filled store, and what makes the manifest's examples speak of it. */
export interface World {
  env: Record<string, string>;
  cwd: string;
  /** Set where the server already runs, and is reached only over HTTP. */
  remote?: { url: string; token: string };
  /** Called on each interface before anything is timed. */
  opening?: { tool: string; input: JsonObject };
  /** By field name: a value in this store. It replaces the example's, and is tried as a filter of each read. */
  fields: Record<string, () => unknown>;
  /** By operation: makes what one call uses up, and gives the fields that name it. */
  prepare: Record<string, (input: JsonObject) => unknown>;
  /** Called before an operation's calls. */
  before?(operation: Operation): unknown;
  /** The upload of an operation that takes one. */
  files?(operation: Operation): Record<string, Blob> | undefined;
  close(): Promise<unknown>;
}

export interface Subject {
  /** What the large store holds. */
  holds: string;
  /** `scale` is 1 for the large store. */
  fill(scale: number): Promise<World>;
  /** Why an operation is not interactive: it works on the whole store, or waits for something else. */
  exemption(operation: Operation): string | undefined;
}

export const scaled = (count: number, scale: number): number => Math.max(2, Math.round(count * scale));

export async function times(count: number, work: (index: number) => unknown): Promise<void> {
  for (let index = 0; index < count; index++) await work(index);
}

let made = 0;
export const unique = (prefix: string): string => `${prefix}${++made}`;

export const exemptions = (reasons: Record<string, string[]>): Subject["exemption"] => {
  return ({ id }) => Object.keys(reasons).find((reason) => reasons[reason]?.includes(id));
};
