/** A hub in a process of its own, with many accounts, projects and messages. */
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import Database from "better-sqlite3";
import { type Clients, connect } from "../../../src/client.js";
import { binary, listening, minimalEnv, scratch } from "../driver.js";
import { seededRandom } from "../measure.js";
import { wordSource } from "../words.js";
import { scaled, unique } from "./world.js";

export interface FilledHub {
  url: string;
  env: Record<string, string>;
  addUser(name: string): Promise<{ key: string; password: string; client: Clients["hub"] }>;
  /** Adds messages between other projects and all that `owner` has by now. */
  addMessages(owner: string, count: number): void;
  /** The benchmark signs in far more often than the rate limits allow. */
  forgetAttempts(): void;
  /** Stands in for the person who approves a device login. */
  approveWaiting(owner: string): void;
  close(): Promise<unknown>;
}

const words = wordSource(seededRandom(11));

export async function fillHub(scale: number): Promise<FilledHub> {
  const env = { TOOLWRIGHT_HOME: join(scratch, unique("hub-")) };
  const { link, stop } = await listening(["hub"], env);
  const db = new Database(join(env.TOOLWRIGHT_HOME, "hub.sqlite"), { timeout: 30_000 });
  const insert = (table: string, row: Record<string, unknown>): unknown =>
    db
      .prepare(`INSERT INTO ${table} (${Object.keys(row)}) VALUES (${Object.keys(row).map((key) => `@${key}`)})`)
      .run(row);
  const createdAt = Date.now();
  const others: { userId: string; id: string; address: string }[] = [];
  db.transaction(() => {
    for (let user = 0; user < scaled(1000, scale); user++) {
      const userId = randomUUID();
      insert("users", { id: userId, username: `user${user}`, createdAt });
      for (const slug of ["shop", "billing", "site"]) {
        const id = randomUUID();
        const names = { slug, nameSlug: slug, name: words(2), description: words(12), sourceId: id };
        insert("hubProjects", { id, userId, ...names, revision: 0, lastEvent: 0, eventsSinceUpload: 0, createdAt });
        insert("keys", { id, hash: id, userId, label: slug, issuedVia: "device_code", createdAt, isRevoked: 0 });
        others.push({ userId, id, address: `cmos://user${user}/${slug}` });
      }
    }
  })();
  return {
    url: link.origin,
    env,
    async addUser(name) {
      const added = JSON.parse(
        execFileSync(process.execPath, [binary, "hub", "user", "add", name, "--json"], {
          env: { ...minimalEnv, ...env },
          encoding: "utf8",
        }),
      );
      return { ...added, client: await connect("hub", { transport: "http", url: link.origin, token: added.key }) };
    },
    addMessages: db.transaction((owner: string, count: number) => {
      const own = db
        .prepare(
          "SELECT userId, p.id, 'cmos://' || username || '/' || slug AS address FROM hubProjects p JOIN users u ON u.id = userId WHERE username = ?",
        )
        .all(owner) as typeof others;
      for (let index = 0; index < count; index++) {
        const pair = [own[index % own.length], others[index % others.length]] as typeof others;
        const [from, to] = (index % 3 === 0 ? pair : pair.reverse()) as [(typeof others)[0], (typeof others)[0]];
        insert("messages", {
          ...{
            id: randomUUID(),
            type: "question",
            summary: words(10),
            body: words(120),
            replyCount: 0,
            createdAt,
            updatedAt: createdAt,
          },
          ...{ fromUserId: from.userId, fromProjectId: from.id, fromAddress: from.address },
          ...{ toUserId: to.userId, toProjectId: to.id, toAddress: to.address },
          status: index % 10 === 1 ? "pending" : "accepted",
        });
      }
    }),
    forgetAttempts: () => void db.exec("DELETE FROM attempts"),
    approveWaiting: (owner) =>
      void db
        .prepare(
          "UPDATE deviceCodes SET status = 'approved', userId = (SELECT id FROM users WHERE username = ?) WHERE status = 'pending'",
        )
        .run(owner),
    close: async () => Promise.all([db.close(), stop()]),
  };
}
