/** Who a message is from, and who it is for. */

import { errors } from "../../../generated/hub/errors.js";
import type { MessageSendInput } from "../../../generated/hub/types.js";
import { nearAddresses } from "../../projects/dashboard/near-addresses.js";
import { findUser } from "../accounts/users.js";
import type { Call } from "../call.js";
import { addressOf, directory, noSuchProject, ownProjects, storable } from "../projects/registry.js";

export interface Party {
  userId: string;
  owner: string;
  projectId: string | null;
  address: string;
}

async function findParty({ db }: Call, address: string): Promise<Party | undefined> {
  const [, owner, slug] = /^cmos:\/\/([^/@]+)(?:\/([^/]+))?\/?$/.exec(address) ?? [];
  const user = owner === undefined ? undefined : await findUser(db, owner);
  if (user === undefined || user.disabledAt !== null) return undefined;
  const person = { userId: user.id, owner: user.username, projectId: null, address: addressOf(user.username, slug) };
  if (slug === undefined) return person;
  const project = await db
    .selectFrom("hubProjects")
    .select("id")
    .where("userId", "=", user.id)
    .where("slug", "=", slug)
    .executeTakeFirst();
  return project && { ...person, projectId: project.id };
}

const normalized = (address: string): string => storable(address).trim().normalize().toLowerCase();

export async function resolveAddress(call: Call, given: string): Promise<Party> {
  const wanted = normalized(given);
  const party = await findParty(call, wanted);
  if (party) return party;
  const addresses = (await directory(call)).map(({ address }) => address);
  const near = nearAddresses(wanted, addresses);
  const suggestion = near.length > 0 ? `The nearest are: ${near.join(", ")}.` : "Write it as cmos://owner/project.";
  throw errors.notFound({ kind: "address", id: given, suggestion, validValues: near });
}

/** The sender is always the caller's own: a project of theirs, or else the person. */
export async function senderOf(call: Call, { senderProjectId, senderAddress }: MessageSendInput): Promise<Party> {
  const { db, userId, username: owner } = call;
  const named =
    senderProjectId ||
    call.projectId ||
    (senderAddress ? (await findParty(call, normalized(senderAddress)))?.projectId : null);
  if (named === null) return { userId, owner, projectId: null, address: addressOf(owner) };
  const project = named && (await ownProjects(db, call).where("id", "=", storable(named)).executeTakeFirst());
  if (!project) throw noSuchProject(senderProjectId || (senderAddress as string));
  return { userId, owner, projectId: project.id, address: addressOf(owner, project.slug) };
}
