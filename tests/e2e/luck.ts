import type { Page } from "@playwright/test";

/** Gives a guest the same deals in every run. Not for accounts, whose idempotency keys would repeat after a reload. */
export function seedLuck(page: Page) {
  return page.addInitScript(() => {
    let state = 1;
    crypto.getRandomValues = <Values extends ArrayBufferView>(array: Values) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (const index of bytes.keys()) bytes[index] = state = (state * 48_271) % 2_147_483_647;
      return array;
    };
  });
}
