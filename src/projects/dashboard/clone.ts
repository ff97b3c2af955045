/** Bringing a project back from its mirror. */

import { constants, copyFileSync, linkSync, lstatSync, mkdirSync } from "node:fs";
import { basename } from "node:path";
import { errors } from "../../../generated/projects/errors.js";
import { draftPath, removeIfPossible } from "../../storage/files.js";
import { locate, type MachineHandlers } from "../call.js";
import { usingFile } from "../config-files.js";
import { countRows, digestOf, lastMark } from "../mirror/contents.js";
import { disarm, openUntrusted, type Refuse, refusingFaults } from "../mirror/untrusted.js";
import { addEntry } from "../registry/registry.js";
import { addStarterFiles } from "../registry/starter-files.js";
import { noDatabase } from "../resolve.js";
import type { ProjectDatabase } from "../store/database.js";
import { databaseFolder, databasePath } from "../store/paths.js";
import { storeIdKey } from "../store/upgrade.js";
import { someOf } from "../values.js";
import { Connection } from "./connection.js";
import { linkKeys, note, writeLink } from "./link.js";
import { countOf, dashboardUrl, replyOf, required, rowsOf, textOf } from "./wire.js";

const refuse: Refuse = (reason) =>
  errors.dashboardError({
    message: `The mirror's database ${reason}. Nothing was written.`,
    suggestion: "Try again, or name an earlier revision.",
  });

/** A journal that was left behind would be played into the new file. */
function requireNoDatabase(root: string): void {
  for (const path of ["", "-wal", "-journal"].map((suffix) => databasePath(root) + suffix))
    if (usingFile(path, () => lstatSync(path, { throwIfNoEntry: false }))) throw errors.dbAlreadyExists({ path });
}

/** Unlike a rename, a link fails if a database has appeared meanwhile. */
function putInPlace(db: ProjectDatabase, root: string): void {
  const path = databasePath(root);
  const draft = draftPath(path);
  try {
    mkdirSync(databaseFolder(root), { recursive: true });
    db.run("VACUUM INTO ?", draft);
    try {
      linkSync(draft, path);
    } catch {
      requireNoDatabase(root);
      // Some file systems have no links.
      copyFileSync(draft, path, constants.COPYFILE_EXCL);
    }
  } finally {
    removeIfPossible(draft);
  }
}

async function download(connection: Connection, given: string, revision: number | undefined) {
  const wanted = given.trim().normalize().toLowerCase().replace(/\/$/, "");
  const own = rowsOf((await connection.ask("projectList", {})).projects);
  const slug = textOf(own.find((each) => [each.slug, each.address].includes(wanted))?.slug);
  if (slug === undefined) {
    const validValues = own.flatMap((each) => textOf(each.slug) ?? []).slice(0, 50);
    const suggestion =
      validValues.length > 0
        ? `Its projects are: ${someOf(validValues)}.`
        : "It has none. Check which account is signed in.";
    throw errors.dashboardNotFound({
      message: "The account has no such project.",
      suggestion,
      field: "slug",
      validValues,
    });
  }
  const answer = await connection.exchange("syncDownload", { slug, revision });
  const reply = replyOf<"syncDownload">(connection.call, answer);
  const image = Buffer.from(answer.bytes);
  if ((await digestOf(image)) !== reply.sha256) throw refuse("did not arrive whole");
  const link = { projectId: required(reply.projectId, "projectId"), slug, address: required(reply.address, "address") };
  return { image, link, revision: countOf(reply.revision), isCurrent: reply.isCurrent === true };
}

export const handlers = {
  "db.clone": async (input, call) => {
    dashboardUrl(call);
    const resolution = locate(call);
    const { root } = resolution;
    if (root === undefined) throw noDatabase(call.machine, resolution);
    requireNoDatabase(root);
    call.machine.registry.read();
    const { image, link, revision, isCurrent } = await download(
      new Connection(call, "none"),
      input.slug,
      input.revision,
    );
    const db = await openUntrusted(image, "write", refuse);
    try {
      const { dropped, counts, eventId, name } = await refusingFaults(refuse, () => {
        const dropped = disarm(db);
        const isSound = (): boolean => db.value("PRAGMA integrity_check(1)") === "ok";
        if (!isSound()) db.exec("REINDEX");
        if (!isSound()) throw refuse("is damaged");
        const stored = db.layout.columns.has("metadata") ? db.metadata("project_name") : undefined;
        return {
          dropped,
          counts: countRows(db),
          eventId: lastMark(db)?.eventId ?? 0,
          name: String(stored ?? basename(root)),
        };
      });
      if (dropped.length > 0)
        call.warn(`These triggers, views or indexes are not Toolwright's, and were left out: ${someOf(dropped)}.`);
      if (!call.dryRun) {
        requireNoDatabase(root);
        addStarterFiles(root, name, false);
        usingFile(databasePath(root), () => putInPlace(db, root));
        const values = {
          [storeIdKey]: crypto.randomUUID(),
          [linkKeys.lastSyncAt]: call.timestamp,
          [linkKeys.syncedEvent]: String(eventId),
        };
        note(call, root, `Cloned revision ${revision} of ${link.address}`, values, (project) =>
          writeLink(project, link),
        );
        call.machine.registry.change(call, (file) => addEntry(file, root, name, call.timestamp));
      }
      const message = `Cloned revision ${revision} of ${link.address}.${isCurrent ? "" : " It is not the current one, so an upload from here would need force."}`;
      return { databasePath: databasePath(root), address: link.address, revision, counts, message };
    } finally {
      db.close();
    }
  },
} satisfies Partial<MachineHandlers>;
