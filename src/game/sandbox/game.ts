import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { GameProcess } from "../platform/platform.js";
import { markSandbox, type SavedScenario } from "../platform/sandbox.js";
import { type Engine, luaData, startWasmoon } from "./engine.js";
import { makeGameRoot, messageLogOf } from "./game-root.js";
import { type Quirks, quirksAt } from "./quirks.js";

export interface StandInOptions {
  gameRoot: string;
  /** Starts the Lua VM. By default wasmoon. */
  engine?: () => Promise<Engine>;
  quirks?: Partial<Quirks>;
  /** Fills Blue up to this many units. */
  blueUnits?: number;
  /** Whether the scenarios come with the bridge's polling event. By default they do. */
  pollingEvent?: boolean;
  /** Receives what scripts print. */
  onPrint?: (line: string) => void;
}

/** What the scenario's scripts have asked of the game. The console's calls are left out. */
export interface Usage {
  ticks: number;
  calls: Record<string, number>;
  mostCallsInATick: number;
  propertyReads: number;
  propertyMisses: number;
  /** The latest 10,000 calls that change the scenario, refused ones included. */
  mutations: { tick: number; name: string; args: unknown[] }[];
  /** The latest 100 errors that ended an event's script, as in LuaHistory. */
  scriptErrors: string[];
}

/** An error that a line raised in the game's console. */
class ConsoleError extends Error {}

const tornMs = 15;

/** A stand-in for the game. The model is in lua/; this class owns its VM, its folder and its wall clock. */
export class StandIn {
  paused = false;
  private timer: NodeJS.Timeout | undefined;
  private ticking: Promise<void> = Promise.resolve();
  private settling: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    readonly gameRoot: string,
    public process: GameProcess,
    private readonly engine: Engine,
    private readonly onPrint: StandInOptions["onPrint"],
  ) {}

  get messageLog(): string {
    return messageLogOf(this.gameRoot, this.process);
  }

  /** Runs one of the commands of lua/commands.lua. */
  async ask<Result>(command: string, argument?: unknown): Promise<Result> {
    if (this.isClosed) throw new Error("The stand-in game is closed.");
    const answer = JSON.parse(await this.engine.ask(luaData({ command, argument })));
    for (const line of answer.printed) this.onPrint?.(line);
    if (answer.isTorn) this.settling = this.finishWrites();
    if (answer.error !== undefined) throw new (command === "console" ? ConsoleError : Error)(answer.error);
    return answer.result ?? null;
  }

  private async finishWrites(): Promise<void> {
    await sleep(tornMs);
    if (!this.isClosed) await this.engine.ask(luaData({ command: "finishWrites" }));
    await sleep(tornMs);
  }

  /** One game second at 1x, or as many as the time compression says. Nothing happens while paused. */
  async tick(count = 1): Promise<void> {
    for (let done = 0; done < count; done++) {
      await this.settling;
      if (!this.paused) await this.ask("tick");
    }
  }

  /** Ticks on the wall clock until `stop`. */
  run(tickMs: number): void {
    clearInterval(this.timer);
    let isBusy = false;
    this.timer = setInterval(() => {
      if (isBusy) return;
      isBusy = true;
      this.ticking = this.tick().then(() => {
        isBusy = false;
      });
    }, tickMs);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.ticking;
  }

  /** Resolves when a tick that is under way has ended. */
  async pause(): Promise<void> {
    this.paused = true;
    await this.ticking;
  }

  resume(): void {
    this.paused = false;
  }

  /** Saves the scenario, by default under a new name in Scenarios/, and gives the file's path. */
  save(path?: string): Promise<string> {
    return this.ask("save", path);
  }

  /** Rolls everything back to a saved file. Lua's globals are lost; files on disk stay. */
  async load(path: string): Promise<void> {
    const { world } = JSON.parse(readFileSync(path, "utf8")) as SavedScenario;
    await this.ask("load", { world, path });
  }

  /** Opens the other of the two scenarios, from its start. */
  async swapScenario(): Promise<void> {
    await this.ask("swap");
  }

  /** A new game process with a new message log, on the first scenario from its start or on a saved file. */
  async restart(path?: string): Promise<void> {
    // The log's name has whole seconds, and must differ from the last one.
    this.process = { pid: process.pid, startedAt: Math.max(Date.now(), this.process.startedAt + 1000) };
    markSandbox(this.gameRoot, this.process);
    await this.ask("restart", this.messageLog);
    if (path) await this.load(path);
  }

  /**
   * The game's Lua console: an expression or statements, where a failing call raises. Gives the first value as JSON
   * data. The line also sees `sandbox`, the controls of lua/controls.lua.
   */
  console<Result = unknown>(text: string): Promise<Result> {
    return this.ask("console", text);
  }

  /** The GUID of the side, unit, mission, reference point, event or special action of that name. */
  guid(name: string): Promise<string> {
    return this.console(`sandbox.guid(${luaData(name)})`);
  }

  /** The GUID under which a side holds a unit as a contact, or null. */
  contact(unitName: string, side = "Blue"): Promise<string | null> {
    return this.console(`sandbox.contact(${luaData(unitName)}, ${luaData(side)})`);
  }

  /** A change of `library` shows after the next load. */
  async setQuirks(quirks: Partial<Quirks>): Promise<void> {
    await this.ask("setQuirks", quirks);
  }

  async usage(): Promise<Usage> {
    const usage = await this.ask<Usage>("usage");
    // Lua's empty table arrives as a list.
    return { ...usage, calls: { ...usage.calls } };
  }

  async resetUsage(): Promise<void> {
    await this.ask("resetUsage");
  }

  /**
   * Ends a tick's scripts, past any `pcall`, once they have made `calls` more game calls (to one function, if named).
   * That last call takes effect. Globals stay: follow it with `restart` or `load` for a crash of the whole game.
   */
  async abortAfter(calls: number, functionName?: string): Promise<void> {
    await this.ask("abortAfter", { calls, name: functionName });
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    await this.stop();
    await this.settling;
    this.isClosed = true;
    await this.engine.close();
    markSandbox(this.gameRoot, null);
  }
}

/** Makes the game root and opens the first scenario. Time passes only through `tick` or `run`. */
export async function startStandIn(options: StandInOptions): Promise<StandIn> {
  const { engine = startWasmoon, blueUnits = 0, pollingEvent = true, onPrint } = options;
  const root = resolve(options.gameRoot);
  const quirks = { ...quirksAt(0), ...options.quirks };
  const running = { pid: process.pid, startedAt: Date.now() };
  makeGameRoot(root, running, quirks.messageLog);
  const game = new StandIn(root, running, await engine(), onPrint);
  await game.ask("start", { root, quirks, blueUnits, pollingEvent, messageLog: game.messageLog });
  return game;
}
