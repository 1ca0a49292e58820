/** The host's clock in milliseconds, on every answer. A device's own clock may disagree on which banner is running. */
export const CLOCK_HEADER = "Game-Time";
export const KEY_HEADER = "Idempotency-Key";
/** Optional. The id of the account that a request is meant for, which a shared cookie may have stopped being. */
export const ACCOUNT_HEADER = "Game-Account";
/** Optional, on a command. The `ETag` of the view that the client holds, which asks for only what changes. */
export const KNOWN_HEADER = "Game-Known";
/** On every answer, and in its line of the log. */
export const REQUEST_ID_HEADER = "X-Request-Id";

/** Asks for a page as it was built, without the tags that describe one link to it. */
export const PLAIN_PAGE_HEADER = "X-Plain-Page";
