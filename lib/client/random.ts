import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** Not `crypto.randomUUID`, which a browser withholds over plain HTTP on a LAN. */
export function randomHex(bytes: number): string {
  return bytesToHex(randomBytes(bytes));
}
