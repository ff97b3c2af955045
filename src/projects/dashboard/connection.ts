/** A call's dealings with the dashboard: which project it is about, and which credential speaks for it. */
import { isToolError } from "toolwright/runtime";
import { errors } from "../../../generated/projects/errors.js";
import { instantOf } from "../../storage/time.js";
import { type Call, locate, readProject, requireProject } from "../call.js";
import { credentialsInEnvironment } from "./account.js";
import { Credentials, dashboardOrigin, type StoredKey } from "./credentials.js";
import { type Link, readLink } from "./link.js";
import {
  type Answer,
  dashboardUrl,
  exchange,
  type RouteId,
  type RouteInput,
  type RouteReply,
  replyOf,
  required,
} from "./wire.js";

const renewedBeforeMs = 30_000;

export interface AskOptions {
  /** Passes over the project's key if there is any other credential. */
  asUser?: boolean;
  /** Uses this key and no other. */
  key?: string;
  database?: Blob;
}

export class Connection {
  readonly credentials: Credentials;
  readonly root: string | undefined;
  link: Link | undefined;
  private projectKeyFailed = false;

  /** Signing in, keys and the inbox work also where there is no project. */
  constructor(
    readonly call: Call,
    project: "required" | "optional" | "none",
  ) {
    dashboardUrl(call);
    if (project === "required") this.root = requireProject(call);
    if (project === "optional") {
      const isMeant = locate(call).exists || call.input.projectRoot !== undefined;
      this.root = isMeant ? requireProject(call) : undefined;
    }
    this.link = this.root === undefined ? undefined : readProject(call, this.root, readLink);
    this.credentials = new Credentials(call);
  }

  get origin(): string {
    return dashboardOrigin(this.call.settings) ?? "the dashboard";
  }

  get projectKey(): StoredKey | undefined {
    return this.link && this.credentials.projectKey(this.root as string, this.link.projectId);
  }

  get hasUserCredential(): boolean {
    const { key, login } = credentialsInEnvironment(this.call);
    return this.credentials.userKeys().length > 0 || key !== undefined || login !== undefined;
  }

  requireCredential(): void {
    if (this.projectKey || this.hasUserCredential) return;
    const others =
      this.credentials.secrets().length > 0
        ? " A stored key is used only with the dashboard and project that it was issued for."
        : "";
    throw errors.dashboardNotConfigured({
      message: `This machine has no credential for ${this.origin}.${others}`,
      suggestion: 'Sign in with cmos_auth(action="login_init"), or set CMOS_DASHBOARD_API_KEY.',
    });
  }

  requireLink(): Link {
    if (this.link) return this.link;
    this.requireCredential();
    throw errors.projectNotRegistered({ url: this.origin });
  }

  async ask<Id extends RouteId>(id: Id, input: RouteInput<Id>, options: AskOptions = {}): Promise<RouteReply<Id>> {
    return replyOf<Id>(this.call, await this.exchange(id, input, options));
  }

  /** Undefined where the dashboard says 404. */
  askIfThere<Id extends RouteId>(
    id: Id,
    input: RouteInput<Id>,
    options?: AskOptions,
  ): Promise<RouteReply<Id> | undefined> {
    return this.ask(id, input, options).catch((error: unknown) => {
      if (!isToolError(error, "DASHBOARD_NOT_FOUND")) throw error;
      return undefined;
    });
  }

  /** The project's key, then the newest user key, the key in the environment, and the password. */
  async exchange<Id extends RouteId>(
    id: Id,
    input: RouteInput<Id>,
    { asUser, key, database }: AskOptions = {},
  ): Promise<Answer> {
    const { call, projectKey, hasUserCredential } = this;
    if (key !== undefined) return exchange(call, id, input, { token: key, database });
    this.requireCredential();
    if (projectKey && !(hasUserCredential && (asUser || this.projectKeyFailed))) {
      const answer = await exchange(call, id, input, { token: projectKey.key, database });
      if (answer.status !== 401 || !hasUserCredential) return answer;
      this.projectKeyFailed = true;
      call.warn('The dashboard no longer takes this project\'s key. Get a new one with cmos_auth(action="reissue").');
    }
    const answer = await exchange(call, id, input, { token: await this.userToken(), database });
    if (answer.status === 401) call.machine.passwordSession = undefined;
    return answer;
  }

  private async userToken(): Promise<string> {
    const { call } = this;
    const { key, login } = credentialsInEnvironment(call);
    const held = this.credentials.userKeys()[0]?.key ?? key;
    if (held !== undefined || login === undefined) return held as string;
    const { machine } = call;
    if (machine.passwordSession === undefined || machine.passwordSession.expiresAt - renewedBeforeMs <= call.now) {
      const answer = await exchange(call, "login", login, { secret: login.password });
      const { token, expiresAt } = replyOf(call, answer) as NonNullable<RouteReply<"login">["data"]>;
      machine.passwordSession = {
        token: required(token, "token"),
        expiresAt: instantOf(String(expiresAt)) ?? call.now + 2 * renewedBeforeMs,
      };
    }
    return machine.passwordSession.token;
  }
}
