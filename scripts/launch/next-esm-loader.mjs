// Plain JavaScript, because webpack imports a loader by itself.
import { readFile } from "node:fs/promises";

/**
 * Gives webpack the ES module that Next ships in `dist/esm` in place of a CommonJS file of `dist`.
 * @this {{ resourcePath: string }}
 * @returns {Promise<string>}
 */
export default function nextEsmLoader() {
  // Next's compiler comes next and goes by this path. Under the old one it would write CommonJS again.
  this.resourcePath = this.resourcePath.replace(/^.*[\\/]next[\\/]dist[\\/]/, "$&esm/");
  return readFile(this.resourcePath, "utf8");
}
