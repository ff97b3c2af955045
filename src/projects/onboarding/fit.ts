/** Cuts the digest to its size, always in the same order, and says what it left out. */
import { jsonBytes, shortenDeep } from "toolwright/runtime";
import type { Digest, Gathered } from "./gather.js";

type Step = (digest: Digest) => Digest;

/** An agent needs these whole, to use them in its next call. */
const neverShortened = /^(id|command|path|.*(Id|_id|At|Activity|Prompt))$/;

const previews =
  (length: number, keep = neverShortened): Step =>
  (digest) => ({ ...shortenDeep(digest, length, { keep }), suggestedActions: digest.suggestedActions });

const without =
  (...keys: (keyof Digest)[]): Step =>
  (digest) => ({ ...digest, ...Object.fromEntries(keys.map((key) => [key, undefined])) });

type ListKey = "recentDecisions" | "nextSteps" | "pendingMissions" | "blockedMissions" | "suggestedActions";

const cap =
  (count: number, ...keys: ListKey[]): Step =>
  (digest) => ({ ...digest, ...Object.fromEntries(keys.map((key) => [key, digest[key].slice(0, count)])) });

/** The last session's decisions and next steps repeat the lists above them, so they go first. */
const capLastSession =
  (repeats: number, openItems: number): Step =>
  ({ lastSession: last, ...digest }) => ({
    ...digest,
    lastSession: last && {
      ...last,
      decisions: last.decisions?.slice(0, repeats),
      nextSteps: last.nextSteps?.slice(0, repeats),
      openItems: last.openItems?.slice(0, openItems),
    },
  });

const countOrphansOnly: Step = (digest) => ({
  ...digest,
  orphans: digest.orphans && { ...digest.orphans, orphanedSprints: [], orphanedMissions: [], staleSessions: [] },
});

const steps: Step[] = [
  previews(200),
  capLastSession(0, 5),
  previews(120),
  without("serverHealth", "authState", "projectIdentity", "tierConfig"),
  cap(5, "recentDecisions"),
  capLastSession(0, 3),
  previews(80),
  countOrphansOnly,
  cap(3, "suggestedActions", "nextSteps"),
  without("contextSizes", "contextFreshness"),
  previews(50),
  cap(3, "recentDecisions", "pendingMissions"),
  previews(30),
  capLastSession(0, 0),
  cap(1, "recentDecisions", "nextSteps", "pendingMissions", "blockedMissions", "suggestedActions"),
  // Only ids of absurd length get this far.
  cap(0, "recentDecisions", "nextSteps", "pendingMissions", "blockedMissions", "suggestedActions"),
  previews(30, /^$/),
];

function withOmissions(digest: Digest, { digest: whole, totals }: Gathered): Digest {
  const lengths = (of: Digest): Record<string, number | undefined> => ({
    ...Object.fromEntries(
      Object.entries(of).map(([key, value]) => [
        key,
        Array.isArray(value) ? value.length : Number(value !== undefined),
      ]),
    ),
    openItems: of.lastSession?.openItems?.length,
    lastSessionDecisions: of.lastSession?.decisions?.length,
    lastSessionNextSteps: of.lastSession?.nextSteps?.length,
  });
  const shown = lengths(digest);
  const lost = Object.entries({ ...lengths(whole), ...totals }).map(
    ([key, total = 0]) => [key, total - (shown[key] ?? 0)] as const,
  );
  const omitted = lost.filter(([, count]) => count > 0);
  return omitted.length === 0 ? digest : { ...digest, omitted: Object.fromEntries(omitted) };
}

export function fitDigest(gathered: Gathered, budget: number): Digest {
  let { digest } = gathered;
  for (const step of steps) {
    digest = step(digest);
    if (jsonBytes(withOmissions(digest, gathered)) <= budget) break;
  }
  return withOmissions(digest, gathered);
}
