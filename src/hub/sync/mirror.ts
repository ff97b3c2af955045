/** A mirror as a database in memory: its uploaded file, made safe and brought up to date, with the events since. */
import { setImmediate as nextTurn } from "node:timers/promises";
import type { SyncedProject } from "../../../generated/hub/types.js";
import type { Client } from "../../../generated/projects/client.js";
import { disarm, openUntrusted, refusingFaults } from "../../projects/mirror/untrusted.js";
import { ProjectDatabase } from "../../projects/store/database.js";
import { needsUpgrade, upgrade, upgradeSteps } from "../../projects/store/upgrade.js";
import { openSqlite } from "../../storage/sqlite.js";
import type { Identity, Services } from "../call.js";
import { type Copy, copyOf, type Project, requireProject, withSyncState } from "../projects/registry.js";
import type { HubStore } from "../store.js";
import { loadImage } from "./chunks.js";
import { applyEvent } from "./events.js";
import { refuseDatabase } from "./upload.js";

export interface Mirror {
  project: Project;
  /** Absent before the first upload and after a purge. */
  copy: Copy | undefined;
}

interface View {
  db: ProjectDatabase;
  /** The number of the last event that it has been given. */
  lastEvent: number;
  client?: Client;
}

type Cache = Map<string, { view: Promise<View>; sizeBytes: number }>;

const caches = new WeakMap<HubStore, Cache>();
const cachedBytes = 512 * 1024 * 1024;
const cachedViews = 32;
/** A request may still be reading a view when it leaves the cache. */
const lingerMs = 60_000;
const eventsAtOnce = 500;

export function findMirror({ store }: Services, identity: Identity, slug: string): Promise<Mirror> {
  return store.transaction("read", async (db) => {
    const project = await requireProject(db, identity, slug);
    return { project, copy: await copyOf(db, project) };
  });
}

function blankDatabase({ name, sourceId, createdAt }: Project): ProjectDatabase {
  const db = new ProjectDatabase(openSqlite(":memory:", "create"));
  db.exec("PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY");
  upgrade(db, createdAt);
  db.setMetadata("project_name", name);
  db.setMetadata("project_id", sourceId);
  return db;
}

async function buildView({ store }: Services, { project, copy }: Mirror): Promise<View> {
  if (copy === undefined) return { db: blankDatabase(project), lastEvent: 0 };
  const db = await openUntrusted(await loadImage(store, copy), "write", refuseDatabase);
  try {
    await refusingFaults(refuseDatabase, async () => {
      disarm(db);
      // Indexes are not checked against their tables, and a false entry in this one would keep a search busy for ever.
      if (db.layout.objects.has("tw_search_changed")) db.exec("REINDEX tw_search_changed");
      if (!needsUpgrade(db, "it")) return;
      // A large file from cmos-mcp lacks our indexes, and building them all at once would hold up other requests.
      for (const step of upgradeSteps(db.inspect())) {
        db.exec(step);
        await nextTurn();
      }
      upgrade(db, copy.uploadedAt);
    });
    return { db, lastEvent: 0 };
  } catch (error) {
    db.close();
    throw error;
  }
}

function evict(cache: Cache, key: string): void {
  const close = ({ db }: View): unknown => setTimeout(() => db.close(), lingerMs).unref();
  cache.get(key)?.view.then(close, () => {});
  cache.delete(key);
}

/** Revisions are never used twice, so an entry cannot go stale, whichever instance takes the next upload. */
function cachedView(services: Services, mirror: Mirror): Promise<View> {
  const cache = caches.getOrInsert(services.store, new Map());
  const key = `${mirror.project.id} ${mirror.project.revision}`;
  let entry = cache.get(key);
  if (entry === undefined) {
    for (const other of cache.keys()) if (other.startsWith(mirror.project.id)) evict(cache, other);
    entry = { view: buildView(services, mirror), sizeBytes: mirror.copy?.sizeBytes ?? 0 };
    entry.view.catch(() => cache.delete(key));
  }
  cache.delete(key);
  cache.set(key, entry);
  const size = (): number => [...cache.values()].reduce((sum, { sizeBytes }) => sum + sizeBytes, 0);
  for (const other of cache.keys())
    if (other !== key && (cache.size > cachedViews || size() > cachedBytes)) evict(cache, other);
  return entry.view;
}

export async function viewOf(services: Services, mirror: Mirror): Promise<View> {
  const view = await cachedView(services, mirror);
  const { id, revision, lastEvent } = mirror.project;
  while (view.lastEvent < lastEvent) {
    const events = await services.store.transaction("query", (db) =>
      db
        .selectFrom("mirrorEvents")
        .selectAll()
        .where("projectId", "=", id)
        .where("revision", "=", revision)
        .where("number", ">", view.lastEvent)
        .orderBy("number")
        .limit(eventsAtOnce)
        .execute(),
    );
    await refusingFaults(refuseDatabase, () => {
      // Another request may have applied some of them meanwhile.
      for (const event of events.filter(({ number }) => number > view.lastEvent)) {
        applyEvent(view.db, { ...event, data: JSON.parse(event.data) });
        view.lastEvent = event.number;
      }
    });
    if (events.length < eventsAtOnce) view.lastEvent = Math.max(view.lastEvent, lastEvent);
    await nextTurn();
  }
  return view;
}

/**
 * The reading operations of `projects` over the current mirror of one of the caller's projects. Ask again for each
 * request: that costs two queries while the revision stays, and a client may end a minute after its revision has.
 */
export async function openMirror(
  services: Services,
  identity: Identity,
  slug: string,
): Promise<{ project: SyncedProject; client: Client }> {
  const mirror = await findMirror(services, identity, slug);
  const project = withSyncState(mirror.project, mirror.copy, identity.username);
  const view = await viewOf(services, mirror);
  const { readOnlyClient } = await import("../../projects/mirror/reader.js");
  view.client ??= readOnlyClient(view.db, project.address, services.environment);
  return { project, client: view.client };
}
