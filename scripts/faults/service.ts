import type { StartedProcess } from "../harness/process.ts";

/** A process that is meant to end only when it is killed. If it ends by itself, so does the whole run. */
export class Service {
  private child: StartedProcess | undefined;

  constructor(
    private readonly spawn: () => StartedProcess,
    private readonly ready: RegExp,
  ) {
    process.on("exit", () => void this.kill());
  }

  async start(): Promise<void> {
    const child = this.spawn();
    this.child = child;
    void child.exited.then((code) => {
      if (this.child !== child) return;
      console.error(`A server ended by itself, with code ${code}:\n${child.output().slice(-4000)}`);
      process.exit(1);
    });
    await child.waitFor(this.ready);
  }

  async kill(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    await child?.stop("SIGKILL");
  }

  async crash(): Promise<void> {
    await this.kill();
    await this.start();
  }
}
