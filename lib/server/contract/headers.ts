/** The host's clock in milliseconds, on every answer. A device's own clock may disagree on which banner is running. */
export const CLOCK_HEADER = "Game-Time";
export const KEY_HEADER = "Idempotency-Key";
