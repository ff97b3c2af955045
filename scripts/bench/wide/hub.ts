import { openAsBlob } from "node:fs";
import { join } from "node:path";
import { scratch } from "../driver.js";
import { fillProject } from "../projects.js";
import { fillHub } from "./hub-store.js";
import { exemptions, type Subject, scaled, times, unique, type World } from "./world.js";

async function fill(scale: number): Promise<World> {
  const hub = await fillHub(scale);
  const [ann, bob] = [await hub.addUser("ann"), await hub.addUser("bob")];
  const { client } = ann;
  // One sprint more than the projects of the other suite, which have folders of their own.
  const database = await openAsBlob(join(fillProject(scaled(500, scale) + 1), "cmos/db/cmos.sqlite"));
  const { projectId } = await client.projectRegister({ projectName: "Shop" }, { files: { database } });
  hub.addMessages("ann", scaled(100_000, scale));
  const event = () =>
    ({
      projectId: "shop",
      eventType: "sprint_added",
      timestamp: new Date().toISOString(),
      data: { sprintId: unique("s"), title: "Login" },
    }) as const;
  await times(scaled(2000, scale), () => client.syncEvent(event()));
  await times(scaled(200, scale), () => client.keyCreate({ label: unique("machine ") }));
  const agentsOf = async ({ key }: { key: string }, slug: string): Promise<string> => {
    const body = JSON.stringify({ title: "First" });
    await fetch(`${hub.url}/api/agent-os/${slug}/tasks`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
      body,
    });
    return slug;
  };
  await times(scaled(100, scale), (index) => agentsOf(ann, index === 0 ? "team" : `team-${index}`));

  const device = async (approve?: true) => {
    hub.forgetAttempts();
    const { deviceCode, userCode } = await client.deviceCode();
    if (approve) await client.deviceDecide({ userCode, approve });
    return { deviceCode, userCode };
  };
  const invitation = async () => {
    await bob.client.workspaceShare({ slug: await agentsOf(bob, unique("bobs-")), username: "ann" });
    return { invitationId: (await client.workspaceList()).invitations[0]?.invitationId };
  };
  const userCode = async () => ({ userCode: (await device()).userCode });
  let { password } = ann;
  return {
    env: hub.env,
    cwd: scratch,
    remote: { url: hub.url, token: ann.key },
    fields: {
      address: () => "cmos://user1/billing",
      targetAddress: () => "cmos://user1/billing",
      projectId: () => projectId,
      name: () => "user1",
      messageId: async () => (await client.messageList({ limit: 1 })).messages[0]?.id,
    },
    prepare: {
      login: () => ({ email: "ann", password }),
      accountPassword() {
        const currentPassword = password;
        password = unique("a long new password ");
        return { currentPassword, newPassword: password };
      },
      keyRevoke: async () => ({ keyId: (await client.keyCreate({ label: "spare" })).keyId }),
      "user.add": () => ({ name: unique("new") }),
      deviceCode: hub.forgetAttempts,
      oauthDevice: hub.forgetAttempts,
      deviceToken: async () => ({ deviceCode: (await device(true)).deviceCode }),
      async oauthToken({ client_id }) {
        const { device_code, user_code } = await client.oauthDevice({ client_id: String(client_id) });
        await client.deviceDecide({ userCode: user_code, approve: true });
        return { device_code };
      },
      deviceReview: userCode,
      deviceDecide: userCode,
      syncEvent: event,
      syncUpload: () => ({ force: true }),
      projectRegister: () => ({ projectName: unique("Shop ") }),
      workspaceShare: async () => ({ slug: await agentsOf(ann, unique("shared-")) }),
      async workspaceUnshare() {
        const slug = await agentsOf(ann, unique("shared-"));
        await client.workspaceShare({ slug, username: "bob" });
        return { slug };
      },
      workspaceMount: async () => ({ ...(await invitation()), slug: unique("mounted-") }),
      workspaceDecline: invitation,
    },
    files: ({ id }) => (["projectRegister", "syncUpload"].includes(id) ? { database } : undefined),
    close: hub.close,
  };
}

export const subject: Subject = {
  holds: "1,000 accounts, 3,000 projects, a mirror of 100,000 decisions, 100,000 messages of one account",
  fill,
  exemption: exemptions({
    "copies a whole database": ["projectRegister", "syncUpload", "syncDownload", "syncPurge", "backup"],
    "lists every id of a mirror": ["syncState"],
    "hashes a password, slowly on purpose": ["login", "accountPassword"],
  }),
};
