import type { AnyImplementation, Environment, ServerModule } from "./server.js";

interface Running {
  implementation: AnyImplementation;
  services: unknown;
}

/** Loads a server and sets it up on first use, once for all its surfaces. */
export class Lifecycle {
  private running: Promise<Running> | undefined;

  constructor(
    private readonly module: ServerModule,
    private readonly environment: Environment,
  ) {}

  start(): Promise<Running> {
    this.running ??= this.module
      .load(this.environment)
      .then(async ({ default: implementation }) => ({
        implementation,
        services: await implementation.setup(this.environment),
      }))
      .catch((error: unknown) => {
        this.running = undefined;
        throw error;
      });
    return this.running;
  }

  async close(): Promise<void> {
    const starting = this.running;
    this.running = undefined;
    const running = await starting?.catch(() => undefined);
    await running?.implementation.close?.(running.services);
  }
}
