import { CallFailure } from "../errors.js";
import type { WireRequest } from "./request.js";

export interface SendOptions {
  /** The base address, to which a route's path is added. */
  url: string;
  headers?: Record<string, string>;
  /** For each attempt. By default 30 seconds. */
  timeoutMs?: number;
  /** How often a request is repeated where that is safe. By default twice. */
  retries?: number;
  /** Reading stops after this many bytes of a reply. */
  maxBytes?: number;
  signal?: AbortSignal;
}

export interface WireResponse {
  status: number;
  headers: Headers;
  bytes: ArrayBuffer;
  /** Whether the reply went on beyond `maxBytes`. */
  isCut?: boolean;
}

const passingStatuses = [429, 502, 503, 504];
const longestPauseMs = 5000;
const mostRedirects = 5;

export function baseUrl(given: string, name = "The server's address"): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search)
    return new URL(url.origin + url.pathname);
  // The text is not repeated, since it may hold a password.
  throw new CallFailure("upstreamUnreachable", {
    message: `${name} is not an http or https URL, or it holds a password or a query.`,
    suggestion: "Write it as https://host or https://host/prefix.",
  });
}

async function read(response: Response, maxBytes?: number): Promise<Pick<WireResponse, "bytes" | "isCut">> {
  if (maxBytes === undefined || response.body === null) return { bytes: await response.arrayBuffer() };
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { bytes: await new Blob(chunks).arrayBuffer(), isCut: size > maxBytes };
}

async function attempt(address: URL, init: RequestInit, options: SendOptions): Promise<WireResponse> {
  // One timer that is cleared: `AbortSignal.timeout` and `any` would keep each call's signal alive until it fires.
  const controller = new AbortController();
  const timeoutMs = options.timeoutMs ?? 30_000;
  const timer = setTimeout(() => controller.abort(new Error(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
  const cancel = (): void => controller.abort();
  options.signal?.addEventListener("abort", cancel);
  try {
    for (let target = address, hops = 0; ; hops++) {
      const response = await fetch(target, { ...init, redirect: "manual", signal: controller.signal });
      const { status, headers } = response;
      const content = await read(response, options.maxBytes);
      const keepsRequest =
        status === 307 || status === 308 || (init.method === "GET" && status >= 301 && status <= 303);
      const next =
        keepsRequest && headers.has("location") ? new URL(headers.get("location") as string, target) : undefined;
      // A credential goes only to the origin that it was configured with.
      if (next?.origin !== address.origin || hops === mostRedirects) return { status, headers, ...content };
      target = next;
    }
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", cancel);
  }
}

export function causeOf(error: unknown): string {
  const { cause, message } = error as Error & { cause?: { code?: string; message?: string } };
  return cause?.code ?? cause?.message ?? message;
}

/** Sends a request. It is repeated only if `isRepeatable`, or if it cannot have arrived. */
export async function send(request: WireRequest, isRepeatable: boolean, options: SendOptions): Promise<WireResponse> {
  const { signal, retries = 2 } = options;
  const address = new URL(baseUrl(options.url).href.replace(/\/+$/, "") + request.path);
  const headers = new Headers({ accept: "application/json", ...request.headers });
  for (const [name, value] of Object.entries(options.headers ?? {})) {
    // The platform's own message would repeat the value.
    if (/[^\t -~]/.test(value))
      throw new CallFailure("unauthorized", {
        message: `The value for the header ${name} holds a line break or a character outside ASCII.`,
        suggestion: "Copy the credential again.",
      });
    headers.set(name, value);
  }
  for (let tries = 0; ; tries++) {
    let pauseMs = 100 * 4 ** tries;
    signal?.throwIfAborted();
    try {
      const response = await attempt(address, { method: request.method, headers, body: request.body }, options);
      pauseMs = Math.max(pauseMs, 1000 * Number(response.headers.get("retry-after")) || 0);
      const mayPass = isRepeatable && passingStatuses.includes(response.status) && pauseMs <= longestPauseMs;
      if (!mayPass || tries === retries) return response;
    } catch (error) {
      signal?.throwIfAborted();
      const cause = causeOf(error);
      const isSafe = isRepeatable || ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"].includes(cause);
      if (!isSafe || tries === retries || cause.startsWith("no answer")) {
        throw new CallFailure("upstreamUnreachable", {
          message: `${address.origin} did not answer: ${cause}.`,
          suggestion: isSafe
            ? "Check the address and the network, then try again."
            : "The change may have been made. Look before you repeat it.",
        });
      }
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
