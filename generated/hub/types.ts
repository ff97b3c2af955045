// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.

export interface Traits {
  /** Whether a project key may call it. Its handler keeps the key to its project */
  projectKey?: boolean;
}

/** Whether the hub and its database answer. */
export type HealthInput = { [key: string]: never; };

export interface HealthOutput {
  ok: boolean;
}
