/** `toolwright/runtime`: what generated code and hand-written handlers need. */
export { printReply } from "./cli/output.js";
export { type Implementations, runProgram } from "./cli/program.js";
export { inProcessTransport, type StdioCommand, stdioTransport } from "./client/transports.js";
export * from "./portable.js";
