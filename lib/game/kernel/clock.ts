/** Two servers' clocks, or a server's and a phone's, never quite agree. */
const SLACK_MS = 500;
/** No server is this far behind another: a guest has set the clock back, which must not cost them their play. */
const SET_BACK_MS = -60_000;

/** Whether a real-time game claims more play than the host's clock has had time for. */
export function outrunsClock(ticks: number, ticksPerSecond: number, elapsedMs: number): boolean {
  return elapsedMs > SET_BACK_MS && ticks * 1000 > (elapsedMs + SLACK_MS) * ticksPerSecond;
}
