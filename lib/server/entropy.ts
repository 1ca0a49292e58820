import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

export function freshSeed(): string {
  return bytesToHex(randomBytes(32));
}
