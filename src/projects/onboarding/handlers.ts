import { basename } from "node:path";
import { jsonBytes } from "toolwright/runtime";
import { type Call, changeProject, locate, type MachineHandlers, readProject } from "../call.js";
import { spellCall } from "../calls.js";
import { addFeedback } from "../records/add.js";
import { activeSession, sprintForRecords } from "../sessions/records.js";
import { identityOf } from "../store/daily-backups.js";
import { fitDigest } from "./fit.js";
import { type Digest, gather } from "./gather.js";

const onboardingBytes = 4095;

function withoutDatabase(root: string | undefined): Digest {
  const command = spellCall("cmos_project", { action: "init", projectRoot: root ?? "/path/to/project" });
  return {
    project: { name: root ? basename(root) : "CMOS Project", description: null, status: null, projectType: "build" },
    freshProject: true,
    ...{
      currentSprint: null,
      activeSession: null,
      pendingMissions: [],
      blockedMissions: [],
      recentDecisions: [],
      nextSteps: [],
      lastSession: null,
    },
    suggestedActions: [{ action: "There is no project here yet. Start one", command, priority: 0 }],
    ...{ messaging: null, syncHealth: null },
  };
}

function offerBackup(call: Call, root: string, digest: Digest, ownStoreId?: string): Digest {
  const backup = call.machine.backups
    .madeAt(root)
    .find(({ id, hasWork }) => hasWork && !(ownStoreId && id.endsWith(ownStoreId)));
  if (backup === undefined) return digest;
  const { id: snapshotId, createdAt, path } = backup;
  const command = spellCall("cmos_db", { action: "restore", snapshotId, confirm: true, projectRoot: root });
  const restore = { action: "This folder's history has gone, but there is a backup. Restore it", command, priority: 0 };
  return {
    ...digest,
    backup: { snapshotId, createdAt, path },
    suggestedActions: [restore, ...digest.suggestedActions],
  };
}

function keepFeedback(call: Call, root: string | undefined, feedback: string | undefined): number | undefined {
  if (!feedback?.trim()) return undefined;
  if (root === undefined || !call.mayWrite) {
    call.warn(
      `agentFeedback was not stored: ${root === undefined ? "there is no database" : "this server is read-only"}.`,
    );
    return undefined;
  }
  return changeProject(call, root, (project) => {
    const session = activeSession(project);
    return addFeedback(project, "cmos_agent_onboard", feedback, {
      sessionId: session?.id ?? null,
      sprintId: sprintForRecords(project.db, session),
      missionId: null,
    });
  });
}

export const onboardingHandlers = {
  agentOnboard: ({ agentFeedback }, call) => {
    const { root, exists } = locate(call);
    const feedbackId = keepFeedback(call, exists ? root : undefined, agentFeedback);
    if (root === undefined) return withoutDatabase(root);
    if (!exists) return offerBackup(call, root, withoutDatabase(root));
    const { storeId, ...gathered } = readProject(call, root, (project) => ({
      ...gather(project),
      ...identityOf(project.db),
    }));
    // Someone may have run `init` before noticing that the history had gone.
    if (gathered.digest.freshProject && !call.machine.mirror)
      gathered.digest = offerBackup(call, root, gathered.digest, storeId);
    const envelopeBytes = jsonBytes({ success: true, data: { feedbackId }, ...call.context.envelope });
    return { ...fitDigest(gathered, onboardingBytes - envelopeBytes), feedbackId };
  },
} satisfies Partial<MachineHandlers>;
