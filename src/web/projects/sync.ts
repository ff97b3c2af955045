/** What a hub holds of one project. */
import { html } from "hono/html";
import type { MirrorCopy, SyncedProject } from "../../../generated/hub/types.js";
import { badge, type Content, empty, facts, meta, notice, panel, stats, table } from "../components.js";
import type { Page } from "../pages.js";
import { count, time, words } from "../text.js";
import { placeOf, tabPage } from "./frame.js";

const backfill = "toolwright projects db backfill";

function size(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

function copies(mirror: SyncedProject, revisions: MirrorCopy[], now: number): Content {
  if (revisions.length === 0)
    return empty(
      "No copy on this hub",
      "Nothing has been uploaded, or it was purged. Run this in the project's folder.",
      backfill,
    );
  const role = ({ revision, forcedOver }: MirrorCopy): Content =>
    revision === mirror.copy?.revision
      ? badge("Current", "good")
      : forcedOver
        ? badge("Forced over", "warn")
        : badge("Earlier");
  const cells = revisions.map((copy) => [
    html`<strong>${copy.revision}</strong> ${role(copy)}`,
    time(copy.uploadedAt, now),
    copy.uploadedBy,
    size(copy.sizeBytes),
    `${count(copy.counts.missions, "mission")}, ${count(copy.counts.decisions, "decision")}`,
  ]);
  return [
    table(["Revision", "Uploaded", "By the key", "Size", "Holds"], cells),
    meta(
      html`To fetch one, run <code>toolwright projects db clone ${mirror.slug} --revision N</code> in an empty folder.`,
    ),
  ];
}

export const syncPage: Page = {
  method: "GET",
  path: "/projects/:project/sync",
  only: "hub",
  async handle(visit) {
    const place = await placeOf(visit);
    const mirror = place.project.mirror as SyncedProject;
    const { revisions } = await visit.hub.syncRevisions({ slug: mirror.slug });
    const forced = revisions.filter(({ forcedOver }) => forcedOver).map(({ revision }) => revision);
    const state = facts({
      Revision: mirror.revision,
      "Last upload": mirror.copy ? time(mirror.copy.uploadedAt, visit.now) : "None",
      "Events since": mirror.eventsSinceUpload > 0 && count(mirror.eventsSinceUpload),
      Registered: time(mirror.createdAt, visit.now),
      "To update it": html`<code>${backfill}</code>`,
      "To compare it": html`<code>toolwright projects db reconcile</code>`,
    });
    return tabPage(place, "sync", [
      forced.length > 0 &&
        notice(
          `A forced upload replaced revision ${forced.join(", ")}, which may hold work that the mirror lacks. It is kept until a purge.`,
          "warn",
        ),
      mirror.copy && stats(Object.entries(mirror.copy.counts).map(([name, value]) => ({ label: words(name), value }))),
      panel("State", state),
      panel("Kept copies", copies(mirror, revisions, visit.now)),
    ]);
  },
};
