import type { Environment } from "toolwright/runtime";

export interface Check {
  area: "node" | "native" | "store" | "client" | "game" | "hub";
  subject: string;
  /** `skipped` could not be checked. Only a fault makes the exit code 1. */
  status: "ok" | "fault" | "skipped";
  message: string;
  fix?: string;
}

export type Finding = Pick<Check, "status" | "message" | "fix">;

export const ok = (message: string): Finding => ({ status: "ok", message });
export const fault = (message: string, fix: string): Finding => ({ status: "fault", message, fix });
export const skipped = (message: string, fix: string): Finding => ({ status: "skipped", message, fix });

/** The settings that a server or a command would have. */
export interface Setup extends Environment {
  /** "this shell", or an entry and its file. */
  source: string;
  /** The project that it works on. */
  root: string | undefined;
}

/** What an error of one of our servers, or a refusal of `install`, says. */
export function faultFrom(error: unknown): Finding {
  const { message, suggestion, fix } = error as Error & { suggestion?: string; fix?: string };
  return fault(message, fix ?? suggestion ?? "Check that the file is readable, then run doctor again.");
}

export const distinct = <Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] => {
  const keys = items.map((item) => JSON.stringify(keyOf(item)));
  return items.filter((_item, at) => keys.indexOf(keys[at] as string) === at);
};
