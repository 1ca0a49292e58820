import { closeSync, openSync } from "node:fs";
import { waitForLockSync } from "fs-native-extensions";

/** Waits until no other process holds the lock file. The operating system frees it when its holder dies. */
export function oneAtATime(lockFile: string, work: () => void): void {
  const descriptor = openSync(lockFile, "a");
  try {
    waitForLockSync(descriptor);
    work();
  } finally {
    closeSync(descriptor);
  }
}
