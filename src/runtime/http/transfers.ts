/** Files are held in memory while they travel, so only so many may be under way at once. */
import type { HttpBindings } from "@hono/node-server";
import type { Route } from "../description.js";
import { maxMessageBytes } from "../input/limits.js";

const roomBytes = 320 * 2 ** 20;
/** A download's size is known only once it has been made. */
const downloadBytes = 64 * 2 ** 20;
const stalledMs = 60_000;

function bytesOf({ incoming }: HttpBindings, { download, maxBytes = maxMessageBytes }: Route): number {
  if (download) return downloadBytes;
  const declared = Number(incoming.headers["content-length"] ?? maxBytes);
  // One that is over the limit is refused unread.
  return declared > maxBytes ? 0 : Math.min(declared, roomBytes);
}

export class Transfers {
  private free = roomBytes;
  private readonly waiting = new Set<{ bytes: number; start: () => void }>();

  /** Runs `work` once there is room, which stays taken until the reply has left. A request that waits is not read. */
  async run<Result>(exchange: HttpBindings, route: Route, work: () => Promise<Result>): Promise<Result> {
    const { outgoing } = exchange;
    const closed = outgoing.destroyed ? Promise.resolve() : new Promise((resolve) => outgoing.once("close", resolve));
    const bytes = bytesOf(exchange, route);
    await new Promise<void>((start) => {
      this.waiting.add({ bytes, start });
      this.admit();
    });
    try {
      return await work();
    } finally {
      outgoing.setTimeout(stalledMs, () => outgoing.destroy());
      void closed.then(() => {
        this.free += bytes;
        this.admit();
      });
    }
  }

  /** A small file may pass a large one, so that one slow sender does not hold up everyone. */
  private admit(): void {
    for (const each of this.waiting) {
      if (each.bytes > this.free) continue;
      this.free -= each.bytes;
      this.waiting.delete(each);
      each.start();
    }
  }
}
