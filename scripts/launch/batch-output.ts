const FLUSH_MS = 100;

/** A write for each request's log line would cost a busy server a twentieth of its time. Errors are not held back. */
export function batchOutput(): void {
  const { stdout } = process;
  stdout.cork();
  setInterval(() => {
    stdout.uncork();
    stdout.cork();
  }, FLUSH_MS).unref();
  process.once("exit", () => stdout.uncork());
}
