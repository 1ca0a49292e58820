import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Key order matters, so pass values that a schema parsed or that the caller built in a fixed order. */
export function hashJson(value: unknown): string {
  return hashText(JSON.stringify(value));
}
