import type { AdvertisedTool, JsonObject, ServerDescription } from "../description.js";
import type { CallOptions, Reply } from "../dispatch.js";
import { type ErrorBody, ToolError } from "../errors.js";

/** A way to reach a server's dispatch. */
export interface Transport {
  call(tool: string, input: unknown, options?: CallOptions): Promise<Reply>;
  /** Absent where the tools are simply those of the description. */
  listTools?(): Promise<ToolList>;
  close(): Promise<void>;
}

export interface ToolList {
  tools: AdvertisedTool[];
  /** `manifest` when no running server was asked. */
  source: "server" | "manifest";
  /** Why the server could not be asked, if that was tried. */
  reason?: string;
}

export interface ClientCallOptions extends CallOptions {
  /** Receives the members of the envelope beside the data or the error, such as `warnings`. */
  onEnvelope?: (members: JsonObject) => void;
  /** Receives the file of a route that declares a `download`. */
  onFile?: (file: Blob) => void;
}

export interface ClientBase {
  /** Calls a tool by its name and returns the JSON that MCP would carry. A declared error does not throw. */
  call(tool: string, input?: JsonObject, options?: CallOptions): Promise<JsonObject>;
  /** The tools as `tools/list` has them. Where no process can be started, those of the static manifest. */
  listTools(): Promise<ToolList>;
  close(): Promise<void>;
}

/** Builds the object that a generated `Client` interface describes: one method for each operation. */
export function buildClient<Client extends ClientBase>(description: ServerDescription, transport: Transport): Client {
  const client: JsonObject & ClientBase = {
    call: async (tool, input, options) => (await transport.call(tool, input, options)).body,
    listTools: async () => transport.listTools?.() ?? { tools: description.tools, source: "manifest" },
    close: () => transport.close(),
  };
  for (const { id, tool, action, surfaces } of description.operations) {
    if (surfaces && !surfaces.includes("client")) continue;
    const method = async (input: object = {}, options: ClientCallOptions = {}): Promise<unknown> => {
      const { ok, body, file } = await transport.call(
        tool,
        action === undefined ? input : { ...input, action },
        options,
      );
      if (file) options.onFile?.(file);
      if (ok && !description.envelope) return body;
      const { success: _success, data, error, ...members } = body;
      options.onEnvelope?.(members);
      if (!ok) throw new ToolError(error as ErrorBody);
      return data;
    };
    const [group, member] = id.split(".") as [string, string?];
    client[group] = member === undefined ? method : { ...(client[group] as object), [member]: method };
  }
  return client as ClientBase as Client;
}
