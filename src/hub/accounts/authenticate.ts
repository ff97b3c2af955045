import type { Operation, Peer } from "toolwright/runtime";
import { bearerToken } from "toolwright/runtime/http";
import { errors } from "../../../generated/hub/errors.js";
import { type Identity, type Services, unauthorized } from "../call.js";
import { checkKey } from "./keys.js";

/** A project key is refused unless the operation says that it takes one, so that a new route starts closed. */
export async function authenticate(peer: Peer, services: Services, operation?: Operation): Promise<Identity> {
  const key = bearerToken(peer);
  const identity = key === undefined ? undefined : await checkKey(services, key);
  if (identity === undefined) throw unauthorized();
  if (identity.projectId === null || operation?.traits?.projectKey === true) return identity;
  throw errors.notAllowed({
    message: "This is a project key, which reaches only its project.",
    suggestion: "Use a user key.",
  });
}
