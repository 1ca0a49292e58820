import { writeFileSync } from "node:fs";
import { OTHER_ENTRY } from "../../lib/client/offline/next-output.ts";

/** Lists the built files that no player page can ask for, relative to `.next`. */
export const UNUSED_FILES = ".next/unused-by-players.json";

// Next bundles webpack without its types. These are the parts that the plugin reads.
interface ChunkGroup {
  getFiles(): string[];
  getChildren(): ChunkGroup[];
  isInitial(): boolean;
  /** The web workers that it starts. */
  asyncEntrypointsIterable: Iterable<ChunkGroup>;
}
interface Compiler {
  hooks: {
    afterEmit: { tap(name: string, run: (compilation: { entrypoints: Map<string, ChunkGroup> }) => void): void };
  };
}

/** With all that the entries import lazily or run in a worker, at any depth. */
function filesOf(entries: ChunkGroup[]): Set<string> {
  const groups = new Set(entries);
  for (const group of groups) {
    // An initial child is another entry that depends on this one.
    for (const child of group.getChildren()) if (!child.isInitial()) groups.add(child);
    for (const worker of group.asyncEntrypointsIterable) groups.add(worker);
  }
  return new Set([...groups].flatMap((group) => group.getFiles()));
}

/** A webpack plugin, because only the bundler knows which lazy chunks belong to which page. */
export function listUnusedFiles(compiler: Compiler): void {
  compiler.hooks.afterEmit.tap("listUnusedFiles", ({ entrypoints }) => {
    const all = filesOf([...entrypoints.values()]);
    const used = filesOf([...entrypoints].flatMap(([name, entry]) => (OTHER_ENTRY.test(name) ? [] : [entry])));
    writeFileSync(UNUSED_FILES, JSON.stringify([...all].filter((file) => !used.has(file))));
  });
}
