import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "toolwright/runtime";
import type { Mode } from "../../generated/game/types.js";
import { dataFolder } from "../storage/home.js";
import { cleanUp, exchange, isBeating, type RoundOptions, type RoundOutcome } from "./exchange.js";
import { heartbeatPath, modifiedAt } from "./exports.js";
import { failure } from "./failure.js";
import { whenUnlocked } from "./game-root.js";
import { type GameProcess, platformFor } from "./platform/platform.js";
import { readSettings, type Settings } from "./settings.js";
import { Store } from "./store.js";

/** `silent`: the game's process has never run the bridge. */
export type GameState = "running" | "paused" | "silent" | "not_running";

const roundMs = 20;
const idleRoundMs = 100;
const cleanUpMs = 600_000;
/** Listing processes starts a program on Windows, so a list is kept for this many times what it took to make. */
const processListLifetimes = 100;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** This server's end of the bridge: its mode, and the rounds that move the shared queue. */
export class Bridge {
  mode: Mode;
  settings!: Settings;
  lastOutcome: RoundOutcome = {};
  /** The last write that this server has queued and wants run. */
  lastWrite = 0;
  readonly storePath: string;
  readonly store: Store;
  private timer: NodeJS.Timeout | undefined;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private lastRound = 0;
  private lastCleanUp = 0;
  private lastNotice: number | undefined;
  private listed: { key: string; until: number; processes: Promise<GameProcess[] | undefined> } | undefined;

  constructor(readonly environment: Environment) {
    this.mode = (environment.options.mode as Mode | undefined) ?? "LIVE_PLAYER";
    this.storePath = join(dataFolder(environment), "game.sqlite");
    this.store = new Store(this.storePath, environment.now);
  }

  get isLive(): boolean {
    return this.mode === "LIVE_PLAYER";
  }

  /** `game submit` stores a write and leaves the sending to another process. */
  get onlyStores(): boolean {
    return this.environment.options.store === "only";
  }

  /** The start of every call. */
  refresh(): void {
    this.settings = readSettings(this.environment);
    if (this.store.file.closeIfReplaced()) this.lastNotice = undefined;
    this.lastNotice ??= this.store.sql.value<number>("SELECT ifnull(max(id), 0) FROM notices WHERE told");
    this.round();
    if (Date.now() - this.lastCleanUp > cleanUpMs) {
      this.lastCleanUp = Date.now();
      cleanUp(this.store, this.settings);
    }
    this.timer ??= setInterval(() => this.backgroundRound(), idleRoundMs).unref();
  }

  round(options: RoundOptions = {}): void {
    this.lastOutcome = exchange(this.store, this.settings, { ...options, hold: this.onlyStores });
    this.lastRound = performance.now();
  }

  /** Keeps the queue moving until `done` gives a value, or the time is up. */
  async until<Value>(done: () => Value, seconds: number, signal: AbortSignal): Promise<Value> {
    for (const deadline = performance.now() + seconds * 1000; ;) {
      const value = done();
      if (value || performance.now() >= deadline) return value;
      await sleep(roundMs, undefined, { signal });
      // Calls that wait side by side share their rounds.
      if (performance.now() - this.lastRound >= roundMs / 2) this.round();
    }
  }

  /** Ends as `check` does, but not before those of earlier calls, so that writes are stored in their order of arrival. */
  async inTurn(check: Promise<void>): Promise<void> {
    this.lastTurn = Promise.allSettled([this.lastTurn, check]).then(() => undefined);
    await this.lastTurn;
    return check;
  }

  isBeating(): boolean {
    return isBeating(this.settings.game_root, this.settings);
  }

  /** The heartbeat tells a running game. The process list tells the causes of silence apart. */
  async gameState(): Promise<GameState> {
    if (this.isBeating()) return "running";
    const { game } = this.store.link();
    const processes = await this.processes();
    const beatenAt = modifiedAt(heartbeatPath(this.settings.game_root));
    if (this.isBeating()) return "running";
    const hasBeaten = game && beatenAt && (processes?.some(({ startedAt }) => startedAt <= beatenAt + 1000) ?? true);
    if (hasBeaten) return "paused";
    if (game && beatenAt) this.round({ gone: game.session });
    return processes?.length === 0 ? "not_running" : "silent";
  }

  /** Two games in one folder would both run the inbox. */
  async requireOneGame(): Promise<void> {
    const pids = (await this.processes())?.map(({ pid }) => pid) ?? [];
    if (pids.length > 1)
      throw failure("MULTIPLE_CMO_INSTANCES", `${pids.length} games run from ${this.settings.game_root}.`, {
        details: { pids },
      });
  }

  /** Undefined if the system would not say, which must not pass for a closed game. */
  async processes(): Promise<GameProcess[] | undefined> {
    const root = this.settings.game_root;
    const key = `${root} ${this.store.link().game?.session}`;
    const { listed } = this;
    if (listed?.key === key && performance.now() < listed.until) {
      const known = await listed.processes;
      if (known === undefined || (known.length > 0 && known.every(({ pid }) => isAlive(pid)))) return known;
    }
    const started = performance.now();
    const listing = { key, until: Number.POSITIVE_INFINITY, processes: platformFor(root).findProcesses() };
    this.listed = listing;
    const processes = await listing.processes;
    listing.until = performance.now() + (performance.now() - started) * processListLifetimes;
    return processes;
  }

  /** What this server's client has not been told. A server that starts later hears only what no one has. */
  takeNotices(): string[] {
    if (this.lastNotice === undefined) return [];
    let rows: { id: number; text: string }[];
    try {
      rows = this.store.sql.all("SELECT * FROM notices WHERE id > ? ORDER BY id", this.lastNotice);
      if (rows.length === 0) return [];
      this.store.locked(() => this.store.sql.run("UPDATE notices SET told = 1 WHERE id <= ?", rows.at(-1)?.id));
    } catch {
      // They wait for the next reply. An error in place of an order's receipt would invite a second order.
      return [];
    }
    this.lastNotice = rows.at(-1)?.id;
    const texts = [...new Set(rows.map(({ text }) => text))];
    const more = `${texts.length - 2} more events followed. cmo_request_list() shows the state of each write.`;
    return texts.length > 3 ? [...texts.slice(0, 2), more] : texts;
  }

  /** Orders given in a pause are handed to the game, as no one may be left to send them when it resumes. */
  close(): void {
    clearInterval(this.timer);
    try {
      if (this.lastWrite === 0) return;
      whenUnlocked(() => {
        this.round({ sendUpTo: this.lastWrite });
        if (this.lastOutcome.inboxError) throw this.lastOutcome.inboxError;
      });
    } catch (error) {
      console.error(`game: the queued writes wait for the next call: ${error}`);
    } finally {
      this.store.file.close();
    }
  }

  private backgroundRound(): void {
    try {
      if (performance.now() - this.lastRound >= roundMs && this.store.hasPending()) this.round();
    } catch {
      // The next call meets the same fault, and has a caller to tell.
    }
  }
}
