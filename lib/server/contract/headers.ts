/** The host's clock in milliseconds, on every answer. A device's own clock may disagree on which banner is running. */
export const CLOCK_HEADER = "Game-Time";
export const KEY_HEADER = "Idempotency-Key";
/** On every answer, and in its line of the log. */
export const REQUEST_ID_HEADER = "X-Request-Id";
