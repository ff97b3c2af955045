/** Sending messages as a project. */

import { isToolError, leadingItems, preview, ToolError } from "toolwright/runtime";
import type { MessageSendInput } from "../../../generated/hub/types.js";
import { errors } from "../../../generated/projects/errors.js";
import { sha256 } from "../../storage/hash.js";
import { setting } from "../../storage/home.js";
import { locate, type MachineHandlers, type OutputOf, type ProjectCall, readProject, requireProject } from "../call.js";
import { currentSprint } from "../sprints/current.js";
import { requireSprint } from "../sprints/records.js";
import { missionState, naturalOrder } from "../store/expressions.js";
import { plural, storedObject } from "../values.js";
import { authState } from "./account.js";
import { lookUpAddress } from "./backfill.js";
import { Connection } from "./connection.js";
import { linkKeys, noteIfPossible, readLink } from "./link.js";
import { nearAddresses } from "./near-addresses.js";
import { required, rowsOf, textOf } from "./wire.js";

type Sender = { senderProjectId: string; senderAddress: string };

const meanings: Record<MessageSendInput["type"], { verb: string; object: string }> = {
  backlog_request: { verb: "create", object: "mission" },
  question: { verb: "ask", object: "note" },
  status_update: { verb: "update", object: "mission" },
  info_push: { verb: "add", object: "reference" },
  intel_request: { verb: "request", object: "intelligence" },
  intel_alert: { verb: "notify", object: "intelligence" },
};

async function senderOf(connection: Connection, claimedId?: string): Promise<Sender> {
  connection.requireCredential();
  const { link } = connection;
  if (link && claimedId !== undefined && claimedId !== link.projectId)
    throw errors.senderAttributionMismatch({
      projectId: link.projectId,
      senderProjectId: claimedId,
      field: "senderProjectId",
    });
  const senderAddress = link && (link.address ?? (await lookUpAddress(connection, link.projectId)));
  if (!link || !senderAddress) throw errors.senderAttributionIncomplete({ url: connection.origin });
  return { senderProjectId: link.projectId, senderAddress };
}

async function checkTarget(connection: Connection, address: string): Promise<void> {
  try {
    await connection.ask("messageResolve", { address });
  } catch (error) {
    if (!isToolError(error, "DASHBOARD_NOT_FOUND")) throw error;
    const listed = await connection.ask("projectDirectory", {}).catch(() => undefined);
    const addresses = rowsOf(listed?.projects).flatMap((row) => textOf(row.address ?? row.cmosAddress) ?? []);
    const near = nearAddresses(address, addresses);
    if (near.length === 0) throw error;
    const hint = error.suggestion?.includes(near[0] as string)
      ? error.suggestion
      : `${error.suggestion} The nearest are: ${near.join(", ")}.`;
    throw new ToolError({ ...error.body, suggestion: hint, field: "targetAddress", validValues: near });
  }
}

async function deliver(connection: Connection, message: MessageSendInput & Sender) {
  const { call } = connection;
  const reply = await connection.ask("messageSend", message);
  const messageId = required(reply.messageId ?? reply.id, "messageId");
  const recorded = reply.deliveryAck?.recordedSender;
  if (typeof recorded === "string" && ![message.senderAddress, message.senderProjectId].includes(recorded))
    call.warn(`The dashboard recorded the sender as ${preview(recorded, 200)}, not as ${message.senderAddress}.`);
  const values = {
    [linkKeys.lastDeliveryAt]: call.timestamp,
    [linkKeys.identitySource]: textOf(reply.deliveryAck?.identitySource),
    toolwright_last_message: messageId,
  };
  noteIfPossible(call, connection.root as string, `Sent to ${message.targetAddress}: ${message.summary}`, values);
  return { messageId, status: textOf(reply.status) ?? "pending", deliveryStatus: textOf(reply.deliveryStatus) };
}

function blockedWork({ db }: ProjectCall, given: string | undefined) {
  const sprint = given === undefined ? currentSprint(db) : requireSprint(db, given);
  if (sprint === undefined)
    throw errors.missingParameter({
      message: "There is no current sprint.",
      suggestion: "Give a sprintId.",
      field: "sprintId",
    });
  type Row = { id: string; name: string; objective: string | null; notes: string | null; fields: string | null };
  const rows = db.all<Row>(
    `SELECT id, name, objective, notes, domain_fields AS fields FROM missions
     WHERE sprint_id = ? AND ${missionState()} = 'Blocked' ORDER BY ${naturalOrder("id")}`,
    sprint.id,
  );
  const requests = rows.map(({ id, name, objective, notes, fields }) => {
    const reason = textOf(storedObject(fields)?.blocker) ?? notes;
    const lines = [
      `Mission ${id} of ${sprint.id} is blocked.`,
      objective && `Objective: ${objective}`,
      reason && `Why: ${reason}`,
    ];
    return { missionId: id, summary: preview(name, 500), body: preview(lines.filter(Boolean).join("\n"), 100_000) };
  });
  return { sprintId: sprint.id, requests };
}

export const handlers = {
  "message.send": async ({ targetAddress, type, summary, body, evidence, senderProjectId }, call) => {
    const connection = new Connection(call, "required");
    const sender = await senderOf(connection, senderProjectId);
    await checkTarget(connection, targetAddress);
    const outcome = call.dryRun
      ? { messageId: null, status: "pending" }
      : await deliver(connection, { targetAddress, type, summary, body, evidence, ...sender });
    return {
      ...outcome,
      targetAddress,
      summary: preview(summary, 300),
      ...meanings[type],
      senderAddress: sender.senderAddress,
    };
  },

  "message.whoami": (_input, call) => {
    const { root, exists, resolvedBy: source } = locate(call);
    const { environment } = call.machine;
    if (root === undefined || !exists)
      throw errors.senderUnresolvable({
        details: { candidates: [{ source, projectRoot: root, accepted: false, rejectReason: "It has no database." }] },
      });
    const { link, auth } = readProject(call, root, (project) => ({
      link: readLink(project),
      auth: authState(project),
    }));
    const [id, address] = [link?.projectId ?? null, link?.address ?? null];
    return {
      resolved: { projectRoot: root, source, dashboardProjectId: id, cmosAddress: address },
      candidates: [
        {
          source,
          projectRoot: root,
          accepted: link !== undefined,
          rejectReason: link ? undefined : (auth.warning ?? undefined),
        },
      ],
      serverInstall: {
        root: environment.cwd,
        wouldHaveBeenUsed: source === "cwd",
        envCmosProjectRoot: setting(environment, "CMOS_PROJECT_ROOT") ?? null,
      },
      wouldAttributeAs: { senderProjectId: id, senderAddress: address },
      authState: auth,
    };
  },

  "sprint.carryForward": async ({ sprintId: given, targetAddress, send }, call) => {
    const connection = send ? new Connection(call, "required") : undefined;
    const { sprintId, requests } = readProject(call, requireProject(call), (project) => blockedWork(project, given));
    const items: OutputOf<"sprint.carryForward">["items"] = requests.map(({ missionId, summary }) => ({
      missionId,
      summary: preview(summary, 100),
    }));
    let sent = 0;
    if (connection) {
      if (targetAddress === undefined)
        throw errors.missingParameter({
          message: '"targetAddress" is missing.',
          suggestion: 'Choose one from cmos_message(action="directory").',
          field: "targetAddress",
        });
      const sender = await senderOf(connection);
      await checkTarget(connection, targetAddress);
      for (const [index, { missionId, summary, body }] of call.dryRun ? [] : requests.entries()) {
        const idempotencyKey = sha256(JSON.stringify([sprintId, missionId, targetAddress.trim().toLowerCase()]));
        const message = {
          targetAddress,
          summary,
          body,
          evidence: [{ type: "mission", id: missionId }],
          idempotencyKey,
          ...sender,
        };
        const { messageId, deliveryStatus } = await deliver(connection, { type: "backlog_request", ...message }).catch(
          (error: unknown) => {
            if (index > 0) call.warn(`${plural(index, "mission")} before ${missionId} had been sent.`);
            throw error;
          },
        );
        Object.assign(items[index] as object, { messageId, deliveryStatus });
        if (deliveryStatus !== "duplicate") sent++;
      }
    }
    const repeats = items.filter(({ deliveryStatus }) => deliveryStatus === "duplicate").length;
    const message = `${sprintId} has ${plural(items.length, "blocked mission")}. Sent: ${sent}.${repeats > 0 ? ` Sent before: ${repeats}.` : ""}`;
    return {
      sprintId,
      targetAddress: targetAddress ?? null,
      items: leadingItems(items, 8500),
      totalItems: items.length,
      sent,
      message,
    };
  },
} satisfies Partial<MachineHandlers>;
