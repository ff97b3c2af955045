import { Writable } from "node:stream";
import { ProtocolErrorCode } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { maxMessageBytes } from "../input/limits.js";
import { LineLimit } from "./line-limit.js";
import { createMcpServer, type McpOptions } from "./server.js";

const graceMs = 1000;

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

function withinGrace(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, graceMs))]);
}

/** Gives the protocol the only way to stdout: whatever else is printed there goes to stderr. */
function claimStdout(): Writable {
  const { stdout } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = ((...args: Parameters<typeof write>) => process.stderr.write(...args)) as typeof write;
  const protocol = new Writable({
    decodeStrings: false,
    writev: (messages, done) => write(messages.map(({ chunk }) => chunk).join(""), done),
  });
  // The SDK adds a listener for each reply that waits for a slow reader.
  return protocol.setMaxListeners(0);
}

/** Serves MCP on stdin and stdout, and ends the process when the client goes away. */
export function serveOverStdio(options: Omit<McpOptions, "onCall">): void {
  const open = new Set<Promise<unknown>>();
  const onCall = (reply: Promise<unknown>): void => {
    open.add(reply);
    reply.then(() => open.delete(reply));
  };
  const output = claimStdout();
  const input = new LineLimit({
    onOversized: (id) => {
      const error = { code: ProtocolErrorCode.InvalidRequest, message: "The message is larger than 16 MiB." };
      transport.send({ jsonrpc: "2.0", id, error }).catch(() => {});
    },
    beforeEnd: async () => {
      await nextTurn();
      await withinGrace(Promise.all(open));
      await nextTurn();
    },
  });
  const transport = new StdioServerTransport(input, output, { maxBufferSize: 2 * maxMessageBytes });

  let stopping = false;
  const stop = async (): Promise<void> => {
    if (stopping) return;
    stopping = true;
    await transport.close();
    const flushed = new Promise((resolve) => output.end(resolve));
    await withinGrace(Promise.allSettled([flushed, ...options.mounted.map(({ dispatcher }) => dispatcher.close())]));
    // A handler's timers or watchers must not keep a server alive that nobody can reach.
    process.exit(0);
  };
  input.once("end", stop);
  for (const stream of [process.stdin, process.stdout, output]) stream.on("error", stop);
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, stop);

  serveStdio(() => createMcpServer({ ...options, onCall }), { transport });
  process.stdin.pipe(input);
}
