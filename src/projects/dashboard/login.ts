/** The device login: a person approves a code in a browser, and this machine gets a user key. */
import { setTimeout as delay } from "node:timers/promises";
import { isToolError } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import type { Call, MachineHandlers, OutputOf } from "../call.js";
import { spellCall } from "../calls.js";
import { Credentials } from "./credentials.js";
import { countOf, dashboardUrl, exchange, replyOf, required, textOf } from "./wire.js";

type Outcome = Omit<OutputOf<"auth.loginComplete">, "action">;

const slowDownSeconds = 5;
const endings: Record<string, Outcome["status"]> = { expired_token: "expired", access_denied: "denied" };

async function begin(call: Call) {
  const reply = replyOf<"deviceCode">(call, await exchange(call, "deviceCode", {}));
  return {
    deviceCode: required(reply.deviceCode, "deviceCode"),
    userCode: required(reply.userCode, "userCode"),
    verificationUri: required(reply.verificationUri, "verificationUri"),
    expiresIn: countOf(reply.expiresIn, 600),
    interval: Math.max(countOf(reply.interval, 5), 1),
  };
}

async function awaitApproval(
  call: Call,
  deviceCode: string,
  maxWaitSeconds: number,
  interval: number,
  message: string,
): Promise<Outcome> {
  dashboardUrl(call);
  const credentials = new Credentials(call);
  if (call.dryRun) return { status: "pending", intervalSeconds: interval };
  credentials.requireWritable();
  const { signal, progress } = call.context;
  const start = performance.now();
  const waited = (): number => Math.floor((performance.now() - start) / 1000);
  let intervalSeconds = interval;
  do {
    progress({ progress: waited(), total: maxWaitSeconds, message });
    await delay(Math.min(intervalSeconds, maxWaitSeconds) * 1000, undefined, { signal });
    const answer = await exchange(call, "deviceToken", { deviceCode }).catch((error: unknown) => {
      if (!isToolError(error, "DASHBOARD_UNREACHABLE")) throw error;
      throw errors.dashboardError({ message: error.message, suggestion: "Check the network, then ask again." });
    });
    const code = answer.status === 400 ? textOf(answer.body?.error) : undefined;
    if (code && Object.hasOwn(endings, code))
      return {
        status: endings[code] as Outcome["status"],
        description: textOf(answer.body?.error_description)?.slice(0, 500),
      };
    if (code === "slow_down") intervalSeconds += slowDownSeconds;
    else if (code !== "authorization_pending") {
      const reply = replyOf<"deviceToken">(call, answer);
      const [keyId, label] = [required(reply.keyId, "keyId"), textOf(reply.label)];
      credentials.addUserKey({ key: required(reply.key, "key"), keyId, label });
      return { status: "approved", keyId, label };
    }
  } while (waited() + intervalSeconds <= maxWaitSeconds);
  return { status: "pending", intervalSeconds };
}

export const handlers = {
  "auth.loginInit": async (_input, call) => {
    const begun = await begin(call);
    const next = spellCall("cmos_auth", {
      action: "login_complete",
      deviceCode: begun.deviceCode,
      pollIntervalSeconds: Math.min(begun.interval, 60),
    });
    return {
      action: "login_init",
      ...begun,
      message: `Ask the person to open ${begun.verificationUri} and enter ${begun.userCode}. Then call ${next}.`,
    };
  },

  "auth.loginComplete": async ({ deviceCode, maxWaitSeconds, pollIntervalSeconds }, call) => ({
    action: "login_complete",
    ...(await awaitApproval(call, deviceCode, maxWaitSeconds, pollIntervalSeconds, "Waiting for approval")),
  }),

  "auth.login": async (_input, call) => {
    const { deviceCode, ...shown } = await begin(call);
    const prompt = `Open ${shown.verificationUri} and enter ${shown.userCode}`;
    // The result comes too late to show the code, and progress may not be shown at all.
    if (["cli", "mcp"].includes(call.context.caller.surface)) console.error(prompt);
    const { status, keyId, label } = await awaitApproval(call, deviceCode, shown.expiresIn, shown.interval, prompt);
    if (status === "denied") throw errors.deviceCodeAccessDenied({});
    if (status !== "approved" && !call.dryRun) throw errors.deviceCodeExpired({});
    return { action: "login", ...shown, keyId, label };
  },
} satisfies Partial<MachineHandlers>;
