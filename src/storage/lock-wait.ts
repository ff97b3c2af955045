/** Long enough to outwait another process's backup or index build, and well short of a client's 60 s. */
export const lockWaitMs = 20_000;
