import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { description } from "../../generated/game/server.js";
import { Bridge } from "../../src/game/bridge.js";
import server from "../../src/game/server.js";
import { Dispatcher } from "../../src/runtime/dispatch.js";
import { withTools } from "../../src/runtime/mcp/mounted.js";
import { createMcpServer } from "../../src/runtime/mcp/server.js";
import { readTextIfThere } from "../../src/storage/files.js";
import { contractOf } from "./contract.js";
import { newFolder, writeFiles } from "./files.js";
import { openStandIn } from "./stand-in.js";

export const contract = contractOf("game");

const tickMs = 15;
/** On a busy machine a late tick must not pass for a pause. `pause` shortens this instead. */
const patience = { pause_after_seconds: 60, request_timeout_seconds: 60 };

/** An SDK client on a server of its own. Every reply is checked against the manifest. */
export async function serverOn({ env, now = Date.now, whenDone = onTestFinished }) {
  const environment = { env, cwd: process.cwd(), now, options: {} };
  const dispatcher = new Dispatcher({ description, load: async () => ({ default: server }) }, environment, "mcp");
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await createMcpServer({ name: "game", version: "1", mounted: [withTools(dispatcher)] }).connect(serverEnd);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(clientEnd);
  const closeServer = () => client.close().then(() => dispatcher.close());
  whenDone(closeServer);

  const uncheckedCall = async (tool, input) =>
    JSON.parse(JSON.stringify((await client.callTool({ name: tool, arguments: input })).structuredContent));
  const call = async (tool, input = {}) => contract.check(tool, input, await uncheckedCall(tool, input));
  const isOrder = (tool) =>
    contract.manifest.operations.find((each) => each.tool === tool)?.inputSchema.properties?.wait_seconds;
  const finish = (tool, input) => call(tool, isOrder(tool) ? { wait_seconds: 50, ...input } : input);
  const ok = async (tool, input = {}) => {
    const body = await finish(tool, input);
    if (body.success === false) throw new Error(`${tool}: ${JSON.stringify(body.error)}`);
    if (isOrder(tool)) expect(body.state).toBe("completed");
    return isOrder(tool) ? body.result : body;
  };
  const refused = async (tool, input = {}) => {
    const body = await finish(tool, input);
    if (body.success !== false) throw new Error(`${tool} succeeded: ${JSON.stringify(body)}`);
    return body.error;
  };
  return {
    environment,
    call,
    uncheckedCall,
    ok,
    refused,
    closeServer,
    setMode: (mode) => ok("cmo_mode_set", { mode }),
  };
}

/** A running stand-in with the bridge prepared, and a server on it. */
export async function startGame({ mode, config, standIn: options, now, whenDone = onTestFinished } = {}) {
  const env = { TOOLWRIGHT_HOME: newFolder() };
  const settingsPath = join(env.TOOLWRIGHT_HOME, "game.json");
  const configure = (more) =>
    writeFiles(env.TOOLWRIGHT_HOME, { "game.json": { ...JSON.parse(readTextIfThere(settingsPath) ?? "{}"), ...more } });
  configure({ ...patience, ...config });
  const standIn = await openStandIn(options);
  whenDone(() => standIn.close());
  const root = standIn.gameRoot;
  const firstSave = await standIn.save();
  const startClock = async () => {
    await standIn.tick();
    standIn.run(tickMs);
  };

  const newServer = () => serverOn({ env, now, whenDone });
  const first = await newServer();
  await first.ok("cmo_bridge_prepare", { game_root: root });
  await startClock();
  await first.ok("cmo_queue_status");
  if (mode) await first.setMode(mode);
  let side_guid = await standIn.guid("Blue");
  const changing = (change) => async () => {
    await change();
    side_guid = await standIn.guid("Blue");
  };
  return {
    ...{ ...first, root, env, standIn, manifest: contract.manifest, configure, newServer },
    lua: (source) => standIn.console(source),
    /** Stops the ticks without looking paused, so that a test can give them one by one. */
    stopClock: () => standIn.stop(),
    /** No server looks meanwhile, so the files of these ticks are still there afterwards. */
    async tick(count = 1) {
      const looking = vi.spyOn(Bridge.prototype, "backgroundRound").mockReturnValue();
      await standIn.tick(count).finally(() => looking.mockRestore());
    },
    async pause() {
      await standIn.stop();
      configure({ pause_after_seconds: 0.02 });
      await sleep(40);
    },
    async resume() {
      configure(patience);
      await startClock();
    },
    loadSave: changing(() => standIn.load(firstSave)),
    loadOtherScenario: changing(() => standIn.swapScenario()),
    untilSent: (operation) =>
      vi.waitFor(
        () => expect(readTextIfThere(join(root, "Lua/CMOAgentBridge/inbox/request.lua"))).toContain(operation),
        20_000,
      ),
    /** A reference point is the simplest order whose every run leaves a mark. */
    point: (name, more = {}) => ({ side_guid, name, latitude: 30, longitude: 20, ...more }),
    /** The names of all that were ever added, also before a load. */
    points: async () =>
      (await standIn.usage()).mutations
        .filter(({ name }) => name === "ScenEdit_AddReferencePoint")
        .map(({ args }) => args[0].name),
  };
}

/** One game for all the tests of a file. */
export function sharedGame(options = {}) {
  const closers = [];
  let game: Awaited<ReturnType<typeof startGame>>;
  beforeAll(async () => {
    game = await startGame({ ...options, whenDone: (close) => closers.unshift(close) });
  });
  afterAll(async () => {
    for (const close of closers) await close();
  });
  return () => game;
}
