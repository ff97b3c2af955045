/** What outlives a call, and what is done around every handler of the embedded engine. */
import type { CallContext, Environment } from "toolwright/runtime";
import type { Handlers } from "../../generated/knowledge/handlers.js";
import { Embeddings } from "../search/embeddings.js";
import { ModelEndpoint } from "../search/model.js";
import { faultOf } from "../storage/sqlite.js";
import { removeDatabase } from "../storage/store-file.js";
import { declared } from "./faults.js";
import { indexPath } from "./index/store.js";
import { Notes } from "./notes.js";
import { Project } from "./project.js";
import { namedWindow, type Window, windowInMemory } from "./retrieval/window.js";

type Id = keyof Handlers<Services>;
export type InputOf<Key extends Id> = Parameters<Handlers<Services>[Key]>[0];
export type OutputOf<Key extends Id> = Awaited<ReturnType<Handlers<Services>[Key]>>;

export interface Services {
  engine: Engine;
}

export interface Call {
  project: Project;
  window: Window;
  model: ModelEndpoint;
  embeddings: Embeddings;
}

export class Engine {
  readonly notes: Notes;
  readonly model: ModelEndpoint;
  readonly embeddings: Embeddings;
  private readonly open = new Map<string, { project: Project; window: Window }>();

  constructor(readonly environment: Environment) {
    this.notes = new Notes(environment);
    this.model = new ModelEndpoint(environment);
    this.embeddings = new Embeddings(environment, this.model);
  }

  /** Runs `work` on a project's index. A damaged index is only a cache, so it is made anew once. */
  async inProject<Result>(
    root: string,
    options: { watches: boolean; window?: string },
    work: (call: Call) => Promise<Result>,
  ): Promise<Result> {
    const attempt = (): Promise<Result> => {
      const { project, window } = this.projectAt(root, options.watches);
      const named =
        options.window === undefined ? window : namedWindow(project.store, options.window, this.environment.now());
      return work({ project, window: named, model: this.model, embeddings: this.embeddings });
    };
    return this.guarded(indexPath(root), async () => {
      try {
        return await attempt();
      } catch (error) {
        if (faultOf(error) !== "damaged") throw error;
        this.shut(root);
        removeDatabase(indexPath(root));
        return attempt();
      }
    });
  }

  close(): void {
    for (const root of [...this.open.keys()]) this.shut(root);
    this.notes.close();
    this.embeddings.close();
  }

  private guarded<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
    return work().catch((error: unknown) => Promise.reject(declared(error, path)));
  }

  private shut(root: string): void {
    this.open.get(root)?.project.close();
    this.open.delete(root);
  }

  private projectAt(root: string, watches: boolean): { project: Project; window: Window } {
    const earlier = this.open.get(root);
    if (earlier?.project.store.isInPlace) return earlier;
    this.shut(root);
    // No index is made where the notes cannot be used.
    this.notes.places("");
    const opened = {
      project: new Project(root, this.environment, this.notes, watches),
      window: earlier?.window ?? windowInMemory(),
    };
    this.open.set(root, opened);
    return opened;
  }
}

/** A command line is typed by a person, and its process ends with the call. */
export const isCommandLine = ({ caller }: CallContext): boolean => caller.surface === "cli";
