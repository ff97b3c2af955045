// Generated from manifests/game/. Change the manifest, then run `toolwright generate`.

/** Whether the game answers. */
export type BridgeStatusInput = { [key: string]: never };

export interface BridgeStatusOutput {
  ready: boolean;
}
