// Pinned to 1.5, which ships no types: 1.6 crashes on Node 20.
declare module "fs-native-extensions" {
  export function tryLock(descriptor: number): boolean;
  export function waitForLockSync(descriptor: number): void;
}
