import type { JsonObject, ServerDescription } from "../description.js";
import type { CallOptions, Reply } from "../dispatch.js";
import { CallFailure } from "../errors.js";
import { isJsonObject } from "../json.js";
import type { Progress } from "../server.js";
import { failureOf, type RemoteOptions } from "./routes.js";
import { baseUrl, causeOf } from "./send.js";

/** Calls a tool at another server's `/mcp`. Ours keep no session, so one request does it, with no handshake. */
export async function callOverMcp(
  description: Pick<ServerDescription, "errors">,
  params: { name: string; arguments: unknown },
  remote: RemoteOptions,
  { signal, onProgress }: CallOptions = {},
): Promise<Reply> {
  const address = new URL(`${baseUrl(remote.url).href.replace(/(\/mcp)?\/*$/, "")}/mcp`);
  const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
  let refusal: Response | undefined;
  const transport = new StreamableHTTPClientTransport(address, {
    requestInit: { headers: remote.headers },
    fetch: async (url, init) => {
      const response = await fetch(url, { ...init, redirect: "manual" });
      if (!response.ok) refusal = response.clone();
      return response;
    },
  });
  const timeoutMs = remote.timeoutMs ?? 60_000;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let cancel = (): void => {};
  try {
    return await new Promise<Reply>((resolve, reject) => {
      const wait = (): void => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Error(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
      };
      cancel = () => reject(signal?.reason);
      signal?.throwIfAborted();
      signal?.addEventListener("abort", cancel);
      transport.onerror = reject;
      transport.onmessage = (message) => {
        wait();
        if ("method" in message && message.method === "notifications/progress")
          onProgress?.(message.params as unknown as Progress);
        if (!("result" in message || "error" in message)) return;
        const result = "result" in message ? message.result : undefined;
        if (isJsonObject(result?.structuredContent))
          return resolve({ ok: result.isError !== true, body: result.structuredContent });
        const said = "error" in message ? message.error.message : "a result that is not JSON";
        reject(
          new CallFailure("upstreamFailed", {
            message: `${address.href} answered: ${said}`,
            suggestion: "Check that it serves this server.",
          }),
        );
      };
      wait();
      const request = { ...params, _meta: { progressToken: 1 } } as JsonObject;
      transport
        .start()
        .then(() => transport.send({ jsonrpc: "2.0", id: 1, method: "tools/call", params: request }))
        .catch(reject);
    });
  } catch (error) {
    if (error instanceof CallFailure || signal?.aborted) throw error;
    if (refusal)
      return failureOf(
        description,
        { status: refusal.status, headers: refusal.headers, bytes: await refusal.arrayBuffer() },
        remote,
      );
    throw new CallFailure("upstreamUnreachable", {
      message: `${address.origin} did not answer: ${causeOf(error)}.`,
      suggestion: "Check the address and the network. A change may have been made: look before you repeat it.",
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
    await transport.close();
  }
}
