// Plain JavaScript, because webpack imports a loader by itself.
import { readFile } from "node:fs/promises";

const NO_SERVER_ACTIONS = `export function serverActionReducer() {
  throw new Error("The build leaves out server actions. Add a route to lib/contract instead.");
}`;

/**
 * Gives webpack the ES module that Next ships in `dist/esm` in place of a CommonJS file of `dist`.
 * @this {{ resourcePath: string }}
 * @returns {Promise<string>}
 */
export default async function nextEsmLoader() {
  // Next's compiler comes next and goes by this path. Under the old one it would write CommonJS again.
  this.resourcePath = this.resourcePath.replace(/^.*[\\/]next[\\/]dist[\\/]/, "$&esm/");
  if (this.resourcePath.endsWith("server-action-reducer.js")) return NO_SERVER_ACTIONS;
  return readFile(this.resourcePath, "utf8");
}
