import type { AdvertisedTool } from "../description.js";
import type { Dispatcher } from "../dispatch.js";
import { offeredTools } from "../selection.js";

/** A server with the tools that it offers on this connection. */
export interface Mounted {
  dispatcher: Pick<Dispatcher, "call" | "refuse" | "close"> & { description: { instructions: string } };
  tools: AdvertisedTool[];
}

export function withTools(dispatcher: Dispatcher): Mounted {
  return { dispatcher, tools: offeredTools(dispatcher.description, dispatcher.selection) };
}
