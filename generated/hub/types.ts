// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.

/** Whether the hub answers. */
export type HealthInput = { [key: string]: never; };

export interface HealthOutput {
  ok: boolean;
}
